/** Questions, drills, exams and progress. */
export const DRILL_MESSAGES = {} as const;
