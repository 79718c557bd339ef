import { countCards, readCell } from "../cells/cards.js";
import type { Fields } from "../cells/values.js";
import { handNamed, nameOf } from "./column-name.js";
import { sameName } from "./mapping.js";

/** Whether fields hold a hand or the remains of one. */
export function showsHand(fields: Fields, mapped: readonly string[]): "whole" | "part" | undefined {
  const cards = { player: 0, banker: 0, deal: 0, unnamed: 0 };
  const named = new Set<string>();
  for (const [column, value] of fields) {
    if (mapped.some((name) => sameName(name, column))) return "whole";
    if (typeof value === "string" && /^(burn|shuffl)/i.test(value)) named.add("burn");
    const [hand, name, count] = [handNamed(column), nameOf(column), countCards(readCell(value))];
    if (hand && (count > 1 || name.place !== undefined)) cards[hand] += count;
    else if (
      !hand &&
      count > 1 &&
      count < 4 &&
      !name.has("other") &&
      (Array.isArray(value) || readCell(value)?.cards[0]?.suit)
    )
      cards.unnamed++;
    if (hand && (name.says("card", "hand") || Array.isArray(value)) && !name.has("total", "value", "id"))
      named.add(hand);
  }
  const isDeal = cards.deal >= 4 && cards.deal <= 8 && !named.has("burn");
  if ((cards.player > 1 && cards.banker > 1) || isDeal || cards.unnamed > 1) return "whole";
  return cards.player > 1 || cards.banker > 1 || (named.has("player") && named.has("banker"))
    ? "part"
    : undefined;
}

/** Whether these are the names of a coup's columns. */
export function namesCoup(names: readonly string[]): boolean {
  const hands = names.map(handNamed);
  const hasDeal = names.some((name, index) => hands[index] === "deal" && nameOf(name).isKnown);
  return hasDeal || (hands.includes("player") && hands.includes("banker"));
}
