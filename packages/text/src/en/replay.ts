/** The page's frame and its Replay view. */
export const REPLAY_MESSAGES = {} as const;
