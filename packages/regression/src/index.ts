// Logs as tests: comparing, cutting and replaying them, and testing another engine.

export { type ComparableEvent, ComparableEvents } from "./comparable-events.js";
export { allCases, smallestCases } from "./conform/cases.js";
export { Grader, type Grades, PARTS } from "./conform/grader.js";
export { caseLineOf, parseAnswer, questionOf } from "./conform/protocol.js";
export { CorpusCoverage, type CoverageReport, type Covered, LogCoverage } from "./coverage.js";
export {
  describeAnswerFault,
  describeBetChange,
  describeBettor,
  describeCause,
  describeCoup,
  describeExtractWarning,
  describePlayed,
  describeSlip,
  describeUnmet,
  whatIfNotes,
} from "./describe.js";
export { type DiffSide, diffLogs, type LogDiff } from "./diff.js";
export { DifferingCoups } from "./differing-coups.js";
export {
  type Expectation,
  expectationOf,
  type Inexcusable,
  type LogFindings,
  logFindingsOf,
  parseExpectation,
  type UnmetExpectation,
  unmetExpectations,
} from "./expected.js";
export { BrokenRunError, canExtract, type ExtractedLog, extractCoups } from "./extract.js";
export { isMisdealt, type KnockOn, KnockOns, requireMisdeal } from "./knock-on/knock-on.js";
export { layOutKnockOn } from "./knock-on/layout.js";
export type { SeatDifference } from "./net-by-bettor.js";
export type { CoupChange } from "./rerun.js";
export { type Selection, selectCoups } from "./select.js";
export { WhatIf, type WhatIfTotals } from "./what-if.js";
export {
  diffHeadline,
  diffNotes,
  type WordedDiff,
  type WordedKnockOn,
  type WordedSeat,
  type WordedTotals,
  wordDiff,
  wordKnockOn,
  wordTotals,
} from "./worded.js";
