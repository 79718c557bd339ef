import { readFileSync } from "node:fs";
import { openRecords } from "../../packages/records/src/containers/open.js";

/** A file of `test/records`. */
export const sample = (name) => readFileSync(new URL(`../records/${name}`, import.meta.url));

/** What a file's bytes become, before anything is made of them. */
export async function itemsOf(contents, options = {}) {
  const file = await openRecords([Buffer.from(contents)], { columns: {} }, options);
  return Array.from(file.items, ({ line, fields, fault, passed, isUnjudged }) => [
    line,
    fields ? Object.fromEntries(fields) : fault ? "fault" : isUnjudged ? "unjudged" : passed && "passed",
  ]);
}
