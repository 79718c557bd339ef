import { caseFiles, caseReport, handReport } from "../case/tasks.js";
import { compareFiles } from "../compare/task.js";
import { checkFile } from "../files/check-task.js";
import { listFindings, writeFindings } from "../files/findings-task.js";
import { readForReplay, writeLog } from "../files/log-tasks.js";
import { readMapping } from "../files/mapping-task.js";
import { takeFiles } from "../files/take-task.js";
import { examineLog } from "../replay/fairness-task.js";
import { recordRuling } from "../replay/ruling-task.js";
import { searchFiles } from "../search/search-task.js";

/** The work that runs off the main thread. Each takes plain data and a `TaskContext`, and may be async. */
export const TASKS = {
  takeFiles,
  writeLog,
  readForReplay,
  checkFile,
  listFindings,
  writeFindings,
  readMapping,
  compare: compareFiles,
  fairness: examineLog,
  recordRuling,
  search: searchFiles,
  caseFiles,
  caseReport,
  handReport,
} as const;

export type TaskName = keyof typeof TASKS;
export type InputOf<Name extends TaskName> = Parameters<(typeof TASKS)[Name]>[0];
export type OutputOf<Name extends TaskName> = Awaited<ReturnType<(typeof TASKS)[Name]>>;
