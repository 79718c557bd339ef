/** Files that cannot be opened or split into rows. */
export const FILE_MESSAGES = {} as const;
