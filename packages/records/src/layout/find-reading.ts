import type { DrawingRules } from "@baccarat/engine";
import { message } from "@baccarat/text";
import { NUMBERINGS } from "../cells/card-codes.js";
import { type Fields, firstValue } from "../cells/values.js";
import { CARD_CHOICES, type Order } from "./card-settings.js";
import { codedCallWays } from "./coded-columns.js";
import type { Placing } from "./find-cards.js";
import { isNumbered, usualNumbering, usualThirdZero, type Writing, writingOf } from "./find-numbering.js";
import type { CoupMapping } from "./hand-reader.js";
import { CALL_FIELDS, type Columns, type Mapping } from "./mapping.js";
import { answer } from "./questions.js";
import { cardColumns, ReadingQuestions } from "./reading-questions.js";
import type { Sample } from "./sample.js";
import { isHandAfterHand } from "./share-out.js";
import { type Choice, chooseReading, reads, rowsToTry, type Trial, tryReading } from "./trial.js";

/** Where a reading that was only a guess finds this share of calls wrong, the guess is likelier wrong than the record. */
const HOPELESS = { share: 0.8, coups: 6 } as const;
const AS_FOUND: readonly Mapping[] = [{ columns: {} }];

function ordersOf(
  { columns, order: own }: Placing,
  { isDivided, isFull }: Writing,
  given: Mapping,
): readonly (Order | undefined)[] {
  if (!columns.deal?.length || given.order) return [given.order ?? own];
  return CARD_CHOICES.order.filter((order) =>
    isDivided ? isHandAfterHand(order) : isFull || order !== "as-needed",
  );
}

/** Tries the ways to read a record's cards that the user has left open. */
export class CardTrials {
  readonly #sample: Sample;
  readonly #given: Mapping;
  readonly #rules: DrawingRules;
  readonly #placings: readonly Placing[];
  readonly #ask: ReadingQuestions;
  readonly #rows: readonly Fields[];
  /** The ways to read totals and winners. Each reading of the cards is given the one that suits it best. */
  #calls: readonly Mapping[] = AS_FOUND;

  constructor(sample: Sample, placings: readonly Placing[], given: Mapping, rules: DrawingRules) {
    this.#sample = sample;
    this.#given = given;
    this.#rules = rules;
    this.#placings = placings;
    const columns = [...new Set(placings.flatMap(({ columns }) => cardColumns(columns)))];
    this.#rows = rowsToTry(
      sample.rows,
      columns,
      CALL_FIELDS.flatMap((field) => sample.fields[field] ?? []),
    );
    this.#ask = new ReadingQuestions(given, placings[0]?.kind === "named", this.#rows, rules);
  }

  #try(columns: Columns, writing: Writing, numbers: CoupMapping["numbers"], order: Order | undefined): Trial {
    const thirdZero = this.#given.thirdZero ?? usualThirdZero(writing, numbers);
    const mapping = {
      ...this.#given,
      columns: { ...this.#sample.fields, ...columns },
      numbers,
      order,
      thirdZero,
    };
    const trials = this.#calls.map(({ columns, winners = mapping.winners }) =>
      tryReading(
        { ...mapping, winners, columns: { ...mapping.columns, ...columns } },
        this.#rows,
        this.#rules,
      ),
    );
    return trials.reduce((best, trial) => (trial.cost < best.cost ? trial : best));
  }

  #writing(columns: Columns): Writing {
    return writingOf(
      this.#sample.rows.filter((row) => firstValue(row, cardColumns(columns)) !== undefined),
      columns,
      this.#given,
    );
  }

  #tryUsual(): Trial | undefined {
    const [placing] = this.#placings as [Placing];
    const { columns, kind } = placing;
    const writing = this.#writing(columns);
    const numbers = this.#given.numbers ?? usualNumbering(writing, this.#given);
    const isOpen = writing.isDivided && !this.#given.order;
    return kind === "named" && numbers && !isOpen
      ? this.#try(columns, writing, numbers, ordersOf(placing, writing, this.#given)[0])
      : undefined;
  }

  #tryAll(placing: Placing): Trial[] {
    const { columns } = placing;
    const writing = this.#writing(columns);
    const usual = this.#given.numbers ?? usualNumbering(writing, this.#given);
    const others = this.#given.numbers || (usual && !isNumbered(writing)) ? [] : NUMBERINGS;
    const trials = [...new Set([usual ?? [], others].flat())].flatMap((numbers) =>
      ordersOf(placing, writing, this.#given).map((order) => this.#try(columns, writing, numbers, order)),
    );
    // Any small number is a place in a shoe, so that code is a last resort.
    const narrow = trials.filter(({ mapping }) => !mapping.numbers.startsWith("shoe"));
    return narrow.some(({ unread, coups }) => unread <= coups / 4) ? narrow : trials;
  }

  /** The hands are tried against their names only where the record's calls speak clearly for that. */
  #tryOthers(): Trial[] {
    const tryKind = (isSwapped: boolean) =>
      this.#placings
        .filter(({ kind }) => (kind === "swapped") === isSwapped)
        .flatMap((placing) => this.#tryAll(placing));
    const trials = tryKind(false);
    const [own] = trials.toSorted((one, other) => one.cost - other.cost) as [Trial];
    const misdeals = ({ cost, against }: Trial) => cost - against;
    // Winners that are all the other way round may be an engine's fault, and then the draws show it.
    const isClear = (trial: Trial) =>
      trial.hasCalls && 2 * trial.cost < own.cost && (trial.hasTotals || misdeals(trial) <= misdeals(own));
    return [...trials, ...tryKind(true).filter(isClear)];
  }

  #isHopeless({ mapping, miscalled, unread, coups }: Trial): boolean {
    const isGuessed =
      (!this.#given.numbers && isNumbered(this.#writing(mapping.columns))) ||
      (mapping.order && !this.#given.order);
    return !!isGuessed && coups - unread >= HOPELESS.coups && miscalled >= HOPELESS.share * coups;
  }

  /** Where the plain calls confirm nothing, those in codes are heard too, though they may prove to be no calls. */
  #weigh(): [usual: Trial | undefined, choice: Choice | undefined] {
    const weighWith = (calls: readonly Mapping[]): [Trial | undefined, Choice | undefined] => {
      this.#calls = calls;
      const usual = this.#tryUsual();
      return [usual, chooseReading(usual, () => this.#tryOthers())];
    };
    const plain = weighWith(AS_FOUND);
    const best = plain[1]?.best;
    const isSettled = best?.hasCalls || (plain[1]?.kind === "usual" && best?.faulty === 0);
    const ways = isSettled ? [] : codedCallWays(this.#sample);
    const coded = ways.length ? weighWith(ways) : undefined;
    return coded?.[1]?.kind === "confirmed" || coded?.[1]?.kind === "open" ? coded : plain;
  }

  /** The reading to take; undefined when columns with no telling name turn out to hold no hands. It may ask. */
  choose(): Trial | undefined {
    const [usual, choice] = this.#weigh();
    const [{ columns, kind }] = this.#placings as [Placing];
    if (!choice || choice.kind === "unfit") {
      if (kind !== "named") return undefined;
      const isCodeKnown = this.#given.numbers ?? usualNumbering(this.#writing(columns), this.#given);
      // What the user has settled is obeyed, however badly it fits.
      if (choice && isCodeKnown && choice.rivals.length)
        throw this.#ask.which([choice.best, ...choice.rivals]);
      if (choice && (isCodeKnown || (!choice.rivals.length && !choice.best.hasCalls))) return choice.best;
      throw this.#ask.forCode(columns);
    }
    const { best } = choice;
    if (choice.kind === "open") throw this.#ask.which([best, ...choice.rivals]);
    if (choice.kind === "usual" && this.#isHopeless(best))
      throw this.#ask.forCode(best.mapping.columns, best);
    if (choice.kind === "confirmed") {
      // To go against the columns' own names is the user's decision.
      const isSwapped = kind === "named" && String(best.mapping.columns.player) !== String(columns.player);
      if (isSwapped)
        throw this.#ask.which(
          usual && reads(usual) ? [best, usual] : [best, ...this.#tryAll({ columns, kind }).filter(reads)],
        );
      const settings = this.#ask.settingsOf(best, usual ? [best, usual] : [best]);
      const agreed = best.coups - best.miscalled;
      if (settings.length)
        this.#sample.notes.push(
          message("record.note.readingTaken", {
            answer: answer(...settings),
            hasCalls: best.hasCalls,
            agreed,
            coups: best.coups,
          }),
        );
    }
    this.#ask.aboutZero(best);
    return best;
  }
}
