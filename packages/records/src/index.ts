// Readers of users' bytes. They use neither Node nor the DOM, so the CLI and the page read a file alike.
export { Audit, type AuditFinding } from "./audit/audit.js";
export type { Item } from "./audit/entry.js";
export { gridItems, HEADER_ROWS, isHeader, type Row } from "./audit/grid.js";
export {
  CHOICES,
  checkField,
  FIELDS,
  type Mapping,
  mappedCardColumns,
  parseMapping,
} from "./audit/mapping.js";
export { type Reading, showLines } from "./audit/reading.js";
export type { Summary } from "./audit/summary.js";
export { Tree } from "./audit/tree.js";
export { logLines } from "./log-lines.js";
export { MOST_VIEWED_BYTES, tooLargeToView } from "./view-limit.js";
