// Logs as tests: comparing, cutting and replaying them, and testing another engine.
export { allCases, smallestCases } from "./cases.js";
export { type ComparableEvent, ComparableEvents } from "./comparable-events.js";
export { Coverage, type CoverageReport, type Covered, LogCoverage } from "./coverage.js";
export { type DiffSide, diffLogs, type LogDiff } from "./diff.js";
export { expectationOf, parseExpectation, unmetExpectations, whyInexcusable } from "./expected.js";
export { canExtract, extractCoups } from "./extract.js";
export { Grader, type Grades, PARTS } from "./grader.js";
export type { SeatDifference } from "./net-by-bettor.js";
export { caseLineOf, parseAnswer, questionOf } from "./protocol.js";
export type { BetChange, CoupChange, Played } from "./rerun.js";
export { selectCoups } from "./select.js";
export { WhatIf, type WhatIfTotals } from "./what-if.js";
