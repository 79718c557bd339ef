import {
  type BetName,
  type Card,
  type CoupEvents,
  isBuiltInBet,
  type Ruleset,
  rankOf,
  suitOf,
  type Winner,
} from "@baccarat/engine";
import { remembered } from "../remembered.js";
import { isMessage, type Message, message, type Translator } from "../translator.js";

export const sideName: (t: Translator, side: Winner) => string = remembered(
  (side) => [side],
  (t, side) => t(`side.${side}`),
);

/** The house's label for a bet, or else the catalogue's, or else its name in the rules. */
export function betCalled(bet: BetName, ruleset: Ruleset): Message | string {
  return ruleset.bets[bet]?.label ?? (isBuiltInBet(bet) ? message(`bet.${bet}`) : bet);
}

export function betName(t: Translator, bet: BetName, ruleset: Ruleset): string {
  const name = betCalled(bet, ruleset);
  return isMessage(name) ? t.say(name) : name;
}

/** `ten of diamonds`, for the ear. */
export function cardName(t: Translator, card: Card): string {
  const [rank, suit] = [rankOf(card), suitOf(card)];
  if (!rank) return t("card.tenOrCourt");
  return suit ? t("card.name", { rank: t(`rank.${rank}`), suit: t(`suit.${suit}`) }) : t(`rank.${rank}`);
}

export function bettorName(t: Translator, { seat, player }: { seat: number; player?: string }): string {
  return player ?? t("seat.name", { seat });
}

/** `table T7`, `round R-1042`: the ids that a coup has, in the order given. An extract's number in its source leads. */
export function coupIds(
  t: Translator,
  key: CoupEvents["key"],
  kinds: readonly ("table" | "round" | "dealer")[] = ["table", "round", "dealer"],
): string[] {
  const ids = kinds.flatMap((kind) => {
    const id = key[kind];
    return id ? t(`coupId.${kind}`, { id }) : [];
  });
  const { sourceCoup } = key;
  return sourceCoup ? [t("coupId.source", { sourceCoup }), ...ids] : ids;
}
