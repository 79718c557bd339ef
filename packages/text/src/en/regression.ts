/** Comparing, cutting and replaying logs, and testing another engine. */
export const REGRESSION_MESSAGES = {} as const;
