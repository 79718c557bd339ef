import { cardSchema, type HandRecord, type Ruleset, WINNERS } from "@baccarat/engine";
import { InputError, message, quote } from "@baccarat/text";
import type { FairnessTrial } from "../trial.js";
import { OnlineRounds } from "./online-rounds.js";
import type { Feed } from "./source.js";

const areCards = (cards: unknown) =>
  Array.isArray(cards) && cards.every((card) => cardSchema.safeParse(card).success);

/** The first field that the tests could not use. One bad number would spoil every sum, and so hide a flag. */
function faultyField(hand: HandRecord): keyof HandRecord | undefined {
  const isTotal = (total = 0) => Number.isInteger(total) && total >= 0 && total <= 9;
  if (!areCards(hand?.player)) return "player";
  if (!areCards(hand.banker)) return "banker";
  if (hand.winner != null && !WINNERS.includes(hand.winner)) return "winner";
  if (!isTotal(hand.playerTotal)) return "playerTotal";
  if (!isTotal(hand.bankerTotal)) return "bankerTotal";
  const { bets = [] } = hand;
  const areBets =
    Array.isArray(bets) &&
    bets.every((bet) => typeof bet?.on === "string" && Number.isSafeInteger(bet.stake) && bet.stake >= 0);
  return areBets ? undefined : "bets";
}

/** Feeds hands that a program holds. Each is one coup. */
export function* feedHands(
  trial: FairnessTrial,
  file: string,
  hands: Iterable<HandRecord>,
  ruleset: Ruleset,
): Feed {
  const online = new OnlineRounds();
  let coup = 0;
  for (const hand of hands) {
    coup++;
    const field = faultyField(hand);
    if (field)
      throw new InputError(
        "bad-input",
        message("fairness.badHand", { coup, field, value: quote(hand?.[field]) }),
      );
    // A program's void coup, as `replayLog` gives it, has a winner of null.
    trial.add(online.take(hand, ruleset), ruleset, {
      file,
      coup,
      line: hand.line,
      isVoid: hand.winner === null,
      isWhole: true,
    });
    yield;
  }
  return {
    file,
    coups: coup,
    ruleset,
    format: message("fairness.format.hands"),
    notes: online.notes,
    leftOut: [],
  };
}
