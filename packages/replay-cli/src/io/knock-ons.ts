import type { Ending, Ruleset, VerifyOptions } from "@baccarat/engine";
import { type KnockOn, KnockOns, requireMisdeal } from "@baccarat/regression";
import { eachCoup } from "./coups.js";

/** Hands `visit` what would have followed each misdeal of a log file, or only the misdeal in `coup`. */
export async function eachKnockOn(
  file: string,
  coup: number | undefined,
  options: VerifyOptions,
  visit: (knockOn: KnockOn, ruleset: Ruleset) => void | Promise<void>,
  lines?: Iterable<string>,
): Promise<Ending> {
  const knockOns = new KnockOns(coup);
  const ending = await eachCoup(
    file,
    coup === undefined ? undefined : { from: coup },
    options,
    async (coupEvents) => {
      if (coupEvents.key.coup === coup) requireMisdeal(coupEvents);
      for (const knockOn of knockOns.add(coupEvents)) await visit(knockOn, coupEvents.ruleset);
    },
    lines,
  );
  for (const knockOn of knockOns.end()) await visit(knockOn, ending.ruleset);
  return ending;
}
