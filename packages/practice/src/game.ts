import {
  type Bet,
  type BetName,
  betOf,
  type Command,
  LIMITS,
  limitsOf,
  offeredBets,
  type Ruleset,
  type Seat,
  stakedBy,
  type TableState,
} from "@baccarat/engine";
import { describeRefusal, english, InputError, showAmount } from "@baccarat/text";

/** Milliseconds between the steps of a deal. At `step`, each one is asked for. */
export const PACES = { step: Infinity, slow: 1_500, normal: 650, instant: 0 } as const;
export type Pace = keyof typeof PACES;

/** One major unit or, at a table with a minimum, the power of ten at or under it. */
function smallestChip(ruleset: Ruleset): number {
  const { min } = limitsOf(ruleset, offeredBets(ruleset)[0] as BetName);
  return 10 ** (min > 1 ? String(min).length - 1 : ruleset.minorDigits);
}

export function chipsFor(ruleset: Ruleset): number[] {
  return [1, 5, 25, 100, 500].map((times) => times * smallestChip(ruleset));
}

/** The play money that a seat starts with. */
export function playMoney(ruleset: Ruleset): number {
  return 1_000 * smallestChip(ruleset);
}

/** What a seat owns, counting its stakes on the table. */
export function worthOf(state: TableState, occupant: Seat): number {
  return occupant.balance + stakedBy(state, occupant.seat);
}

export function isBroke(state: TableState, occupant: Seat): boolean {
  const { ruleset } = state;
  const cheapest = Math.min(...offeredBets(ruleset).map((on) => limitsOf(ruleset, on).min));
  return !occupant.credit && worthOf(state, occupant) < Math.max(cheapest, smallestChip(ruleset));
}

/** The commands that make a seat's whole stake on a bet this much. A change that would fail leaves the bet standing. */
export function changeStake(state: TableState, { seat, on, stake }: Bet): Command[] {
  const placed = betOf(state, seat, on)?.stake ?? 0;
  if (stake === placed) return [];
  if (stake > placed) return [{ type: "bet", seat, on, stake: stake - placed }];
  const withdraw: Command = { type: "withdraw", seat, on };
  if (stake === 0) return [withdraw];
  const bet: Command = { type: "bet", seat, on, stake };
  if (stake >= limitsOf(state.ruleset, on).min) return [withdraw, bet];
  throw new InputError(
    "below-minimum",
    describeRefusal(english, { code: "below-minimum", command: bet }, state.ruleset),
  );
}

export function withdrawAll(state: TableState, seat: number): Command[] {
  return state.bets.filter((bet) => bet.seat === seat).map(({ on }) => ({ type: "withdraw", seat, on }));
}

/** Money reaches a table only with someone who sits down, so the seat is left and taken again. The log shows both. */
export function addMoney(state: TableState, occupant: Seat, amount: number): Command[] {
  const { seat, player, credit } = occupant;
  if (credit) throw new InputError("on-credit", `Seat ${seat} plays on credit, and needs no money.`);
  const bankroll = Math.min(Math.max(0, worthOf(state, occupant)) + amount, LIMITS.balance);
  return [
    { type: "leave", seat },
    { type: "join", seat, player: player ?? undefined, bankroll },
  ];
}

/** What a bet pays, in a few words. */
export function showOdds(ruleset: Ruleset, on: BetName): string {
  const pays = ruleset.bets[on]?.pays ?? {};
  const odds = Object.values(pays).filter((pay) => pay !== "push");
  if (odds.length === 0) return "only pushes";
  return `${new Set(odds).size > 1 ? "up to " : ""}${Math.max(...odds)} to 1`;
}

/** Limits in a few words, or none where there are none. */
export function showLimits({ min, max }: Ruleset["limits"], ruleset: Ruleset): string {
  const bounds = [min && `from ${showAmount(min, ruleset)}`, max && `up to ${showAmount(max, ruleset)}`];
  return bounds.filter(Boolean).join(" ");
}

export function seatName({ seat, player }: Seat): string {
  return player ? `${player} (seat ${seat})` : `Seat ${seat}`;
}
