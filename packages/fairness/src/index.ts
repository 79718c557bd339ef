// Whether a game's cards, results and returns are what chance gives.
export type { EntryPlace } from "./coups.js";
export type * from "./report.js";
export { feedHands } from "./sources/hands.js";
export { feedCoups, feedLog } from "./sources/log.js";
export { feedRecord } from "./sources/record.js";
export { type Examination, type Feed, runFeed, type Source } from "./sources/source.js";
export { FairnessTrial, requireTests } from "./trial.js";
export { type Answer, type AnsweredTest, layOutAnswer } from "./words/answer.js";
export { howOften, moneyOf, roughly } from "./words/figures.js";
export type { WordedLuck } from "./words/luck.js";
export { type Exhibit, subjectLabel } from "./words/sightings.js";
export { type WordedReport, wordReport } from "./words/worded.js";
