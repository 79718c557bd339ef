/** The lessons. */
export const LESSON_MESSAGES = {} as const;
