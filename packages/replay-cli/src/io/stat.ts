import { type Stats, statSync } from "node:fs";

/** None for a path that is not given, is `-`, or names nothing. */
export function statOf(path: string | undefined): Stats | undefined {
  return path === undefined || path === "-" ? undefined : statSync(path, { throwIfNoEntry: false });
}

/** Whether two paths lead to one thing, also by way of a link. */
export function isSameFile(one: string | undefined, other: string | undefined): boolean {
  const [left, right] = [statOf(one), statOf(other)];
  return left !== undefined && left.dev === right?.dev && left.ino === right.ino;
}
