import { readWinner } from "./calls.js";
import { countCards, readCell } from "./cards.js";

const SIDE = String.raw`((?:player|punto|banker|banco|bank|p|b)(?![a-z])|[闲閒庄莊]家?)\s*[:=：]?`;
const STARTS_WITH_SIDE = /^\s*[pb闲閒庄莊]/i;
const BOTH_HANDS = new RegExp(`^\\s*${SIDE}(.+?)(?<![a-z])(?:vs?\\.? )?${SIDE}(.+)$`, "i");

/** Both hands inside one cell, each after its side: `P:5H 5D 9H B:JC 4D`. */
export function handsIn(text: unknown): Record<string, string> | undefined {
  if (typeof text !== "string" || text.length < 7 || text.length >= 200 || !STARTS_WITH_SIDE.test(text))
    return undefined;
  const match = BOTH_HANDS.exec(text);
  if (!match) return undefined;
  const [one, other] = [readWinner(match[1]), readWinner(match[3])];
  const [first = "", second = ""] = [match[2], match[4]].map((hand) =>
    hand?.replace(/[\s,;|/-]+$/, "").trim(),
  );
  const isHand = (hand: string) => countCards(readCell(hand)) > 1 || readCell(hand)?.cards[0]?.suit;
  return one && other && one !== other && [first, second].some(isHand)
    ? { [one]: first, [other]: second }
    : undefined;
}

const BRACKETED = /^\s*\[?\s*[[{(]([^[\]{}()]*)[\]})][\s,;|-]*[[{(]([^[\]{}()]*)[\]})]\s*\]?\s*$/;
/** From the strongest divider to the weakest, since a weaker one may stand between the cards of a hand. */
const DIVIDERS = [/\svs?\.?\s/i, /[*#~]/, "|", ";", "/", ":", /\s[-–]\s/, ",", "-", /\s+/];

/** The two hands of a cell that does not say whose they are: `{313,406},{204,104}`, `D.13,C.6;H.4,S.4`. */
export function twoHandsIn(value: unknown): readonly unknown[] | undefined {
  if (Array.isArray(value))
    return value.length === 2 && value.every((hand) => Array.isArray(hand) || countCards(readCell(hand)) > 1)
      ? value
      : undefined;
  if (typeof value !== "string" || value.length > 200) return undefined;
  const bracketed = BRACKETED.exec(value);
  if (bracketed) return bracketed.slice(1);
  const text = value.trim();
  for (const divider of DIVIDERS) {
    const hands = text.split(divider);
    if (hands.length === 2 && hands[1]) return hands;
  }
  return undefined;
}
