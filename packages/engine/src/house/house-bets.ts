import { isBuiltInBet, splitLines, usualOffer, type WrittenLine } from "../rules/bets.js";
import type { Pay } from "../rules/lines.js";
import type { Offers } from "../rules/offer.js";
import { isTree, patch, type Tree } from "./patch.js";

/** A change to a bet, or a new one. */
export interface BetChanges {
  /** One number sets the bet's `win` line. */
  readonly pays?: number | Readonly<Record<string, Pay | null>>;
  readonly min?: number | null;
  readonly max?: number | null;
  readonly label?: string | null;
  /** Other names, by which records and people may call it. */
  readonly aliases?: readonly string[] | null;
  /** They define the bet anew. The first that holds decides it; with none, it loses. */
  readonly lines?: readonly WrittenLine[];
}

/** `Tiger Tie` and `tiger_tie` are `tiger-tie`. */
export const slugOf = (name: string): string =>
  name
    .trim()
    .toLowerCase()
    .replace(/[\s_]+/g, "-");

const lowered = (value: unknown) => (typeof value === "string" ? value.trim().toLowerCase() : value);
const eachOf = (given: unknown, tidy: (one: unknown) => unknown) =>
  Array.isArray(given) ? given.map(tidy) : tidy(given);
const mapTree = (tree: unknown, map: (key: string, value: unknown) => [string, unknown]) =>
  isTree(tree) ? Object.fromEntries(Object.entries(tree).map(([key, value]) => map(key, value))) : tree;

function tidyLine({ name, pays, when, ...rest }: Tree): WrittenLine {
  const tidyCondition = (condition: unknown) =>
    mapTree(condition, (fact, values) => [fact, eachOf(values, lowered)]);
  const slug = typeof name === "string" ? slugOf(name) : name;
  return { ...rest, name: slug, pays: lowered(pays), when: eachOf(when, tidyCondition) } as WrittenLine;
}

/** One bet as a ruleset holds it. What is misshapen passes through, for the schema to name. */
function changedOffer(bet: string, offered: unknown, { lines, pays, ...rest }: Tree): unknown {
  const usual = offered ?? (isBuiltInBet(bet) ? usualOffer(bet) : { pays: {} });
  const isDefined = Array.isArray(lines) && lines.every(isTree);
  const base = {
    ...usual,
    ...(isDefined ? splitLines(lines.map(tidyLine)) : lines !== undefined && { lines }),
  };
  const table = typeof pays === "number" ? { win: pays } : mapTree(pays, (line, pay) => [slugOf(line), pay]);
  const offer = patch(base, { ...rest, pays: table }) as Tree;
  const isKept = (line: unknown) => !isTree(table) || !isTree(line) || table[line.name as string] !== null;
  return Array.isArray(offer.lines) ? { ...offer, lines: offer.lines.filter(isKept) } : offer;
}

/** The bets on offer after a house's changes. */
export function changedBets(offered: Offers, changes: Tree): Tree {
  const bets = new Map<string, unknown>(Object.entries(offered));
  for (const [key, change] of Object.entries(changes)) {
    const bet = slugOf(key);
    if (change === null && isBuiltInBet(bet)) bets.delete(bet);
    else if (change === null) bets.set(bet, { pays: {} });
    else if (isTree(change)) bets.set(bet, changedOffer(bet, bets.get(bet), change));
    else if (change !== undefined) bets.set(bet, change);
  }
  return Object.fromEntries(bets);
}

/** The bets of a whole ruleset. Each is taken as it stands, unless it is written as house rules write one. */
export function wholeBets(given: Tree): Tree {
  const isHeldForm = (offer: unknown) =>
    isTree(offer) &&
    isTree(offer.pays) &&
    ![offer.lines].flat().some((line) => isTree(line) && "pays" in line);
  const start = (bet: string) => ({ ...(isBuiltInBet(bet) && usualOffer(bet)), pays: {} });
  const held = Object.keys(given).filter((key) => isHeldForm(given[key]));
  return changedBets(Object.fromEntries(held.map(slugOf).map((bet) => [bet, start(bet)])), given);
}
