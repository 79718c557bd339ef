import { type DrawingRules, SIDES } from "@baccarat/engine";
import { type InputError, type Message, message, quote } from "@baccarat/text";
import { isCardCode, NUMBERINGS } from "../cells/card-codes.js";
import { type Fields, firstValue } from "../cells/values.js";
import { CARD_CHOICES, type Order } from "./card-settings.js";
import { codedCallWays } from "./coded-columns.js";
import type { Placing } from "./find-cards.js";
import { isNumbered, usualNumbering, usualThirdZero, type Writing, writingOf } from "./find-numbering.js";
import type { CoupMapping } from "./hand-reader.js";
import { CALL_FIELDS, CARD_FIELDS, type Columns, type Mapping } from "./mapping.js";
import { ambiguous, answer, choiceAnswer, listNames, type MappingSetting } from "./questions.js";
import type { Sample } from "./sample.js";
import { isHandAfterHand } from "./share-out.js";
import { type Choice, chooseReading, fits, reads, rowsToTry, type Trial, tryReading } from "./trial.js";

/** Where a reading that was only a guess finds this share of calls wrong, the guess is likelier wrong than the record. */
const HOPELESS = { share: 0.8, coups: 6 } as const;
const MOST_OFFERED = 3;
const AS_FOUND: readonly Mapping[] = [{ columns: {} }];

const cardColumns = (columns: Columns) => CARD_FIELDS.flatMap((field) => columns[field] ?? []);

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

  /** What a user would give to have a reading taken. */
  #settingsOf({ mapping: { columns, numbers, order } }: Trial, all: readonly Trial[]): MappingSetting[] {
    const varies = (of: (mapping: CoupMapping) => unknown) =>
      new Set(all.map(({ mapping }) => String(of(mapping)))).size > 1;
    const isUnnamed = this.#placings[0]?.kind !== "named";
    const fields = [...CARD_FIELDS, ...SIDES.map((side) => `${side}-drew`)].filter(
      (field) => (isUnnamed && columns[field]?.length) || varies(({ columns }) => columns[field] ?? []),
    );
    const isPlain = !isCardCode(numbers) && !varies((mapping) => mapping.numbers);
    return [
      ...fields.map((field) => ({ of: "columns" as const, field, column: columns[field]?.join() ?? "" })),
      ...(isPlain || this.#given.numbers ? [] : [{ of: "numbers" as const, value: numbers }]),
      ...(order && !this.#given.order ? [{ of: "order" as const, value: order }] : []),
    ];
  }

  #askWhich(trials: readonly Trial[]): InputError {
    const [best] = trials as [Trial];
    const differ = (of: (mapping: CoupMapping) => unknown) =>
      trials.slice(0, 2).some(({ mapping }) => String(of(mapping)) !== String(of(best.mapping)));
    const doubt = differ(({ numbers }) => numbers)
      ? "code"
      : differ(({ order }) => order)
        ? "order"
        : this.#placings[0]?.kind === "named"
          ? "names"
          : "sides";
    const options = trials
      .filter((trial, index) => (index < 2 && doubt !== "code") || fits(trial) || index === 0)
      .slice(0, MOST_OFFERED)
      .map((trial) =>
        message("record.option", {
          answer: answer(...this.#settingsOf(trial, trials)),
          faulty: trial.faulty,
          coups: trial.coups,
        }),
      )
      .reduceRight((rest, first) => message("record.options", { first, rest }));
    const columns = listNames(cardColumns(best.mapping.columns));
    return ambiguous(
      message("record.ask.whichReading", { columns, doubt, hasCalls: best.hasCalls, options }),
    );
  }

  #askForCode(columns: Columns, usual?: Trial): InputError {
    const asIs = usual ? this.#settingsOf(usual, [usual]).filter(({ of }) => of === "order") : [];
    const numbers = this.#given.numbers
      ? []
      : [{ of: "numbers" as const, value: usual?.mapping.numbers ?? "ranks" }];
    const ids = cardColumns(columns);
    return ambiguous(
      message("record.ask.cardCode", {
        columns: listNames(ids),
        value: quote(firstValue(this.#rows[0] as Fields, ids)),
        table: answer({ of: "cards" }),
        asIs: answer(...numbers, ...asIs),
      }),
    );
  }

  #isHopeless({ mapping, miscalled, unread, coups }: Trial): boolean {
    const isGuessed =
      (!this.#given.numbers && isNumbered(this.#writing(mapping.columns))) ||
      (mapping.order && !this.#given.order);
    return !!isGuessed && coups - unread >= HOPELESS.coups && miscalled >= HOPELESS.share * coups;
  }

  /** Totals cannot say whether a 0 was drawn, so only flags settle it. */
  #askAboutZero({ mapping }: Trial): void {
    const isFlagged = SIDES.every((side) => mapping.columns[`${side}-drew`]?.length);
    if (this.#given.thirdZero || mapping.thirdZero !== "either" || isFlagged) return;
    const option = (thirdZero: "none" | "card"): Message => {
      const { faulty, coups } = tryReading({ ...mapping, thirdZero }, this.#rows, this.#rules);
      return message("record.option", { answer: choiceAnswer("thirdZero", thirdZero), faulty, coups });
    };
    throw ambiguous(
      message("record.ask.thirdZero", {
        column: quote(cardColumns(mapping.columns).at(-1)),
        either: choiceAnswer("thirdZero", "either"),
        none: option("none"),
        card: option("card"),
      }),
    );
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
        throw this.#askWhich([choice.best, ...choice.rivals]);
      if (choice && (isCodeKnown || (!choice.rivals.length && !choice.best.hasCalls))) return choice.best;
      throw this.#askForCode(columns);
    }
    const { best } = choice;
    if (choice.kind === "open") throw this.#askWhich([best, ...choice.rivals]);
    if (choice.kind === "usual" && this.#isHopeless(best)) throw this.#askForCode(best.mapping.columns, best);
    if (choice.kind === "confirmed") {
      // To go against the columns' own names is the user's decision.
      const isSwapped = kind === "named" && String(best.mapping.columns.player) !== String(columns.player);
      if (isSwapped)
        throw this.#askWhich(
          usual && reads(usual) ? [best, usual] : [best, ...this.#tryAll({ columns, kind }).filter(reads)],
        );
      const settings = this.#settingsOf(best, usual ? [best, usual] : [best]);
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
    this.#askAboutZero(best);
    return best;
  }
}
