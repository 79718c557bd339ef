import { BadInput, type HandRecord, type RecordedBet, type Ruleset, SIDES } from "@baccarat/engine";
import { InputError, type Message, message } from "@baccarat/text";
import { nameOf } from "../layout/column-name.js";
import { type Aside, type Entry, type Item, MARKED_VOID, NOT_A_HAND } from "../layout/entry.js";
import { inferLayout, type Layout } from "../layout/infer-layout.js";
import { type Mapping, tagsOf } from "../layout/mapping.js";
import { answer, listNames } from "../layout/questions.js";
import { CoupJoiner, type JoinedCoup } from "./coup-joiner.js";
import { Coverage, type Reading } from "./coverage.js";
import { EntryReader } from "./entry-reader.js";
import {
  asSecond,
  type Convention,
  findConvention,
  type Priced,
  price,
  withBothNets,
  withNets,
} from "./payouts.js";
import { ShoeIds } from "./shoe-ids.js";

export type HandOrFault = { readonly line: number; readonly sheet?: string } & (
  | { readonly record: HandRecord /** The line of each of its bets. */; readonly betLines: readonly number[] }
  | { readonly reason: Message }
);

/** Entries that the layout is inferred from. After them the file goes by in smaller batches, to save memory. */
const SAMPLE_SIZE = 2_000;
const BATCH_SIZE = 200;
const MOST_COLUMNS = 2_000;
const MOST_LAYOUTS = 50;

const isEntry = (item: Item): item is Entry => "fields" in item;
const rowsOf = ({ fields, parts }: Entry) => [fields, ...parts];

/** Entries that are not hands stay out of the sample, but for bets that name their round. */
function isTelling(entry: Entry): boolean {
  if (entry.mayBeHand) return true;
  const names = rowsOf(entry).flatMap((row) => [...row.keys()].map(nameOf));
  return (
    names.some((name) => name.has("bet", "stake", "amount") && !name.has("other")) &&
    names.some((name) => name.only("round", "hand", "game", "id"))
  );
}

/** Turns a file's entries into hands, and counts what became of each. */
export class RecordReader {
  readonly #given: Mapping;
  readonly #ruleset: Ruleset;
  readonly #coverage = new Coverage();
  readonly #shoes = new ShoeIds();
  readonly #seen = new Set<string>();
  readonly #filled = new Set<string>();
  #sample: Entry[] = [];
  #layouts = 0;
  #layout: Layout | undefined;
  #rows: EntryReader | undefined;
  #convention: { convention: Convention; isSettled: boolean } | undefined;
  #secondConvention: { convention: Convention; isSettled: boolean } | undefined;

  constructor(given: Mapping, ruleset: Ruleset) {
    this.#given = given;
    this.#ruleset = ruleset;
    if (given.payout) this.#convention = { convention: given.payout, isSettled: true };
  }

  /** How the file has been read so far; undefined before its first hand. */
  get reading(): Reading | undefined {
    return (
      this.#layout && this.#coverage.reading(this.#layout, this.#convention?.convention, this.#shoes.returns)
    );
  }

  /** The decks in a shoe, where the file or its mapping says. */
  get decks(): number | undefined {
    return this.#layout?.mapping.decks;
  }

  *read(items: Iterable<Item>): Generator<HandOrFault> {
    const joined: (JoinedCoup | Aside)[] = [];
    const joiner = new CoupJoiner((item) => joined.push(item));
    let batch: Item[] = [];
    const work = () => {
      this.#learn(batch.filter(isEntry));
      for (const item of batch) {
        if (!isEntry(item)) joiner.aside(item);
        else if (this.#rows) joiner.add(this.#rows.read(item));
        else joiner.aside({ line: item.line, sheet: item.sheet, passed: NOT_A_HAND });
      }
      batch = [];
    };
    for (const item of items) {
      if (batch.push(item) < (this.#layout ? BATCH_SIZE : SAMPLE_SIZE)) continue;
      work();
      yield* this.#settle(joined.splice(0));
    }
    work();
    joiner.finish();
    yield* this.#settle(joined);
    if (this.#coverage.hands === 0) throw this.#noHands();
  }

  /** Infers the layout, and again whenever a column that could matter first holds something. */
  #learn(entries: readonly Entry[]): void {
    const telling = new Set<Entry>();
    for (const entry of entries) {
      if (!isTelling(entry)) {
        // A member of a list is mapped by its own names, without the list's.
        const inner = [...(entry.parts[0]?.keys() ?? [])].map((column) =>
          column.slice(column.indexOf(".") + 1),
        );
        for (const column of [...inner, ...entry.fields.keys()])
          if (this.#seen.size < MOST_COLUMNS) this.#seen.add(column);
        continue;
      }
      for (const row of rowsOf(entry)) {
        for (const [column, value] of row) {
          if (this.#filled.has(column) || value === undefined || value === null || value === "") continue;
          if (this.#filled.add(column).size > MOST_COLUMNS)
            throw new InputError(
              "too-large",
              message("record.tooManyFields", { line: entry.line, most: MOST_COLUMNS }),
            );
          if (!this.#layout || nameOf(column).isKnown) telling.add(entry);
          else this.#coverage.lateColumns.push(column);
        }
      }
    }
    if (!this.#layout && !entries.some(({ mayBeHand }) => mayBeHand)) return void this.#filled.clear();
    if (telling.size === 0) return;
    if (++this.#layouts > MOST_LAYOUTS)
      throw new InputError(
        "too-many-layouts",
        message("record.tooManyLayouts", { line: (entries[0] as Entry).line, most: MOST_LAYOUTS }),
      );
    this.#sample = [...this.#sample, ...entries.filter(isTelling)];
    this.#layout = inferLayout(this.#sample, this.#given);
    this.#rows = new EntryReader(this.#layout, this.#ruleset);
  }

  *#settle(items: readonly (JoinedCoup | Aside)[]): Generator<HandOrFault> {
    const priced = items.map((item) =>
      "row" in item && !item.row.isVoid
        ? item.payments
            .filter(({ isVoid }) => !isVoid)
            .map((payment) => price(payment, item.row.record, this.#ruleset))
        : [],
    );
    const { columns = {} } = this.#layout?.mapping ?? {};
    const [tag] = tagsOf(columns, "payout");
    const isPaid = priced.some((payments) => payments.some(({ paid }) => paid !== undefined));
    if (tag !== undefined && isPaid && !this.#convention?.isSettled)
      this.#convention = findConvention(priced.flat(), columns[`payout${tag}`]?.[0] as string);
    const [secondTag] = tagsOf(columns, "second-payout");
    if (secondTag !== undefined && !this.#secondConvention?.isSettled)
      this.#learnSecond(priced.flat(), columns[`second-payout${secondTag}`]?.[0] as string);
    for (const [index, item] of items.entries()) {
      if ("passed" in item) this.#coverage.pass(item);
      else if ("fault" in item) {
        this.#coverage.unreadable(item);
        yield { line: item.line, sheet: item.sheet, reason: item.fault };
      } else if (item.row.isVoid) {
        this.#shoes.idOf(item.row);
        this.#coverage.pass({ line: item.row.entry.line, passed: MARKED_VOID });
      } else {
        const payments = priced[index] ?? [];
        const bets = payments.flatMap((payment) => this.#withNets(payment));
        const { line, sheet } = item.row.entry;
        const betLines = payments.flatMap((payment) => payment.bets.map(() => payment.line));
        // Filled in and not copied, which shows over a million hands.
        const record = Object.assign(item.row.record, { bets, shoe: this.#shoes.idOf(item.row) });
        this.#coverage.hand(item, payments, bets);
        yield { line, sheet, betLines, record };
      }
    }
  }

  #learnSecond(payments: readonly Priced[], column: string): void {
    try {
      this.#secondConvention = findConvention(payments.map(asSecond), column);
    } catch (error) {
      // The first column is enough to go on with, and the second is reported as unchecked.
      if (!(error instanceof BadInput)) throw error;
      this.#secondConvention = undefined;
    }
  }

  #withNets(payment: Priced): RecordedBet[] {
    const convention = this.#convention?.convention ?? "net";
    if (payment.second === undefined) return withNets(payment, convention);
    if (!this.#secondConvention) {
      this.#coverage.mention("unclear", payment.line);
      return withNets(payment, convention);
    }
    const { bets, disagrees } = withBothNets(payment, convention, this.#secondConvention.convention);
    if (disagrees) this.#coverage.mention("disagrees", payment.line);
    return bets;
  }

  #noHands(): InputError {
    const { firstFault } = this.#coverage;
    if (firstFault) return new InputError("no-hands", message("record.noHandRead", firstFault));
    if (this.#seen.size === 0) return new InputError("no-hands", message("record.noHands"));
    const keys = SIDES.map((field) => ({ of: "columns" as const, field, isKey: true }));
    return new InputError(
      "no-hands",
      message("record.ask.handKeys", { answer: answer(...keys), keys: listNames([...this.#seen]) }),
    );
  }
}
