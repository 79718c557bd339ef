import {
  type CommissionAccount,
  type HandRecord,
  type Judgement,
  type Ruleset,
  SIDES,
} from "@baccarat/engine";
import { InputError, type Message, message } from "@baccarat/text";
import { type Aside, type Entry, type Item, MARKED_VOID, NOT_A_HAND, TOTALS } from "../layout/entry.js";
import type { Mapping } from "../layout/mapping.js";
import { answer, listNames } from "../layout/questions.js";
import { outsideTable } from "../layout/row-contents.js";
import { holdsMoney, holdsStrayCards, stray } from "../layout/strays.js";
import { BetSettler } from "./bet-settler.js";
import { Books } from "./books.js";
import { CoupJoiner, type JoinedAside, type JoinedCoup, UNFINISHED } from "./coup-joiner.js";
import { Coverage, type Reading } from "./coverage.js";
import type { EntryContents } from "./entry-reader.js";
import { LateBets } from "./late-bets.js";
import { LayoutLearner, type Readers } from "./layout-learner.js";
import { amountsOf, type Payment } from "./payment.js";
import type { Units } from "./payouts.js";
import { OTHER_GAME } from "./seed-reader.js";
import { withLines } from "./seen.js";
import { ShoeIds } from "./shoe-ids.js";

export interface ReadHand {
  readonly record: HandRecord;
  /** Their bets are the record's, in order. */
  readonly payments: readonly Payment[];
}

export type HandOrFault = { readonly line: number; readonly sheet?: string } & (
  | ReadHand
  | { readonly reason: Message }
);

/** Entries that the layout is inferred from. After them the file goes by in smaller batches, to save memory. */
const SAMPLE_SIZE = 2_000;
const BATCH_SIZE = 200;

const isEntry = (item: Item): item is Entry => "fields" in item;
const isDealt = (item: JoinedCoup | Aside): item is JoinedCoup => "row" in item && !item.row.isVoid;

/** What becomes of an entry that was passed over with nothing in its money columns. Its words may still hold some. */
function asideOf(entry: Entry, passed: Message): Aside {
  const { line, sheet, fields } = entry;
  if (passed !== NOT_A_HAND) return outsideTable({ line, cells: [...fields.values()] }, sheet, passed);
  return holdsStrayCards(entry) ? { ...stray(line), sheet } : { line, sheet, passed };
}

/** Turns a file's entries into hands, and counts what became of each and of its money. */
export class RecordReader {
  readonly #ruleset: Ruleset;
  readonly #learner: LayoutLearner;
  readonly #coverage = new Coverage();
  readonly #books = new Books();
  readonly #lateBets = new LateBets(this.#books.unjudged);
  readonly #shoes = new ShoeIds();
  #settler: BetSettler | undefined;

  constructor(given: Mapping, ruleset: Ruleset) {
    this.#ruleset = ruleset;
    this.#learner = new LayoutLearner(given, ruleset);
  }

  /** How the file has been read so far; undefined before its first hand. */
  get reading(): Reading | undefined {
    const { readers, lateColumns } = this.#learner;
    if (!readers) return undefined;
    return this.#coverage.reading(readers.layout, {
      ...this.#books.reading(readers.layout.mapping, readers.units),
      convention: this.#settler?.convention,
      currencies: [...this.#books.accounts.currencies],
      hasForgottenIds: !!this.#settler?.repeats.hasForgotten,
      shoeReturns: this.#shoes.returns,
      lateColumns,
    });
  }

  /** The decks in a shoe, where the file or its mapping says. */
  get decks(): number | undefined {
    return this.#learner.readers?.layout.mapping.decks;
  }

  get units(): Units {
    return this.#learner.units;
  }

  get firstCurrency(): string | undefined {
    return this.#books.accounts.currencies.values().next().value;
  }

  /** The file's currency, while it has shown only one. Its bets bear none until there is a second. */
  get soleCurrency(): string | undefined {
    return this.#books.accounts.currencies.size === 1 ? this.firstCurrency : undefined;
  }

  /** Counts a hand's money as judged, as far as it was. */
  judged({ payments }: ReadHand, judgement: Judgement): void {
    this.#books.judged(payments, judgement, this.units);
  }

  closed(account: CommissionAccount): void {
    this.#books.commission(account);
  }

  *read(items: Iterable<Item>): Generator<HandOrFault> {
    const joined: (JoinedCoup | JoinedAside)[] = [];
    const joiner = new CoupJoiner(this.#ruleset, (item) => joined.push(item));
    let batch: Item[] = [];
    const work = () => {
      this.#learner.learn(batch.filter(isEntry));
      for (const item of batch) {
        const taken = this.#take(item, this.#learner.readers);
        if ("entry" in taken) joiner.add(taken);
        else joiner.aside(taken);
      }
      batch = [];
    };
    for (const item of items) {
      if (batch.push(item) < (this.#learner.readers ? BATCH_SIZE : SAMPLE_SIZE)) continue;
      work();
      yield* this.#settle(joined.splice(0));
    }
    work();
    joiner.finish();
    yield* this.#settle(joined);
    if (this.#coverage.hands === 0) throw this.#noHands();
  }

  /** Adds an item's amounts to their columns' sums, and gives what it holds. */
  #take(item: Item, readers: Readers | undefined): EntryContents | Aside {
    const { accounts, totals, unjudged } = this.#books;
    const { line, sheet } = item;
    if (!isEntry(item)) {
      if (readers && "unread" in item && item.unread) accounts.enterUnread(item.unread, readers.amounts);
      return item;
    }
    if (!readers) {
      if (!holdsMoney(item)) return asideOf(item, NOT_A_HAND);
      unjudged.add("strayMoney", line, []);
      return { line, sheet, passed: NOT_A_HAND };
    }
    const { rows, amounts } = readers;
    const entry = this.#learner.expand(item);
    const contents = rows.read(entry);
    const { record, passed } = contents;
    const mayBeTotals = !record && (passed === TOTALS || rows.mayBeTotals(entry));
    if (mayBeTotals && totals.take(entry, amounts, passed === TOTALS)) return { line, sheet, passed: TOTALS };
    accounts.enter(entry, amounts);
    if (!record || contents.begun) this.#lateBets.notice(contents);
    if (passed === MARKED_VOID) unjudged.add("voidRounds", line, amounts.all(entry));
    else if (passed && holdsMoney(entry)) unjudged.add("strayMoney", line, amounts.all(entry));
    else if (passed && passed !== OTHER_GAME) return asideOf(entry, passed);
    return contents;
  }

  #settle(items: readonly (JoinedCoup | JoinedAside)[]): HandOrFault[] {
    const { readers } = this.#learner;
    if (readers) {
      this.#settler ??= new BetSettler(readers, this.#books);
      const coups = items.filter(isDealt);
      this.#settler.gather(coups, readers);
      this.#lateBets.mark(coups, readers.layout.mapping);
      this.#settler.study(coups);
    }
    const found: HandOrFault[] = [];
    for (const item of items) {
      if ("row" in item && !item.row.isVoid) {
        const { record, entry } = item.row;
        // Filled in and not copied, which shows over a million hands.
        (record as { shoe?: string }).shoe = this.#shoes.idOf(item.row);
        const payments = (this.#settler as BetSettler).settle(item);
        this.#coverage.hand(item);
        found.push({ line: entry.line, sheet: entry.sheet, record, payments });
        continue;
      }
      if ("passed" in item && item.passed === UNFINISHED)
        this.#books.unjudged.add("unfinished", item.line, item.payments?.flatMap(amountsOf) ?? []);
      if ("passed" in item) this.#coverage.pass(item);
      else if ("fault" in item) {
        this.#coverage.unreadable(item);
        found.push({ line: item.line, sheet: item.sheet, reason: item.fault });
      } else {
        const { line } = item.row.entry;
        this.#shoes.idOf(item.row);
        this.#coverage.pass({ line, passed: MARKED_VOID });
        this.#books.unjudged.add("voidRounds", line, item.payments.flatMap(amountsOf));
      }
      if (!("passed" in item) || item.passed === NOT_A_HAND || item.passed === MARKED_VOID)
        this.#settler?.balances.forget();
    }
    return found;
  }

  #noHands(): InputError {
    const { firstFault, unfinished } = this.#coverage;
    if (unfinished.count)
      return new InputError("no-hands", message("record.noFinishedCoup", withLines(unfinished)));
    const seen = [...this.#learner.strangeColumns];
    if (firstFault) return new InputError("no-hands", message("record.noHandRead", firstFault));
    if (seen.length === 0) return new InputError("no-hands", message("record.noHands"));
    const keys = SIDES.map((field) => ({ of: "columns" as const, field, isKey: true }));
    return new InputError(
      "no-hands",
      message("record.ask.handKeys", { answer: answer(...keys), keys: listNames(seen) }),
    );
  }
}
