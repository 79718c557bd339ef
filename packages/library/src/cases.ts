// Published as `baccarat/cases`, apart from the engine since its readers of files are large.

export type {
  Case,
  CaseReport,
  CaseSource,
  CaseSummary,
  Copy,
  DayTotal,
  FindQuery,
  Match,
  Particulars,
  SearchedFile,
  SearchNote,
  Statement,
  StatementEntry,
  Total,
} from "@baccarat/cases";
export { statementCsv } from "@baccarat/cases";
export * from "./case-report.js";
export {
  type FindOptions,
  type FindResult,
  type FindSource,
  type FindSources,
  find,
  statement,
} from "./find.js";
