import {
  type Card,
  type HandRecord,
  judgeHand,
  LIMITS,
  matchOrder,
  parseWith,
  RECORD_LIMITS,
  type Ruleset,
  spellTime,
  textSchema,
  timeSchema,
  WINNERS,
  type Winner,
} from "@baccarat/engine";
import { InputError } from "../input-error.js";
import { quote, showCard } from "../notation.js";
import { parseCards } from "./cards.js";
import { type Attempt, doubtAboutPaid, readBets, type TypedBet } from "./typed-bets.js";

export type HandField = Exclude<keyof HandRecord, "bets" | "line">;

/** One hand as a person typed it, in flags or in a form. A blank field is one that was not given. */
export type TypedHand = { readonly [Field in HandField]?: string } & { readonly bets?: readonly TypedBet[] };

export interface Mistake {
  /** With `bet`, a field of that bet. */
  readonly field: HandField | keyof TypedBet;
  readonly bet?: number;
  readonly message: string;
}

const refuse = (message: string) => new InputError("bad-hand", message);

const cardsUpTo =
  (most: number) =>
  (text: string): Card[] => {
    const cards = parseCards(text);
    if (cards.length === 0) throw refuse("Give the cards in the order that they came, as in 9H KD.");
    if (cards.length > most) throw refuse(`That is ${cards.length} cards, and the limit here is ${most}.`);
    return cards;
  };

function readWinner(text: string): Winner {
  const typed = text.toLowerCase();
  const winner = WINNERS.find((name) => name === typed || name[0] === typed);
  if (winner) return winner;
  throw refuse(`${quote(text)} is not a result. Give player, banker or tie.`);
}

function readTotal(text: string): number {
  if (/^\d$/.test(text)) return Number(text);
  throw refuse(`${quote(text)} is not a total. Give the one digit that was called, 0 to 9.`);
}

function readTime(text: string): string {
  const time = spellTime(text);
  if (parseWith(timeSchema, time).ok) return time;
  throw refuse(`${quote(text)} is not a date and time. Put the year first, as in 2026-03-01 21:05.`);
}

function readId(text: string): string {
  if (parseWith(textSchema, text).ok) return text;
  throw refuse(`An id is a text of up to ${LIMITS.textLength} characters.`);
}

function doubtAboutOrder(record: HandRecord): string | undefined {
  const { order, next, player, banker } = record;
  const missing = order ? matchOrder(record, order).missing : [];
  if (missing.length)
    return `It leaves out ${missing.map(showCard).join(" ")}. List every card of both hands, as they left the shoe.`;
  if (!order && next && Math.min(player.length, banker.length) < 2)
    return "A hand lacks one of its first two cards, so the next cards are of use only with this order.";
  return undefined;
}

/** The record that the typed fields make, or else every mistake in them. */
export function readTypedHand(
  typed: TypedHand,
  ruleset: Ruleset,
): { record?: HandRecord; mistakes: readonly Mistake[] } {
  const mistakes: Mistake[] = [];
  const attempt: Attempt = (field, bet, read) => {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      mistakes.push({ field, bet, message: error.message });
      return undefined;
    }
  };
  const given = <Value>(field: HandField, read: (text: string) => Value) => {
    const text = typed[field]?.trim();
    return text ? attempt(field, undefined, () => read(text)) : undefined;
  };
  const hand = (side: "player" | "banker") =>
    attempt(side, undefined, () => cardsUpTo(RECORD_LIMITS.cards)(typed[side] ?? "")) ?? [];
  const list = cardsUpTo(2 * RECORD_LIMITS.cards);

  const record: HandRecord = {
    player: hand("player"),
    banker: hand("banker"),
    winner: given("winner", readWinner),
    playerTotal: given("playerTotal", readTotal),
    bankerTotal: given("bankerTotal", readTotal),
    bets: readBets(typed.bets ?? [], ruleset, attempt, readId),
    order: given("order", list),
    next: given("next", list),
    exposed: given("exposed", list),
    table: given("table", readId),
    dealer: given("dealer", readId),
    shoe: given("shoe", readId),
    round: given("round", readId),
    at: given("at", readTime),
  };
  if (mistakes.length) return { mistakes };

  // What follows sets one field against another, so it waits until each can be read.
  const disorder = doubtAboutOrder(record);
  if (disorder) return { mistakes: [{ field: "order", message: disorder }] };
  for (const [bet, claim] of judgeHand(record, ruleset).claims.entries()) {
    const message = doubtAboutPaid(typed.bets?.[bet]?.paid ?? "", claim, ruleset);
    if (message) mistakes.push({ field: "paid", bet, message });
  }
  return mistakes.length ? { mistakes } : { record, mistakes };
}
