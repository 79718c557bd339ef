/** The printed report, and the parts that it shares with the page. */
export const REPORT_MESSAGES = {} as const;
