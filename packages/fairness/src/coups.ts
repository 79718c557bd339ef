import { type Card, type HandRecord, RECORD_LIMITS, type RecordedBet, SIDES } from "@baccarat/engine";
import type { Place } from "./report.js";
import type { Pricing } from "./stakes/pricing.js";

/** Where an entry is in its file, and what its reader knows of it. */
export interface EntryPlace extends Pick<Place, "file" | "coup" | "line"> {
  /** Its cards count, and its result and bets do not. */
  readonly isVoid?: boolean;
  /** It is certainly one whole coup, as in a log. */
  readonly isWhole?: boolean;
}

export interface Coup {
  readonly record: HandRecord;
  readonly pricing: Pricing;
  readonly place: Place;
  readonly isVoid: boolean;
  /** It may be only another row of the coup before. */
  readonly isDoubtful: boolean;
  /** The coup is counted already, and only these bets on it are new. */
  readonly isSeen: boolean;
}

const isSameCards = (one: readonly Card[], other: readonly Card[]) =>
  one.length === other.length && one.every((card, place) => card === other[place]);
const isSameBettor = (one: RecordedBet, other: RecordedBet) =>
  one.seat === other.seat && one.player === other.player;

/** Whether two neighbouring entries are rows of one hand: the same cards, with no sign of having been dealt twice. */
export function isSameHand(first: HandRecord, next: HandRecord): boolean {
  if (next.cardless)
    return (
      next.round !== undefined &&
      next.round === first.round &&
      next.winner === first.winner &&
      next.shoe === first.shoe
    );
  if (!SIDES.every((hand) => isSameCards(first[hand], next[hand]))) return false;
  if ((first.bets?.length ?? 0) >= RECORD_LIMITS.bets) return false;
  const [earlier = [], later = []] = [first.bets, next.bets];
  if (first.round === next.round) return next.round !== undefined || later.length > 0;
  // What was read as the round may be each bet's own id.
  return (
    later.length > 0 &&
    !later.some((bet) => earlier.some((one) => isSameBettor(one, bet) && one.on === bet.on))
  );
}

/** Bets on one coup are placed within this many milliseconds. */
const BETTING_TIME = 60_000;

/**
 * Whether a row with no cards may be one more bet on the coup before it. Its round may be the bet's own id, unless
 * its file `sharesRounds` among bets. This looks at the bets and never at the result, so that leaving such rows
 * out biases nothing.
 */
export function mayShareCoup(
  before: HandRecord | undefined,
  { cardless, round, at, bets = [] }: HandRecord,
  sharesRounds: boolean,
): boolean {
  const [first] = bets;
  if (!cardless || (round !== undefined && sharesRounds) || !first || !before?.bets?.length) return false;
  const both = [...before.bets, ...bets];
  const hasSideBet = both.some((bet) => !SIDES.some((side) => side === bet.on));
  const isOneBetAgain = round !== undefined && both.every((bet) => bet.on === first.on);
  if (both.every((bet) => isSameBettor(bet, first)) && (!hasSideBet || isOneBetAgain)) return false;
  return !(at && before.at && Math.abs(Date.parse(at) - Date.parse(before.at)) > BETTING_TIME);
}
