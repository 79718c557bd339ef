export const EXIT = { holds: 0, broken: 1, unusable: 2 } as const;

/** Raises the exit code, and never lowers it. */
export function exitWith(code: (typeof EXIT)[keyof typeof EXIT]): void {
  process.exitCode = Math.max(Number(process.exitCode ?? 0), code);
}
