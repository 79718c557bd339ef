import * as z from "zod/mini";
import { NUMBERINGS } from "../cells/cards.js";

/** What a file may leave open about its cards, each with its choices. */
export const CARD_CHOICES = {
  numbers: NUMBERINGS,
  thirdZero: ["card", "none", "either"],
} as const;

/** The keys of a mapping that are about cards. */
export const CARD_SETTINGS = {
  numbers: z.optional(z.enum(CARD_CHOICES.numbers)),
  thirdZero: z.optional(z.enum(CARD_CHOICES.thirdZero)),
};
