import { readFileSync } from "node:fs";
import { join } from "node:path";

/** Right answers from an independent implementation: `shoes`, `odds`, `roads` or `cases`. */
export const reference = (name) =>
  readFileSync(new URL(`../reference/${name}.jsonl`, import.meta.url), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

/** Other people's records are not in the repository. Tests that read them are skipped unless this names their folder. */
export const PUBLIC_DATA = process.env.BACCARAT_PUBLIC_DATA;
export const publicData = (name) => join(PUBLIC_DATA, name);
