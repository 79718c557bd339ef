// Readers of users' bytes. They use neither Node nor the DOM, so the CLI and the page read a file alike.
export { asFlags } from "./audit/answer-flags.js";
export { Audit, type AuditFinding, type HandJudge } from "./audit/audit.js";
export { type Audited, combinedBooks, combinedSummary } from "./audit/combine.js";
export { FirstFindings } from "./audit/first-findings.js";
export { byCurrency } from "./audit/money.js";
export { type AuditResult, resultOf } from "./audit/result.js";
export { countFindings, type Summary } from "./audit/summary.js";
export { AuditWording, type WordedAuditFinding } from "./audit/wording.js";
export { tellLog } from "./containers/is-log.js";
export { inMegabytes, RECORD_FILE_LIMITS } from "./containers/limits.js";
export { logLines } from "./containers/log-lines.js";
export { openRecords } from "./containers/open.js";
export type { RecordFile, RecordFileOptions } from "./containers/record-file.js";
export { MOST_VIEWED_BYTES, tooLargeToView } from "./containers/view-limit.js";
export { CHOICES, checkField, FIELDS, type Mapping, parseMapping } from "./layout/mapping.js";
export { leavesAny, type Reading } from "./rows/coverage.js";
export { RecordReader } from "./rows/record-reader.js";
export { listLines, see, unseen, withLines } from "./rows/seen.js";
