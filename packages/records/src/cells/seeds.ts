import { isBlank, remembering } from "./values.js";

export const SEED_COLUMNS = ["server-seed", "client-seed", "nonce", "commitment"] as const;
export type SeedColumn = (typeof SEED_COLUMNS)[number];

/** By the letters that a name ends with, so that `serverSeed.seedHash` and `Server seed (hashed)` are alike. */
const NAMES: readonly (readonly [SeedColumn | undefined, RegExp])[] = [
  [undefined, /next|prev/],
  ["nonce", /nonce(no|number)?$/],
  ["client-seed", /((client|player|user)(seed)+|seedclient)(text|value)?$/],
  ["server-seed", /unhashed(server)?seed$|seedunhashed$/],
  ["commitment", /commit(ment)?(hash)?$|(seed|server)(hash(ed)?|sha)$|hash(ed|of)?(server)?seed$/],
  ["server-seed", /(server(seed)+|revealedseed|seedserver)(revealed|plain)?(text|value)?$/],
];

export const seedColumnOf: (column: string) => SeedColumn | undefined = remembering((column) => {
  const letters = column.toLowerCase().replace(/[^a-z]/g, "");
  return NAMES.find(([, name]) => name.test(letters))?.[0];
});

/** Whether these columns are a bet history's. A nonce alone is not enough, since many messages bear one. */
export function namesSeeds(columns: Iterable<string>, areSeedsGiven: boolean): boolean {
  let [hasNonce, hasSeed] = [false, areSeedsGiven];
  for (const column of columns) {
    const kind = seedColumnOf(column);
    if (kind === "nonce") hasNonce = true;
    else if (kind) hasSeed = true;
  }
  return hasNonce && hasSeed;
}

const WITHHELD = /^\W*(hidden|secret|active|pending|in use|(un|not( yet)?[ _-]?)revealed( yet)?|)\W*$/i;

/** A cell's text, exactly as it stands. A client seed can be any word, even one that otherwise means "nothing". */
export function seedText(value: unknown, kind: SeedColumn, isSpaced = false): string | undefined {
  const whole = value === undefined || value === null ? "" : String(value);
  const text = isSpaced ? whole.replace(/^ /, "") : whole;
  const isWithheld = kind === "server-seed" && !/[^\p{ASCII}•…]/u.test(text) && WITHHELD.test(text);
  return !text.trim() || isWithheld || (kind !== "client-seed" && isBlank(value)) ? undefined : text;
}
