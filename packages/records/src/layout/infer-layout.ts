import type { Ruleset } from "@baccarat/engine";
import { isMessage, type Message, message, quote, type Written } from "@baccarat/text";
import { BetNames } from "../cells/bet-names.js";
import { readTotal } from "../cells/calls.js";
import type { Numbering } from "../cells/cards.js";
import { findDateOrder } from "../cells/times.js";
import { placesOf } from "./card-places.js";
import type { Entry } from "./entry.js";
import { findBetTimes } from "./find-bet-times.js";
import { findBets } from "./find-bets.js";
import { askAboutWinner, findTotals, findWinner } from "./find-calls.js";
import { findCards } from "./find-cards.js";
import { findBettors, findLabels } from "./find-labels.js";
import { findLeftOut, findUnreadMoney, type LeftOut, type UnreadMoney } from "./find-left-out.js";
import { findModifiers } from "./find-modifiers.js";
import { findSums, findSumsFirst } from "./find-sums.js";
import { CARD_FIELDS, type Mapping, tagsOf } from "./mapping.js";
import { findExtraPlaces, findMoneySettings } from "./money-settings.js";
import { ambiguous, choiceAnswer } from "./questions.js";
import { Sample } from "./sample.js";

/** A mapping with its gaps filled from a sample of the file. */
export interface Layout {
  readonly mapping: Mapping & { readonly numbers: Numbering };
  readonly unused: readonly string[];
  readonly leftOut: readonly LeftOut[];
  readonly unreadMoney: UnreadMoney;
  /** The decimal places that its stakes need beyond the ruleset's. */
  readonly extraPlaces: number;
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
export function inferLayout(entries: readonly Entry[], given: Mapping, ruleset: Ruleset): Layout {
  const sample = new Sample(entries, given.columns);
  const { words = {} } = given;
  const names = new BetNames(ruleset, words);
  findBetTimes(sample);
  findSumsFirst(sample, entries, names);
  findCards(sample);
  const cards = findCardSettings(sample, given);
  findTotals(sample);
  findWinner(sample, words);
  findBets(sample, names);
  findSums(sample, names);
  findLabels(sample);
  if (tagsOf(sample.fields, "stake").length > 0) findBettors(sample);
  askAboutWinner(sample, words);
  findModifiers(sample);

  const money = findMoneySettings(sample, given);
  const valuesOf = (field: string) => sample.columnsOf(field).flatMap(({ values }) => values);
  return {
    mapping: {
      ...given,
      ...cards,
      columns: sample.fields,
      decks: given.decks ?? readTotal(valuesOf("decks")[0]),
      ...money,
      dates: given.dates ?? findDateOrder(["time", "bets-closed"].flatMap(valuesOf)),
    },
    unused: sample.free.filter(({ values }) => values.length > 0).map(({ id }) => id),
    leftOut: findLeftOut(sample, names),
    unreadMoney: findUnreadMoney(sample, names),
    extraPlaces: findExtraPlaces(sample, money, ruleset),
    notes: sample.notes,
  };
}
