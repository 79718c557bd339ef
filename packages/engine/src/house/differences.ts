import { linesOf } from "../rules/offer.js";
import { offeredBets, type Ruleset } from "../rules/ruleset.js";
import { isTree } from "./patch.js";

/** A ruleset without its names or its bets', and with each bet's lines as they are tried. */
function substanceOf(ruleset: Ruleset): unknown {
  const bets = offeredBets(ruleset).map((bet) => {
    const lines = JSON.stringify(linesOf(ruleset.bets, bet));
    return [bet, { ...ruleset.bets[bet], label: undefined, aliases: undefined, lines }];
  });
  return { ...ruleset, name: undefined, bets: Object.fromEntries(bets) };
}

/** The keys, such as `bets.tie.pays.win`, on which two rulesets differ. What things are called is not compared. */
export function rulesetDifferences(one: Ruleset, other: Ruleset): string[] {
  const walk = (left: unknown, right: unknown, path: string[]): string[] => {
    if (!isTree(left) || !isTree(right)) return left === right ? [] : [path.join(".")];
    return Object.keys({ ...left, ...right }).flatMap((key) => walk(left[key], right[key], [...path, key]));
  };
  return walk(substanceOf(one), substanceOf(other), []);
}
