// From a complaint to a closed case: searching files, a bettor's statement, and the case file.
export {
  type CaseCoup,
  hasBets,
  isWhole,
  type ReportStatus,
  reportStatusOf,
  type ShownCoup,
  showCoup,
} from "./case-coups.js";
export { type ExaminedFile, type ExamineOptions, examineCase, type FileAtHand } from "./case-examine.js";
export {
  baseName,
  CASE_LIMITS,
  type Case,
  type CaseSource,
  caseFileName,
  caseSchema,
  caseStem,
  caseText,
  caseTooLarge,
  countCoups,
  EMPTY_CASE,
  mayBe,
  type Particulars,
  parseCase,
  type SourceReading,
  tooManyCoups,
  withCoups,
  withoutCoups,
} from "./case-file.js";
export { type ReadFile, readFile } from "./case-read.js";
export { layOutReading, leavesRows } from "./case-reading.js";
export { stampOf } from "./case-stamp.js";
export {
  type CaseCopy,
  type CaseReport,
  type CaseSummary,
  COPIES,
  type Copy,
  type CoupSummary,
  copyOfCase,
} from "./case-summary.js";
export { statementCsv } from "./find/csv.js";
export { type Examined, examineFile, type FileToSearch } from "./find/examine.js";
export { describeSearch, layOutEntries, layOutMatches, layOutTotals, type Rows } from "./find/layout.js";
export { Search } from "./find/search.js";
export type {
  DayTotal,
  FindQuery,
  Match,
  SearchedFile,
  SearchNote,
  SearchSummary,
  Statement,
  StatementEntry,
  Total,
} from "./find/shapes.js";
