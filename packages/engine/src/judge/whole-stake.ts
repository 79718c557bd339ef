import type { BetName } from "../rules/bets.js";
import { isLate } from "./late.js";
import { bettorKey, type HandRecord, type RecordedBet, UNKNOWN_BET } from "./record.js";

/** Why an entry among a record's bets is no bet, so that the coup does not settle it. */
export type NoBet = "unstaked" | "repeated" | "late" | "refunded";

export function noBetOf(placed: RecordedBet, record: HandRecord): NoBet | undefined {
  if (placed.stake === 0) return "unstaked";
  if (placed.repeated) return "repeated";
  if (isLate(placed, record)) return "late";
  return placed.refunded && "refunded";
}

/** One bettor's stake on one bet, which the record gives in several parts. */
export interface WholeStake {
  readonly on: BetName;
  stake: number;
  readonly parts: RecordedBet[];
  /** Their places among the record's bets. */
  readonly places: number[];
}

/** A record's split stakes, under the place of each of their parts; none if it has none. */
export function splitStakes(record: HandRecord): Map<number, WholeStake> | undefined {
  const { bets, wholeStakes } = record;
  if (!wholeStakes || !bets || bets.length < 2) return undefined;
  const wholes = new Map<string, WholeStake>();
  let split: Map<number, WholeStake> | undefined;
  for (const [place, part] of bets.entries()) {
    if (part.on === UNKNOWN_BET || noBetOf(part, record)) continue;
    const key = bettorKey(part) + part.on;
    const whole = wholes.get(key) ?? { on: part.on, stake: 0, parts: [], places: [] };
    wholes.set(key, whole);
    whole.stake += part.stake;
    whole.parts.push(part);
    if (whole.places.push(place) === 1) continue;
    split ??= new Map();
    split.set(whole.places[0] as number, whole).set(place, whole);
  }
  return split;
}

/**
 * Shares the net of a whole stake among its parts. Each has what it would come to `alone`, and what rounding
 * the whole adds or takes goes wherever the record put it.
 */
export function shareOut(net: number, parts: readonly RecordedBet[], alone: readonly number[]): number[] {
  const sum = (nets: readonly number[]) => nets.reduce((total, one) => total + one, 0);
  const paid = parts.map((part) => part.net ?? Number.NaN);
  if (sum(paid) === net) return paid;
  let rest = net - sum(alone);
  const shares = alone.map((own, place) => {
    const more = (paid[place] as number) - own;
    if (!(more * rest > 0 && Math.abs(more) <= Math.abs(rest))) return own;
    rest -= more;
    return own + more;
  });
  const bearer = [
    paid.findIndex(Number.isNaN),
    shares.findIndex((share, place) => share !== paid[place]),
  ].find((place) => place >= 0);
  return shares.map((share, place) => (place === (bearer ?? shares.length - 1) ? share + rest : share));
}
