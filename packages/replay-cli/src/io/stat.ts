import { type Stats, statSync } from "node:fs";

/** None for a path that is not given, is `-`, or names nothing. */
export function statOf(path: string | undefined): Stats | undefined {
  return path === undefined || path === "-" ? undefined : statSync(path, { throwIfNoEntry: false });
}

/** Unlike a pipe, it can be read twice and by any thread. */
export const isOnDisk = (path: string): boolean => statOf(path)?.isFile() === true;
