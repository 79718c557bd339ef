// Stepping through a log, for the viewer. It is not published.
export { type Change, changeAt, type Frame, isResult, withoutLaterCards } from "../replay/frame.js";
export { MOST_VIEWED_BYTES, type PlacedFault, Timeline, tooLargeToView } from "../replay/timeline.js";
