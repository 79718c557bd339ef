// What the CLI's testing commands need. It is not published.
export { allCases, smallestCases } from "../regression/cases.js";
export { type DiffSide, diffLogs, type LogDiff } from "../regression/diff.js";
export { canExtract, extractCoups } from "../regression/extract.js";
export { type Happening, Happenings } from "../regression/happenings.js";
export { Marker, type Marks, PARTS } from "../regression/marker.js";
export { caseLineOf, parseAnswer, questionOf } from "../regression/protocol.js";
export type { BetChange, CoupChange, Played } from "../regression/rerun.js";
export { selectCoups } from "../regression/select.js";
export type { SeatDifference } from "../regression/takings.js";
export { WhatIf, type WhatIfTotals } from "../regression/what-if.js";
