import { type Card, checkRound, playCoup, type RoundCheck, type Ruleset } from "@baccarat/engine";
import { InputError, readTypedRound, type TypedRound } from "@baccarat/text";
import { mistakeIn } from "./seeds.js";

/** The online round that the flags give, if they give one. `listed` are the cards that were shown, in deal order. */
export function roundOf(
  flags: TypedRound,
  listed: readonly Card[],
  ruleset: Ruleset,
): RoundCheck | undefined {
  const { isGiven, seeds, shown, mistakes } = readTypedRound(flags);
  const [mistake] = mistakes;
  if (!isGiven && (flags.player ?? flags.banker ?? flags.winner ?? flags.scheme) !== undefined)
    throw new InputError(
      "bad-flags",
      "--player, --banker, --winner and --scheme go with --server-seed. To judge a hand as it lay, use: baccarat dispute",
    );
  if (mistake) throw mistakeIn(mistake.field, mistake.message);
  if (!seeds || listed.length === 0) return seeds && checkRound(seeds, shown, ruleset);

  const { player, banker, waiting, unused } = playCoup(listed, ruleset);
  const round = checkRound(seeds, { player, banker, winner: shown.winner }, ruleset);
  // A list does not say whose each card was, so one that is only in another order must accuse nobody.
  const ranksOf = (cards: readonly Card[]) => String(cards.map(([rank]) => rank).sort());
  const isReordered =
    round.differences.some(({ what }) => what === "cards") &&
    ranksOf(listed) === ranksOf([...(round.coup?.player ?? []), ...(round.coup?.banker ?? [])]);
  if (shown.player?.length || waiting || unused.length || isReordered)
    throw new InputError(
      "bad-flags",
      'Give the cards that were shown hand by hand, and in no list, as in: --player "9H 3D 9D" --banker "7C 8H"',
    );
  return round;
}
