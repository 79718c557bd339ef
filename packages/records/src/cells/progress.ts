import type { Fields } from "./values.js";

const IN_PROGRESS =
  /^(dealing|drawing|betting|bets?[ _-]?(open|closed)|in[ _-]?(progress|play)|pending|unsettled|open(ed)?|started|waiting|running|playing|ongoing|unfinished|incomplete|下注中|发牌中|發牌中|进行中|進行中)$/i;

/** Whether a value says that a coup is not over. */
export const isInProgress = (value: unknown): boolean =>
  typeof value === "string" && value.length < 20 && IN_PROGRESS.test(value.trim());

export const saysInProgress = (fields: Fields): boolean => [...fields.values()].some(isInProgress);
