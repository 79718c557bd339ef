import * as cases from "@baccarat/cases";
import { BadInput, resolveRules, soundSeeds, type VerifyOptions } from "@baccarat/engine";
import { AuditWording, asFlags, openAsLog } from "@baccarat/records";
import { english, InputError } from "@baccarat/text";
import type { AuditOptions } from "./audit.js";
import { type AuditInput, checkedMapping, chunksOf } from "./record-input.js";

/** How to read a record, and how to verify a log. */
export interface FindOptions
  extends Omit<AuditOptions, "name">,
    Pick<VerifyOptions, "live" | "publicKey" | "signatures" | "cryptography"> {}

/** A log, or anything that `audit` reads. Its own options come before those of the whole search. */
export interface FindSource extends FindOptions {
  readonly name?: string;
  readonly contents: AuditInput;
}

export type FindSources = Iterable<FindSource> | AsyncIterable<FindSource>;

export interface FindResult extends cases.SearchSummary {
  readonly matches: readonly cases.Match[];
}

const wording = () => new AuditWording(english, asFlags);

function fileOf(source: FindSource, place: number, options: FindOptions): cases.FileToSearch {
  const {
    name: file = english("fairness.sourceName", { number: place }),
    contents,
    ...own
  } = Object(source) as FindSource;
  const { rules, seeds, sheet, encoding, live, publicKey, signatures, cryptography, ...rest } = {
    ...options,
    ...own,
  };
  if (seeds) soundSeeds({ ...seeds, nonce: 0 });
  const chunks = chunksOf(contents);
  const reading = {
    name: file,
    ruleset: resolveRules(rules),
    mapping: { ...checkedMapping(rest.mapping), seeds },
    sheet,
    encoding: typeof contents === "string" ? "utf-8" : encoding,
    hashing: cryptography,
  };
  const whyUnread = (error: unknown) => wording().error(error);
  return {
    file,
    open: () => openAsLog(chunks, reading),
    whyUnread,
    live,
    publicKey,
    signatures,
    cryptography,
  };
}

async function searched<Result>(
  sources: FindSources,
  query: cases.FindQuery,
  options: FindOptions,
  conclude: (search: cases.Search, matches: cases.Match[][]) => Result,
): Promise<Result> {
  try {
    if (
      typeof sources === "string" ||
      !(Symbol.iterator in Object(sources) || Symbol.asyncIterator in Object(sources))
    )
      throw new InputError("bad-input", english("find.notSources"));
    const search = new cases.Search(english, query);
    const matches: cases.Match[][] = [];
    for await (const source of sources)
      matches.push(await search.read(fileOf(source, matches.length + 1, options)));
    return conclude(search, matches);
  } catch (error) {
    throw error instanceof BadInput ? new InputError(error.code, wording().error(error)) : error;
  }
}

/**
 * The coups that match, from logs and records that are verified on the way. A file that cannot be read or does not
 * hold is no error: `ok` is then false, and `notes` says why. It rejects with an `InputError` for a bad query.
 */
export function find(
  sources: FindSources,
  query: cases.FindQuery = {},
  options: FindOptions = {},
): Promise<FindResult> {
  return searched(sources, query, options, (search, matches) => ({
    matches: matches.flat(),
    ...search.summary(),
  }));
}

/** One player's bets, refusals and corrections, with their sums. It reads as `find` does. */
export function statement(
  sources: FindSources,
  query: cases.FindQuery & { readonly player: string },
  options: FindOptions = {},
): Promise<cases.Statement> {
  return searched(sources, query ?? {}, options, (search) => search.statement());
}
