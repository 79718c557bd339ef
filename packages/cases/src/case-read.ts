import {
  type CoupEvents,
  type CoupQuery,
  type Cryptography,
  type Rules,
  readCoups,
  resolveRules,
  type Verdict,
} from "@baccarat/engine";
import { openAsLog, type Reading, readMapping } from "@baccarat/records";
import type { Message, Translator } from "@baccarat/text";
import { CASE_LIMITS, type SourceReading, tooManyCoups } from "./case-file.js";

/** Which of a file's coups are wanted: those that the query finds and, if given, that have one of these numbers. */
export interface Wanted {
  readonly query?: CoupQuery;
  readonly numbers?: readonly number[];
}

export interface ReadFile {
  readonly coups: readonly CoupEvents[];
  readonly verdict: Verdict;
  /** For a record from elsewhere, which has no hashes of its own: how it was read. */
  readonly record?: { readonly description: Message; readonly reading: Reading };
  /** Everyone whom it names, anywhere. */
  readonly ids: ReadonlySet<string>;
}

const PLAYER = /"player":\s*("(?:[^"\\\p{Control}]|\\["\\/bfnrt]|\\u[\da-fA-F]{4})+")/gu;

/** Going by the text finds the ids in lines that the verifier never reaches, too. */
function* notingIds(lines: Iterable<string>, ids: Set<string>): Generator<string> {
  for (const line of lines) {
    if (line.includes('"player":'))
      for (const [, id] of line.matchAll(PLAYER)) ids.add(JSON.parse(id as string));
    yield line;
  }
}

/** Verifies a whole log or record, and keeps the coups that are wanted. */
export async function readFile(
  t: Translator,
  chunks: Iterable<Uint8Array>,
  source: SourceReading & { readonly name: string },
  { query, numbers }: Wanted,
  cryptography?: Cryptography,
): Promise<ReadFile> {
  const { name, sheet, encoding } = source;
  const rules = source.rules as Rules | undefined;
  const { lines, audit, ...opened } = await openAsLog(chunks, {
    ...{ name, sheet, encoding },
    ruleset: resolveRules(rules),
    mapping: { ...readMapping(t, JSON.stringify(source.mapping ?? {})), seeds: source.seeds },
    hashing: cryptography,
  });
  const { live, publicKey, receipt } = source;
  // A record's log is made here, so it has no signature or receipt, and its rules are those given.
  const checks = audit ? { again: () => [] } : { live, publicKey, receipt, rules };
  const range = numbers && { from: Math.min(...numbers), to: Math.max(...numbers) };
  const ids = new Set<string>();
  const stream = readCoups(
    notingIds(lines, ids),
    { ...query, ...range },
    { ...checks, only: numbers, cryptography },
  );
  const coups = new Map<number, CoupEvents>();
  for (let next = stream.next(); ; next = stream.next()) {
    if (next.done) {
      const reading = audit?.reading;
      const record = reading && opened.source && { description: opened.source.description, reading };
      return { coups: [...coups.values()], verdict: next.value.verdict, record, ids };
    }
    const { coup } = next.value.key;
    // A damaged log can start one coup twice.
    if (coups.has(coup)) continue;
    if (coups.set(coup, next.value).size > CASE_LIMITS.coups) throw tooManyCoups();
  }
}
