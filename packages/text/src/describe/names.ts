import { type BetName, type Card, type CoupEvents, rankOf, suitOf, type Winner } from "@baccarat/engine";
import { remembered } from "../remembered.js";
import type { Translator } from "../translator.js";

export const sideName: (t: Translator, side: Winner) => string = remembered(
  (side) => [side],
  (t, side) => t(`side.${side}`),
);

export const betName: (t: Translator, bet: BetName) => string = remembered(
  (bet) => [bet],
  (t, bet) => t(`bet.${bet}`),
);

/** `ten of diamonds`, for the ear. */
export function cardName(t: Translator, card: Card): string {
  const [rank, suit] = [rankOf(card), suitOf(card)];
  if (!rank) return t("card.tenOrCourt");
  return suit ? t("card.name", { rank: t(`rank.${rank}`), suit: t(`suit.${suit}`) }) : t(`rank.${rank}`);
}

export function bettorName(t: Translator, { seat, player }: { seat: number; player?: string }): string {
  return player ?? t("seat.name", { seat });
}

/** `table T7`, `round R-1042`: the ids that a coup has, in the order given. */
export function coupIds(
  t: Translator,
  key: CoupEvents["key"],
  kinds: readonly ("table" | "round" | "dealer")[] = ["table", "round", "dealer"],
): string[] {
  return kinds.flatMap((kind) => {
    const id = key[kind];
    return id ? t(`coupId.${kind}`, { id }) : [];
  });
}
