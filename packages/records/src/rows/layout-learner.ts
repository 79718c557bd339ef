import type { Ruleset } from "@baccarat/engine";
import { InputError, isMessage, message } from "@baccarat/text";
import { BetNames } from "../cells/bet-names.js";
import { readWinner } from "../cells/calls.js";
import type { Fields } from "../cells/values.js";
import { nameOf } from "../layout/column-name.js";
import type { Entry } from "../layout/entry.js";
import { saysWinner } from "../layout/hand-signs.js";
import { inferLayout, type Layout } from "../layout/infer-layout.js";
import { columnsOfKind, type Mapping } from "../layout/mapping.js";
import { inFinerUnit } from "../layout/money-settings.js";
import { isFigure } from "../layout/row-contents.js";
import { findWrittenBets, withWrittenBets } from "../layout/written-bets.js";
import { AmountReader } from "./amount-reader.js";
import { BetReader } from "./bets.js";
import { CoupJoiner, type JoinedCoup } from "./coup-joiner.js";
import { EntryReader } from "./entry-reader.js";
import { askAboutCodes, doubtConvention, tryBalances } from "./money-trial.js";
import { pairRows } from "./pair-rows.js";
import { placeOn } from "./payment.js";
import type { Units } from "./payouts.js";

/** A layout, and what reads entries by it. */
export interface Readers {
  readonly layout: Layout;
  readonly units: Units;
  readonly amounts: AmountReader;
  readonly rows: EntryReader;
}

const MOST_COLUMNS = 2_000;
const MOST_LAYOUTS = 50;

const rowsOf = ({ fields, parts }: Entry) => [fields, ...parts];

/** Entries that are not hands stay out of the sample, but for money or a winner that names its round or its shoe. */
function isTelling(entry: Entry): boolean {
  if (entry.mayBeHand) return true;
  const names = rowsOf(entry).flatMap((row) => [...row.keys()].map(nameOf));
  const has = (test: (name: (typeof names)[number]) => boolean) => names.some(test);
  const isCalled = [...entry.fields].some(
    ([column, value]) => saysWinner(nameOf(column)) && readWinner(value),
  );
  return (
    ((isCalled || has((name) => name.has("bet", "stake", "amount", "payout") && !name.has("other"))) &&
      has((name) => name.only("round", "hand", "game", "id"))) ||
    (has((name) => name.says("commission")) && has((name) => name.says("seat", "person", "player")))
  );
}

/** Infers a file's layout from a sample, and again whenever a column that could matter first holds something. */
export class LayoutLearner {
  readers: Readers | undefined;
  /** Columns of no known meaning that first appeared after the sample. */
  readonly lateColumns: string[] = [];
  /** The columns of entries that showed no sign of being hands. */
  readonly strangeColumns: Set<string> = new Set();
  readonly #given: Mapping;
  readonly #ruleset: Ruleset;
  readonly #names: BetNames;
  readonly #filled = new Set<string>();
  #sample: Entry[] = [];
  #written: readonly string[] = [];
  #layouts = 0;
  #units: Units | undefined;

  constructor(given: Mapping, ruleset: Ruleset) {
    this.#given = given;
    this.#ruleset = ruleset;
    this.#names = new BetNames(ruleset, given.words);
  }

  /** The unit that amounts are counted in. It cannot change once it has been asked for. */
  get units(): Units {
    return this.#unitsWith(0);
  }

  #unitsWith(extraPlaces: number): Units {
    this.#units ??= { given: this.#ruleset, counted: inFinerUnit(this.#ruleset, extraPlaces), extraPlaces };
    return this.#units;
  }

  /** An entry as its layout has it. */
  expand(entry: Entry): Entry {
    return this.#written.length ? withWrittenBets(entry, this.#written, this.#names) : entry;
  }

  learn(entries: readonly Entry[]): void {
    let isNews = false;
    for (const entry of entries) {
      if (isTelling(entry)) {
        if (this.#notice(entry.fields, entry.line)) isNews = true;
        for (const part of entry.parts) if (this.#notice(part, entry.line)) isNews = true;
        continue;
      }
      // A member of a list is mapped by its own names, without the list's.
      const inner = [...(entry.parts[0]?.keys() ?? [])].map((column) =>
        column.slice(column.indexOf(".") + 1),
      );
      for (const column of [...inner, ...entry.fields.keys()])
        if (this.strangeColumns.size < MOST_COLUMNS) this.strangeColumns.add(column);
    }
    if (!this.readers && !entries.some(({ mayBeHand }) => mayBeHand)) return void this.#filled.clear();
    if (!isNews) return;
    if (++this.#layouts > MOST_LAYOUTS)
      throw new InputError(
        "too-many-layouts",
        message("record.tooManyLayouts", { line: (entries[0] as Entry).line, most: MOST_LAYOUTS }),
      );
    this.#sample = [...this.#sample, ...entries.filter(isTelling)];
    this.#written = findWrittenBets(this.#sample, this.#names);
    this.readers = this.#tried(this.#sample.map((entry) => this.expand(entry)));
  }

  /** Whether a row is the first to fill a column that could matter. */
  #notice(row: Fields, line: number): boolean {
    let isNews = false;
    for (const column of row.keys()) {
      if (this.#filled.has(column)) continue;
      const value = row.get(column);
      if (value === undefined || value === null || value === "") continue;
      if (this.#filled.add(column).size > MOST_COLUMNS)
        throw new InputError("too-large", message("record.tooManyFields", { line, most: MOST_COLUMNS }));
      const name = nameOf(column);
      const isNamed = name.isKnown || name.isMoney || this.#names.ofColumn(column).bet;
      // Keys that are ids keep coming, and must not use up the layouts.
      const isFigured = this.#layouts < MOST_LAYOUTS / 2 && isFigure(value);
      if (!this.readers || isNamed || isFigured) isNews = true;
      else this.lateColumns.push(column);
    }
    return isNews;
  }

  #readersOf(layout: Layout): Readers {
    const units = this.#unitsWith(layout.extraPlaces);
    const amounts = new AmountReader(layout, units.given, units.extraPlaces);
    const bets = new BetReader(layout, this.#names, amounts, units.extraPlaces);
    return { layout, units, amounts, rows: new EntryReader(layout, units.given, bets) };
  }

  /** Reads the sample's money once before it counts, to test the reading against the results. */
  #tried(sample: readonly Entry[]): Readers {
    const given = this.#given;
    const first = this.#readersOf(inferLayout(sample, given, this.#ruleset));
    const { mapping } = first.layout;
    if (columnsOfKind(mapping.columns, "stake").length === 0) return first;
    const coups: JoinedCoup[] = [];
    const joiner = new CoupJoiner(
      this.#ruleset,
      (item) => "row" in item && !item.row.isVoid && coups.push(item),
    );
    for (const entry of sample) joiner.add(first.rows.read(entry));
    joiner.finish();
    for (const coup of coups) {
      pairRows(coup.payments, mapping.columns["bet-id"]);
      placeOn(coup.payments, coup.row.record, first.units.counted);
    }
    askAboutCodes(coups, mapping, first.units.counted);
    const correction = tryBalances(coups, mapping, given, first.amounts);
    const columns = { ...correction?.columns, ...given.columns };
    const layout = correction ? inferLayout(sample, { ...given, columns }, this.#ruleset) : first.layout;
    const notes = [
      correction?.note,
      doubtConvention(
        coups.flatMap(({ payments }) => payments),
        given,
      ),
    ];
    // What the trial left out is not saved as the user's choice.
    const kept = Object.entries(layout.mapping.columns).filter(
      ([field, ids]) => ids.length || !correction?.columns[field] || given.columns[field],
    );
    return this.#readersOf({
      ...layout,
      mapping: { ...layout.mapping, columns: Object.fromEntries(kept) },
      notes: [...layout.notes, ...notes.filter(isMessage)],
    });
  }
}
