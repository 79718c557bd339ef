import type { CoupQuery, ReadOptions } from "@baccarat/engine";
import { type CoupEvents, type Ending, findCoups, readCoups } from "@baccarat/engine";
import { noSuchCoup } from "../options/query.js";
import { reading } from "./file-error.js";
import { linesAgain, readLines } from "./read.js";

/**
 * Hands each wanted coup of a log file to `visit`, and returns how the log ends. Finding none of the coups
 * asked for is an error, unless a fault in the log is the likelier cause.
 */
export async function eachCoup(
  file: string,
  query: CoupQuery | undefined,
  options: ReadOptions,
  visit: (coupEvents: CoupEvents) => void | Promise<void>,
  lines: Iterable<string> = readLines(file),
): Promise<Ending> {
  // A query that cannot be read is no fault of the file, so it is tried apart from it.
  if (query) findCoups([], query);
  const again = reading(file, () => linesAgain(file));
  const coupStream = readCoups(lines, query, { again, ...options });
  const read = () => reading(file, () => coupStream.next());
  for (let next = read(), found = 0; ; next = read(), found++) {
    if (!next.done) await visit(next.value);
    else if (query && found === 0 && !isCutShort(next.value)) throw noSuchCoup(query, next.value.lastCoup);
    else return next.value;
  }
}

function isCutShort({ verdict }: Ending): boolean {
  return verdict.problems.some(
    ({ code }) => code === "unfinished" || code === "unreadable-line" || code === "missing-line",
  );
}
