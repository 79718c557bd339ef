/** Input that a test of fairness cannot use. */
export const TRIAL_MESSAGES = {
  "trial.badLevel": "The level is a chance above 0 and under 1, such as 0.01.",
  "trial.tooManyCoups": "One run tests up to {most, number} coups. Split the files by table or by month.",
} as const;
