import { SIDES } from "@baccarat/engine";
import { twoHandsIn } from "../cells/both-hands.js";
import { readBothTotals } from "../cells/both-totals.js";
import { isBetResult, readBetResult, readTotal, readWinner } from "../cells/calls.js";
import { countCards, readCell } from "../cells/cards.js";
import type { Fields } from "../cells/values.js";
import { handNamed, type Name, nameOf } from "./column-name.js";
import { type Mapping, sameName } from "./mapping.js";

const isMapped = (column: string, mapped: readonly string[]) => mapped.some((name) => sameName(name, column));

/** The names that a mapping gives for totals and winners, or for the nonces that decide them. */
export const mappedResultColumns = ({ columns }: Mapping): string[] =>
  Object.entries(columns).flatMap(([field, names]) =>
    /^winner|^totals|-total$|^nonce/.test(field) ? names : [],
  );

/** Whether a value could be all the cards of a coup: two hands of two or three, or a list of four to six. */
export function isWholeDeal(value: unknown): boolean {
  const counts = twoHandsIn(value)?.map((hand) => countCards(readCell(hand)));
  if (counts?.every((count) => count === 2 || count === 3)) return true;
  const count = countCards(readCell(value));
  return count >= 4 && count <= 6;
}

/** Whether a column's name leaves room for all the cards of a coup, as `gameResult` does. */
export const mayNameDeal = (name: Name): boolean =>
  !name.isMoney &&
  !name.side &&
  !name.has("other", "pair", "person", "seat", "date", "time", "deck", "total") &&
  (!name.says("id", "table", "shoe") || name.place !== undefined);

function showsCards(fields: Fields, mapped: readonly string[]): "whole" | "part" | undefined {
  const cards = { player: 0, banker: 0, deal: 0, unnamed: 0 };
  const named = new Set<string>();
  for (const [column, value] of fields) {
    if (isMapped(column, mapped)) return "whole";
    if (typeof value === "string" && /^(burn|shuffl)/i.test(value)) named.add("burn");
    const [hand, name, cell] = [handNamed(column), nameOf(column), readCell(value)];
    const isNamed =
      hand && !name.has("total", "value", "id") && (name.says("card", "hand") || Array.isArray(value));
    // Cards in a code of the file's own are still a list under a side's name.
    const isCoded = isNamed && !cell && Array.isArray(value) && value.length <= 3;
    const count = isCoded ? value.length : countCards(cell);
    if (hand && (count > 1 || name.place !== undefined)) cards[hand] += count;
    else if (
      !hand &&
      count > 1 &&
      count < 4 &&
      !name.has("other") &&
      (Array.isArray(value) || cell?.cards[0]?.suit)
    )
      cards.unnamed++;
    if (
      (hand === "deal" || name.says("result", "hand") || cell?.cards[0]?.suit) &&
      mayNameDeal(name) &&
      isWholeDeal(value)
    )
      named.add("both");
    if (isNamed) named.add(hand);
  }
  const isDeal = ((cards.deal >= 4 && cards.deal <= 8) || named.has("both")) && !named.has("burn");
  if ((cards.player > 1 && cards.banker > 1) || isDeal || cards.unnamed > 1) return "whole";
  return cards.player > 1 || cards.banker > 1 || (named.has("player") && named.has("banker"))
    ? "part"
    : undefined;
}

const saysTotal = (name: Name) =>
  !name.isMoney && !name.has("other", "pair", "win") && name.says("total", "value", "result");
export const saysWinner = (name: Name): boolean =>
  name.has("winner", "result", "win") &&
  !name.isMoney &&
  !name.has("other", "pair") &&
  name.place === undefined;

function showsResult(fields: Fields, mapped: readonly string[]): boolean {
  const sides = new Set<string>();
  for (const [column, value] of fields) {
    const name = nameOf(column);
    if (isMapped(column, mapped) || (saysTotal(name) && readBothTotals(value))) return true;
    if (name.says("result") && isBetResult(value) && readBetResult(value)) return true;
    const isCode = name.only("winner", "result", "game", "round", "id") && /^\d$/.test(String(value));
    if (saysWinner(name) && (isCode || readWinner(value))) return true;
    const isTotal = (saysTotal(name) || name.only("player", "banker")) && (readTotal(value) ?? 10) < 10;
    if (name.side && (isTotal || (saysWinner(name) && typeof value === "boolean"))) sides.add(name.side);
  }
  return sides.size === SIDES.length;
}

/** Whether fields hold a coup's cards, the remains of them, or else only its totals or its winner. */
export function showsHand(
  fields: Fields,
  mapped: readonly string[],
  mappedResults?: readonly string[],
): "whole" | "part" | "result" | undefined {
  return (
    showsCards(fields, mapped) ?? (mappedResults && showsResult(fields, mappedResults) ? "result" : undefined)
  );
}

/** Whether these are the names of the columns of a coup's cards, or of both its sides. */
export function namesCoup(names: readonly string[]): boolean {
  const hands = names.map(handNamed);
  const hasDeal = names.some((name, index) => hands[index] === "deal" && nameOf(name).isKnown);
  return hasDeal || (hands.includes("player") && hands.includes("banker"));
}

/** Whether one of these names is of a column for a coup's result. `Banker wins` is a result, and not such a name. */
export function namesResult(names: readonly string[], mappedResults: readonly string[] = []): boolean {
  const flags = names.map(nameOf).filter((name) => saysWinner(name) && name.side);
  return (
    new Set(flags.map(({ side }) => side)).size === SIDES.length ||
    names.some((column) => {
      const name = nameOf(column);
      const isResult =
        (saysWinner(name) && name.has("winner", "result")) ||
        (name.only("total", "final", "game") && /score/i.test(column));
      return isMapped(column, mappedResults) || (isResult && !readWinner(column));
    })
  );
}
