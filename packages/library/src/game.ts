import * as engine from "@baccarat/engine";
import * as text from "@baccarat/text";
import type { WithBuiltIn } from "./bet-names.js";
import { withMessages } from "./errors.js";

/** A decision and its reason. */
export function describeDecision(decision: engine.Decision): string {
  return text.describeDecision(text.english, decision);
}

/** Judges one coup that was dealt elsewhere: its findings, its remedy, and what is owed. */
export function judgeHand(
  record: Omit<engine.HandRecord, "bets"> & { readonly bets?: readonly WithBuiltIn<engine.RecordedBet>[] },
  ruleset: engine.Ruleset,
): text.WordedJudgement {
  return text.wordJudgement(text.english, withMessages(engine.judgeHand)(record, ruleset), ruleset);
}

/** Checks an online round's commitment, derives its coup, and compares that with whatever was shown. */
export function checkRound(
  seeds: engine.RoundSeeds & { readonly serverSeed: string; readonly clientSeed: string },
  shown: engine.Shown = {},
  rules?: engine.Rules,
): text.WordedRound {
  const check = withMessages(() => {
    // Without one, nothing would be checked, and the round would seem to hold.
    for (const seed of [seeds.serverSeed, seeds.clientSeed]) engine.soundSeed(seed);
    return engine.checkRound(seeds, shown, engine.resolveRules(rules));
  });
  return text.wordRound(text.english, check());
}

export interface BetOdds extends Omit<engine.BetOdds, "lines"> {
  readonly lines: readonly (engine.LineOdds & { readonly when: string })[];
}

/** Counts are of ordered deals of six cards from the shoe. */
export interface Odds extends Omit<engine.Odds, "bets"> {
  readonly bets: readonly BetOdds[];
}

/** The exact odds of the next coup, from the ruleset's decks less the cards given. */
export const exactOdds: (ruleset: engine.Ruleset, without?: readonly engine.Card[]) => Odds = withMessages(
  (ruleset, without) => {
    const odds = engine.exactOdds(ruleset, without);
    const bets = odds.bets.map((priced) => ({
      ...priced,
      lines: priced.lines.map((line) => ({
        ...line,
        when: text.describeWhen(text.english, priced.bet, line.name, ruleset) as string,
      })),
    }));
    return { ...odds, bets };
  },
);

/** What to call a bet: the house's label, or else ours. It can be users' text, so whoever shows it must escape it. */
export function betLabel(bet: string, ruleset: engine.Ruleset): string {
  return text.betName(text.english, bet, ruleset);
}

export const removalEffects: typeof engine.removalEffects = withMessages(engine.removalEffects);
export const chancesOf: typeof engine.chancesOf = withMessages(engine.chancesOf);
export const createSigner: typeof engine.createSigner = withMessages(engine.createSigner);
export const resolveRules: typeof engine.resolveRules = withMessages(engine.resolveRules);
