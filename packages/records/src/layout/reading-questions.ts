import { type DrawingRules, SIDES } from "@baccarat/engine";
import { type InputError, type Message, message, quote } from "@baccarat/text";
import { isCardCode } from "../cells/card-codes.js";
import { type Fields, firstValue } from "../cells/values.js";
import type { CoupMapping } from "./hand-reader.js";
import { CARD_FIELDS, type Columns, type Mapping } from "./mapping.js";
import { ambiguous, answer, choiceAnswer, listNames, type MappingSetting } from "./questions.js";
import { fits, type Trial, tryReading } from "./trial.js";

const MOST_OFFERED = 3;

export const cardColumns = (columns: Columns): string[] =>
  CARD_FIELDS.flatMap((field) => columns[field] ?? []);

/** Asks how cards are to be read, and offers only readings that were tried on `rows`. */
export class ReadingQuestions {
  readonly #given: Mapping;
  /** Whether the columns' own names say that they hold the hands. */
  readonly #isNamed: boolean;
  readonly #rows: readonly Fields[];
  readonly #rules: DrawingRules;

  constructor(given: Mapping, isNamed: boolean, rows: readonly Fields[], rules: DrawingRules) {
    this.#given = given;
    this.#isNamed = isNamed;
    this.#rows = rows;
    this.#rules = rules;
  }

  /** What a user would give to have a reading taken. */
  settingsOf({ mapping: { columns, numbers, order } }: Trial, all: readonly Trial[]): MappingSetting[] {
    const varies = (of: (mapping: CoupMapping) => unknown) =>
      new Set(all.map(({ mapping }) => String(of(mapping)))).size > 1;
    const isUnnamed = !this.#isNamed;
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

  which(trials: readonly Trial[]): InputError {
    const [best] = trials as [Trial];
    const differ = (of: (mapping: CoupMapping) => unknown) =>
      trials.slice(0, 2).some(({ mapping }) => String(of(mapping)) !== String(of(best.mapping)));
    const doubt = differ(({ numbers }) => numbers)
      ? "code"
      : differ(({ order }) => order)
        ? "order"
        : this.#isNamed
          ? "names"
          : "sides";
    const options = trials
      .filter((trial, index) => (index < 2 && doubt !== "code") || fits(trial) || index === 0)
      .slice(0, MOST_OFFERED)
      .map((trial) =>
        message("record.option", {
          answer: answer(...this.settingsOf(trial, trials)),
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

  forCode(columns: Columns, usual?: Trial): InputError {
    const asIs = usual ? this.settingsOf(usual, [usual]).filter(({ of }) => of === "order") : [];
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

  /** Totals cannot say whether a 0 was drawn, so only flags settle it. */
  aboutZero({ mapping }: Trial): void {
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
}
