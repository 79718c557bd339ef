/** What the terminal shows of logs, rules, odds and roads. */
export const TERMINAL_MESSAGES = {} as const;
