/** How a record was read, and what its audit found. */
export const AUDIT_MESSAGES = {} as const;
