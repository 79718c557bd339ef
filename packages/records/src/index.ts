// Readers of users' bytes. They use neither Node nor the DOM, so the CLI and the page read a file alike.
export { Audit, type AuditFinding, type HandJudge } from "./audit/audit.js";
export { countFindings, type Summary } from "./audit/summary.js";
export { AuditWording } from "./audit/wording.js";
export { type Item, TITLE_OR_NOTE } from "./layout/entry.js";
export { gridItems, HEADER_ROWS, isHeader, type Row } from "./layout/grid.js";
export {
  CHOICES,
  checkField,
  FIELDS,
  type Mapping,
  mappedCardColumns,
  parseMapping,
} from "./layout/mapping.js";
export type { MappingSetting, SpellAnswer } from "./layout/questions.js";
export { Tree } from "./layout/tree.js";
export { logLines } from "./log-lines.js";
export { listLines, type Reading } from "./rows/coverage.js";
export { MOST_VIEWED_BYTES, tooLargeToView } from "./view-limit.js";
