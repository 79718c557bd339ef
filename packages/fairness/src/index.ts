// Whether a game's cards, results and returns are what chance gives.
export type { EntryPlace } from "./coups.js";
export type * from "./report.js";
export { FairnessTrial } from "./trial.js";
