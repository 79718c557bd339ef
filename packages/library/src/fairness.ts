// Published as `baccarat/fairness`, apart from the engine since its readers of files and its statistics are large.
import {
  BadInput,
  type HandRecord,
  type LogInput,
  type Ruleset,
  resolveRules,
  type Winner,
} from "@baccarat/engine";
import {
  FairnessTrial,
  type Feed,
  feedHands,
  feedLog,
  feedRecord,
  requireTests,
  runFeed,
  type Source,
  type FairnessOptions as TrialOptions,
  type WordedReport,
  wordReport,
} from "@baccarat/fairness";
import { AuditWording, asFlags, logLines, openRecords, tellLog } from "@baccarat/records";
import { english, InputError, parseResults } from "@baccarat/text";
import type { AuditOptions } from "./audit.js";
import { type AuditInput, checkedMapping, chunksOf } from "./record-input.js";

export type FairnessReport = WordedReport;

export interface FairnessOptions extends TrialOptions, Omit<AuditOptions, "name"> {}

/** Some coups, in the order in which they were dealt. `name` is what the report calls them. */
export type FairnessSource = { readonly name?: string } & (
  | { readonly contents: AuditInput }
  | { readonly log: LogInput }
  | { readonly hands: Iterable<HandRecord> }
  | { readonly winners: string | Iterable<Winner> }
);

export type FairnessInput = string | ArrayBuffer | Uint8Array | FairnessSource | readonly FairnessSource[];

const KINDS = ["contents", "log", "hands", "winners"] as const;

/** Whatever the source holds, of its one kind. */
function heldBy(source: FairnessSource): unknown {
  const held = KINDS.flatMap((kind) => (Object(source)[kind] == null ? [] : [Object(source)[kind]]));
  const [only] = held;
  if (held.length === 1 && (only[Symbol.iterator] || only instanceof ArrayBuffer)) return only;
  throw new InputError("bad-input", english("fairness.badSource"));
}

/** Equal texts or bytes are one record. Anything else may be readable only once, so it is known as itself. */
function identityOf(held: unknown): unknown {
  if (typeof held === "string") return identityOf(new TextEncoder().encode(held));
  const isBytes = held instanceof ArrayBuffer || held instanceof Uint8Array;
  return isBytes ? new TextDecoder("latin1").decode(held as Uint8Array<ArrayBuffer>) : held;
}

function* handsOf(winners: string | Iterable<Winner>): Generator<HandRecord> {
  for (const winner of typeof winners === "string"
    ? parseResults(winners).map((bead) => bead.winner)
    : winners)
    yield { player: [], banker: [], cardless: true, winner };
}

async function feedOf(
  trial: FairnessTrial,
  name: string,
  source: FairnessSource,
  ruleset: Ruleset,
  options: FairnessOptions,
): Promise<Feed> {
  if ("log" in source) return feedLog(trial, name, source.log);
  if ("hands" in source) return feedHands(trial, name, source.hands, ruleset);
  if ("winners" in source) return feedHands(trial, name, handsOf(source.winners), ruleset);
  const [isLog, bytes] = tellLog(chunksOf(source.contents));
  if (isLog) return feedLog(trial, name, logLines(bytes));
  const mapping = checkedMapping(options.mapping);
  const encoding = typeof source.contents === "string" ? "utf-8" : options.encoding;
  const records = await openRecords(bytes, mapping, { name, sheet: options.sheet, encoding });
  return feedRecord(trial, name, records, mapping, ruleset);
}

/**
 * Tests the shuffle and the results of all the sources together. It rejects with an `InputError` if one cannot be
 * read, or if there is no coup.
 */
export async function testFairness(
  input: FairnessInput,
  options: FairnessOptions = {},
): Promise<FairnessReport> {
  const wording = new AuditWording(english, asFlags);
  const isFile = typeof input === "string" || input instanceof ArrayBuffer || ArrayBuffer.isView(input);
  const given = (isFile ? [{ contents: input }] : [input].flat()) as FairnessSource[];
  let inHand: string | undefined;
  try {
    const trial = new FairnessTrial(options);
    const ruleset = resolveRules(options.rules);
    const originals = new Map<unknown, string>();
    const sources: Source[] = [];
    for (const [index, source] of given.entries()) {
      const held = heldBy(source);
      const file = source.name ?? english("fairness.sourceName", { number: index + 1 });
      const identity = given.length > 1 ? identityOf(held) : held;
      const copyOf = originals.get(identity);
      inHand = given.length > 1 ? file : undefined;
      if (copyOf === undefined) {
        originals.set(identity, file);
        sources.push(runFeed(await feedOf(trial, file, source, ruleset, options)));
      } else sources.push({ file, copyOf });
      inHand = undefined;
    }
    return wordReport(english, { report: requireTests(trial.report()), options, sources }, (message) =>
      wording.say(message),
    );
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    const text = wording.error(error);
    throw new InputError(error.code, inHand ? english("audit.files.line", { file: inHand, text }) : text);
  }
}
