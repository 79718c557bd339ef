import { isMessage, type Message, message, quote, type Written } from "@baccarat/text";
import { findDecimalMark } from "../cells/amounts.js";
import { readTotal } from "../cells/calls.js";
import type { Numbering } from "../cells/cards.js";
import { findDateOrder } from "../cells/times.js";
import { placesOf } from "./card-places.js";
import type { Entry } from "./entry.js";
import { findBets } from "./find-bets.js";
import { askAboutWinner, findTotals, findWinner } from "./find-calls.js";
import { findCards } from "./find-cards.js";
import { findBettors, findLabels } from "./find-labels.js";
import { findLeftOut, type LeftOut } from "./find-left-out.js";
import { findModifiers } from "./find-modifiers.js";
import { CARD_FIELDS, type Mapping, tagsOf } from "./mapping.js";
import { ambiguous, choiceAnswer } from "./questions.js";
import { Sample } from "./sample.js";

/** A mapping with its gaps filled from a sample of the file. */
export interface Layout {
  readonly mapping: Mapping & { readonly numbers: Numbering };
  readonly unused: readonly string[];
  readonly leftOut: readonly LeftOut[];
  readonly notes: readonly Message[];
}

/** Below this share of the cards, a kind of number is taken for a slip, and its row is reported. */
const SLIP = 0.02;

function findNumbering(opening: readonly Written[]): Numbering {
  const often = (test: (card: Written) => boolean) => opening.filter(test).length > SLIP * opening.length;
  const numeral = (test: (number: number) => boolean) => often((card) => card.isNumeral && test(card.number));
  const hasZeros = often((card) => card.number === 0 && !card.suit);
  const hasCourts = often((card) => card.number > 10 && card.number <= 14);
  const never = (...numbers: number[]) =>
    opening.length >= 100 && !opening.some(({ number }) => numbers.includes(number));
  if (opening.length >= 20 && opening.filter(({ number }) => number > 14).length > opening.length / 4)
    throw ambiguous(message("record.ask.placesInDeck", { ranks: choiceAnswer("numbers", "ranks") }));
  if (
    numeral((number) => number > 10 && number <= 14) &&
    (hasZeros || (never(12, 13) && numeral((number) => number === 11)))
  )
    throw ambiguous(
      message("record.ask.numbering", {
        hasZeros,
        ranks: choiceAnswer("numbers", "ranks"),
        points: choiceAnswer("numbers", "points"),
      }),
    );
  if (hasZeros) return "points";
  return hasCourts || often((card) => card.suit !== undefined) || !numeral((number) => number === 10)
    ? "ranks"
    : "tens";
}

function findCardSettings(sample: Sample, given: Mapping): Pick<Layout["mapping"], "numbers" | "thirdZero"> {
  const opening: Written[] = [];
  const thirds = { zero: 0, none: 0, column: "" };
  for (const field of CARD_FIELDS) {
    const [columns = [], dealt] = [sample.fields[field], field === "deal" ? 4 : 2];
    for (const row of sample.rows) {
      const read = placesOf(row, columns, given.numbers === "points");
      if (isMessage(read) || !read.cards[0]) continue;
      opening.push(...read.cards.slice(0, dealt).filter((card) => card !== null));
      const last = read.cards[field === "deal" ? 5 : 2];
      if (!last) thirds.none++;
      else if (last.number === 0 && !last.suit)
        Object.assign(thirds, { zero: thirds.zero + 1, column: columns.at(-1) });
    }
  }
  const numbers = given.numbers ?? findNumbering(opening);
  if (given.thirdZero || numbers !== "points") {
    // With no zero among the first two cards, a few hands cannot show whether these are ranks or point values.
    const isOpen =
      !given.thirdZero &&
      !given.numbers &&
      !opening.some((card) => card.number > 9 || !card.isNumeral || card.suit);
    if (!isOpen || thirds.zero === 0) return { numbers, thirdZero: given.thirdZero ?? "none" };
  }
  if (thirds.zero === 0 || thirds.none > thirds.zero / 10) return { numbers: "points", thirdZero: "card" };
  throw ambiguous(
    message("record.ask.thirdZero", {
      column: quote(thirds.column),
      either: choiceAnswer("thirdZero", "either"),
      none: choiceAnswer("thirdZero", "none"),
      card: choiceAnswer("thirdZero", "card"),
    }),
  );
}

/** Works out which column is what, from names and values. It throws where two readings are both likely. */
export function inferLayout(entries: readonly Entry[], given: Mapping): Layout {
  const sample = new Sample(entries, given.columns);
  const { words = {} } = given;
  findCards(sample);
  const cards = findCardSettings(sample, given);
  findTotals(sample);
  findWinner(sample, words);
  findBets(sample, words);
  findLabels(sample);
  if (tagsOf(sample.fields, "stake").length > 0) findBettors(sample);
  askAboutWinner(sample, words);
  findModifiers(sample);

  const money = ["stake", "payout"].flatMap((kind) =>
    tagsOf(sample.fields, kind).flatMap((tag) => sample.columnsOf(kind + tag)),
  );
  const valuesOf = (field: string) => sample.columnsOf(field).flatMap(({ values }) => values);
  return {
    mapping: {
      ...given,
      ...cards,
      columns: sample.fields,
      decks: given.decks ?? readTotal(valuesOf("decks")[0]),
      amounts:
        given.amounts ??
        (money.length ? (money.some(({ name }) => name.has("minor")) ? "minor" : "major") : undefined),
      decimal: given.decimal ?? findDecimalMark(money.flatMap(({ values }) => values)),
      dates: given.dates ?? findDateOrder(valuesOf("time")),
    },
    unused: sample.free.filter(({ values }) => values.length > 0).map(({ id }) => id),
    leftOut: findLeftOut(sample),
    notes: sample.notes,
  };
}
