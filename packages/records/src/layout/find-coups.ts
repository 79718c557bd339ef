import { type DrawingRules, SIDES, type Side } from "@baccarat/engine";
import { InputError, type Message, message, quote } from "@baccarat/text";
import { readBothTotals } from "../cells/both-totals.js";
import { readFlag, readTotal } from "../cells/calls.js";
import { isCardCode, spellsRanks } from "../cells/card-codes.js";
import { countCards, readCell } from "../cells/cards.js";
import { saysCards } from "./card-columns.js";
import { bareTotalsColumn, codedWinnerColumn } from "./coded-columns.js";
import { handNamed } from "./column-name.js";
import { betResultColumn, findNamedTotals, findTotals, findWinner, sidesColumn } from "./find-calls.js";
import { findCards } from "./find-cards.js";
import type { LeftOut } from "./find-left-out.js";
import { writingOf } from "./find-numbering.js";
import { CardTrials } from "./find-reading.js";
import type { CoupMapping } from "./hand-reader.js";
import { CALL_FIELDS, type Columns, hasCards, type Mapping, TOTALS_FIELDS } from "./mapping.js";
import { answer, columnAnswer, listNames } from "./questions.js";
import { holdsCards } from "./row-contents.js";
import { type Column, type Sample, share } from "./sample.js";

type CardSettings = Pick<CoupMapping, "numbers" | "thirdZero" | "order" | "cards">;

const ORDER_WORDS = {
  "player-first": "player",
  "banker-first": "banker",
  "two-each": "two",
  "dealt-banker-first": "reversed",
  dealt: "dealt",
  "as-needed": "dealt",
} as const;

function hasResults(sample: Sample): boolean {
  const has = (field: string) => !!sample.fields[field]?.length;
  return (
    ["winner", "winner.player", "bet-result", ...TOTALS_FIELDS, "nonce"].some(has) ||
    SIDES.every((side) => has(`${side}-total`)) ||
    (codedWinnerColumn(sample) ??
      bareTotalsColumn(sample) ??
      betResultColumn(sample) ??
      sidesColumn(sample, {})) !== undefined
  );
}

/** Why a record that seems to have cards cannot be read as one that has none. */
function unreadCards(sample: Sample, missing: readonly Side[]): Message | undefined {
  const whose = missing.length > 1 ? "both" : (missing[0] as Side);
  const isOdd = (value: unknown) =>
    readTotal(value) === undefined && readFlag(value) === undefined && !readBothTotals(value);
  const named = sample.free.filter((column) => column.values.length > 0 && handNamed(column.id));
  const strange = named.filter(
    (column) => share(column, isOdd) > 0.5 && column.name.only("player", "banker", "card", "hand"),
  );
  // A lone "Player" is a person.
  const odd =
    strange.find(saysCards) ??
    named.find(({ name }) => name.says("card") && name.isKnown && !name.has("total", "id")) ??
    (strange.length > 1 ? strange[0] : undefined);
  if (odd) {
    const question = message("record.noCards.oddValue", {
      whose,
      column: quote(odd.id),
      value: quote(odd.values[0]),
    });
    return message("record.ask.orTable", { question, answer: answer({ of: "cards" }) });
  }
  const isHand = (value: unknown) =>
    countCards(readCell(value)) > 1 && readCell(value)?.cards.some((card) => card?.suit);
  const holdsHands = (column: Column) =>
    column.values.length > 0 && !column.name.has("other") && share(column, isHand) >= 0.5;
  const suited = sample.free.filter(holdsHands).map(({ id }) => id);
  if (suited.length) return message("record.noCards.misfit", { columns: listNames(suited) });
  const worded = [...sample.free, ...sample.columnsOf("winner")].find(
    ({ name, values }) => !name.has("other") && values.some((value) => holdsCards([value])),
  );
  if (worded) return message("record.noCards.amongWords", { column: quote(worded.id) });
  return missing.length === 1 ? message("record.noCards.noColumn", { whose }) : undefined;
}

/** Lets a record with no cards through if it has results, and no cards that were only not understood. */
function checkCardless(sample: Sample): void {
  const missing = SIDES.filter((side) => !sample.fields[side]?.length);
  const isTold = SIDES.every((side) => sample.fields[side]?.length === 0);
  const unread = isTold ? undefined : unreadCards(sample, missing);
  if (!unread && hasResults(sample)) return;
  const [total] = SIDES.flatMap((side) => sample.fields[`${side}-total`] ?? []);
  const cause =
    unread ??
    (total
      ? message("record.noCards.oneTotal", { column: quote(total) })
      : message("record.noCards.noColumn", { whose: "both" }));
  const question = message("record.ask.cardColumns", {
    cause,
    byHand: answer(...missing.map((field) => ({ of: "columns" as const, field }))),
    byDeal: columnAnswer("deal"),
    columns: listNames(sample.all.map(({ id }) => id)),
  });
  const without = answer(...SIDES.map((field) => ({ of: "columns" as const, field, column: "" })));
  throw new InputError(
    "no-hands",
    hasResults(sample)
      ? message("record.ask.orWithoutCards", { question, answer: without })
      : unread
        ? question
        : message("record.ask.orWinners", { question, answer: columnAnswer("winner") }),
  );
}

/** Finds the columns of a coup's cards, totals and winner, and how its cards are to be read. */
export function findCoups(sample: Sample, given: Mapping, rules: DrawingRules): CardSettings {
  const placings = findCards(sample, given.cards);
  findTotals(sample);
  findWinner(sample, { ...given.winners, ...given.words });
  findNamedTotals(sample);
  const filler = placings[0] && writingOf(sample.rows, placings[0].columns, given).filler;
  const cards = filler ? { [filler]: "none", ...given.cards } : given.cards;
  const trial = placings.length
    ? new CardTrials(sample, placings, { ...given, cards }, rules).choose()
    : undefined;
  if (!trial) {
    checkCardless(sample);
    return {
      numbers: given.numbers ?? "ranks",
      thirdZero: given.thirdZero,
      order: given.order,
      cards: given.cards,
    };
  }
  const { columns, numbers, thirdZero, order } = trial.mapping;
  for (const [field, ids] of Object.entries(columns))
    if (!sample.isSettled(field) && !CALL_FIELDS.some((call) => call === field))
      sample.take(
        field,
        sample.all.filter(({ id }) => ids.includes(id)),
      );
  if (order && columns.deal?.length)
    sample.notes.push(message("record.note.order", { order: ORDER_WORDS[order] }));
  if (filler) sample.notes.push(message("record.note.filler", { filler: String(filler) }));
  return { numbers, thirdZero, order, cards };
}

/** What cannot be checked in any coup of a record that is read in this way. */
export function leftOutOfCoups(columns: Columns, { numbers, order }: CardSettings): LeftOut[] {
  const has = (field: string) => !!columns[field]?.length;
  if (!hasCards(columns) && has("nonce")) return [];
  if (!hasCards(columns)) {
    const hasTotals = TOTALS_FIELDS.some(has) || SIDES.every((side) => has(`${side}-total`));
    const said = has("bet-result")
      ? message("record.unchecked.onlyBetResults")
      : message("record.unchecked.noCards", { hasTotals });
    return [{ what: "draws", message: said }];
  }
  const leftOut: LeftOut[] = [];
  if (order === "as-needed" && has("deal") && !SIDES.every((side) => has(`${side}-drew`)))
    leftOut.push({ what: "draws", message: message("record.unchecked.asNeeded") });
  if (isCardCode(numbers))
    leftOut.push({
      what: "copies",
      message: message("record.unchecked.codedCards", {
        hasCourts: spellsRanks(numbers),
        table: answer({ of: "cards" }),
      }),
    });
  return leftOut;
}
