import { LIMITS, limitsOf, type Ruleset } from "@baccarat/engine";
import { payLineOf } from "../pay-lines.js";
import { type Case, type CaseBet, caseBet } from "./case.js";
import { priceOf } from "./price.js";
import { broadStakes, tellingStakes } from "./stakes.js";

/** So many lines get the broad stakes too, those that need rounding first. Each costs some 300 cases. */
const MOST_BROAD = 64;

const totalOf = (bets: readonly CaseBet[]) => bets.reduce((sum, { stake }) => sum + stake, 0);

/** By winning line, the stakes that are yet to be tried on it. */
type Untried = Map<string, number[]>;

function untriedOf(ruleset: Ruleset, cases: readonly Case[], stakesFor: typeof tellingStakes): Untried {
  // All of a question's stakes together stay within what one seat may bet.
  const others = cases.reduce((most, { bets }) => Math.max(most, totalOf(bets)), 0);
  const found = new Map<string, number[]>();
  const untried: Untried = new Map();
  for (const { on, line } of cases.flatMap(({ bets }) => bets)) {
    const price = untried.has(payLineOf(on, line)) ? undefined : priceOf(ruleset, on, line);
    if (!price) continue;
    const { min, max } = limitsOf(ruleset, on);
    const limits = { min, max: Math.max(min, Math.min(max, LIMITS.stake - others)) };
    const key = JSON.stringify([price, limits]);
    const stakes = found.get(key) ?? stakesFor(price, limits);
    found.set(key, stakes);
    untried.set(payLineOf(on, line), [...stakes]);
  }
  return untried;
}

function withStake(ruleset: Ruleset, made: Case, changed: CaseBet, stake: number): Case {
  const { on } = changed;
  const bet = caseBet(ruleset, on, stake, made.played);
  return { ...made, bets: made.bets.map((other) => (other.on === on ? bet : other)) };
}

/** The same cases, with as many of each line's telling stakes as they have room for. */
export function withTellingStakes(ruleset: Ruleset, cases: readonly Case[]): Case[] {
  const untried = untriedOf(ruleset, cases, tellingStakes);
  return cases.map((made) =>
    made.bets.reduce((staked, bet) => {
      const stakes = untried.get(payLineOf(bet.on, bet.line));
      const stake = stakes?.[0];
      if (!stake || totalOf(staked.bets) - bet.stake + stake > LIMITS.stake) return staked;
      stakes.shift();
      return withStake(ruleset, staked, bet, stake);
    }, made),
  );
}

/**
 * Each winning line's first case again, once for every stake worth trying on it. The largest stakes come last, so
 * that a program that breaks down on them has answered all else.
 */
export function stakeCases(ruleset: Ruleset, cases: readonly Case[]): Case[] {
  const untried = untriedOf(ruleset, cases, tellingStakes);
  const broad = [...untriedOf(ruleset, cases, broadStakes)].sort(
    ([, one], [, other]) => other.length - one.length,
  );
  for (const [line, stakes] of broad.slice(0, MOST_BROAD))
    untried.set(line, [...new Set([...(untried.get(line) ?? []), ...stakes])]);
  return cases
    .flatMap((made) =>
      made.bets.flatMap((bet) =>
        (untried.get(payLineOf(bet.on, bet.line))?.splice(0) ?? []).map((stake) => ({ made, bet, stake })),
      ),
    )
    .sort((one, other) => one.stake - other.stake)
    .map(({ made, bet, stake }) => withStake(ruleset, made, bet, stake));
}
