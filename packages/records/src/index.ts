// Readers of users' bytes. They use neither Node nor the DOM, so the CLI and the page read a file alike.
export { Audit, type AuditFinding } from "./audit/audit.js";
export type { Summary } from "./audit/summary.js";
export type { Item } from "./layout/entry.js";
export { gridItems, HEADER_ROWS, isHeader, type Row } from "./layout/grid.js";
export {
  CHOICES,
  checkField,
  FIELDS,
  type Mapping,
  mappedCardColumns,
  parseMapping,
} from "./layout/mapping.js";
export { Tree } from "./layout/tree.js";
export { logLines } from "./log-lines.js";
export { type Reading, showLines } from "./rows/coverage.js";
export { MOST_VIEWED_BYTES, tooLargeToView } from "./view-limit.js";
