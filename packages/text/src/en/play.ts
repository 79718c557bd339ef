/** Playing, explaining and disputing a hand. */
export const PLAY_MESSAGES = {} as const;
