import { DECK, RANKS, WINNERS } from "@baccarat/engine";
import * as z from "zod/mini";
import { NUMBERINGS } from "../cells/card-codes.js";

/** What a file may leave open about its cards, each with its choices. */
export const CARD_CHOICES = {
  numbers: NUMBERINGS,
  thirdZero: ["card", "none", "either"],
  order: ["dealt", "player-first", "banker-first", "two-each", "dealt-banker-first", "as-needed"],
} as const;

export type Order = (typeof CARD_CHOICES.order)[number];

/** The keys of a mapping that are about cards and winners. */
export const CARD_SETTINGS = {
  numbers: z.optional(z.enum(CARD_CHOICES.numbers)),
  thirdZero: z.optional(z.enum(CARD_CHOICES.thirdZero)),
  order: z.optional(z.enum(CARD_CHOICES.order)),
  cards: z.optional(
    z.record(z.string(), z.enum([...DECK, ...RANKS.map((rank) => `${rank}?`), "0?", "none"])),
  ),
  // Apart from `words`, since a file may number its winners in one way and its bets in another.
  winners: z.optional(z.record(z.string(), z.enum([...WINNERS, "none"]))),
};
