import { type RoundSeeds, type Shown, SIDES, type Side } from "@baccarat/engine";
import { InputError } from "../input-error.js";
import { quote } from "../notation.js";
import { type Message, message } from "../translator.js";
import { readCalledWinner } from "./calls.js";
import { parseCards } from "./cards.js";
import { readTypedSeeds, type SeedField } from "./typed-seeds.js";

export type RoundField = SeedField | Side | "winner";
export type TypedRound = { readonly [Field in RoundField]?: string };

export interface ReadRound {
  /** Whether any seed, nonce or commitment is given. */
  readonly isGiven: boolean;
  /** None while there are mistakes. */
  readonly seeds?: RoundSeeds;
  readonly shown: Shown;
  readonly mistakes: readonly { readonly field: RoundField; readonly message: Message }[];
}

/** An online round's seeds, with both hands, the winner or nothing of what the player was shown. */
export function readTypedRound(typed: TypedRound): ReadRound {
  const { isGiven, seeds, mistakes: inSeeds } = readTypedSeeds(typed);
  const mistakes: ReadRound["mistakes"][number][] = [...inSeeds];
  const hasCards = SIDES.some((side) => typed[side]?.trim());
  const [player, banker] = SIDES.map((field) => {
    try {
      const cards = parseCards(typed[field] ?? "");
      if (hasCards && cards.length === 0) mistakes.push({ field, message: message("typed.bothHands") });
      return cards;
    } catch (error) {
      if (!(error instanceof InputError && error.wording)) throw error;
      mistakes.push({ field, message: error.wording });
      return [];
    }
  });
  const called = typed.winner?.trim();
  const winner = called ? readCalledWinner(called) : undefined;
  if (called && !winner)
    mistakes.push({ field: "winner", message: message("typed.notAWinner", { text: quote(called) }) });
  return { isGiven, seeds: mistakes.length ? undefined : seeds, shown: { player, banker, winner }, mistakes };
}
