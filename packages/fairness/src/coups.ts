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

/**
 * Whether a row with no cards and no round may be one more bet on the coup before it. This looks at the bets
 * and never at the result, so that leaving such rows out biases nothing.
 */
export function mayShareCoup(
  before: HandRecord | undefined,
  { cardless, round, bets = [] }: HandRecord,
): boolean {
  const [first] = bets;
  if (!cardless || round !== undefined || !first || !before?.bets?.length) return false;
  return [...before.bets, ...bets].some(
    (bet) => !isSameBettor(bet, first) || !SIDES.some((side) => side === bet.on),
  );
}

/** Coups that two files both hold, as overlapping exports do. Only a time tells them from a shoe that was dealt twice. */
export class Overlaps {
  /** By a number made of the coup's time and its other marks: the first file that had it. */
  readonly #files = new Map<number, string | undefined>();

  has({ at, table, round, winner, player, banker }: HandRecord, file: string | undefined): boolean {
    if (at === undefined) return false;
    const marks = `${at} ${table} ${round} ${winner} ${player} ${banker}`;
    let key = 0;
    for (let place = 0; place < marks.length; place++)
      key = (key * 127 + marks.charCodeAt(place)) % (2 ** 45 - 55);
    if (!this.#files.has(key)) this.#files.set(key, file);
    return this.#files.get(key) !== file;
  }
}
