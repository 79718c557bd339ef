// What the CLI needs to audit a file of hands. It is not published.
export { Audit, type AuditFinding } from "../audit/audit.js";
export type { Item } from "../audit/entry.js";
export { gridItems, HEADER_ROWS, isHeader, type Row } from "../audit/grid.js";
export {
  CHOICES,
  checkField,
  FIELDS,
  type Mapping,
  mappedCardColumns,
  parseMapping,
} from "../audit/mapping.js";
export { type Reading, showLines } from "../audit/reading.js";
export type { Summary } from "../audit/summary.js";
export { Tree } from "../audit/tree.js";
export { type Recorder, startRecorder } from "../dispute/recorded-log.js";
