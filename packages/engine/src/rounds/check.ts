import { type PlayedCoup, playCoup } from "../coup/play.js";
import type { DrawingRules } from "../coup/turn.js";
import { SCHEMES } from "./schemes.js";
import { commitsTo, isPadded, type RoundSeeds, type SoundSeeds, soundSeeds } from "./seeds.js";
import { differencesFrom, kindOfShown, type RoundDifference, type Shown, type ShownKind } from "./shown.js";

/** A slip in copying the seeds, which would account for what does not fit. */
export type Slip =
  | { readonly code: "spaces" | "capitals" | "seeds-swapped" | "hash-swapped" | "hash-as-seed" }
  | { readonly code: "nonce"; readonly nonce: number };

export interface RoundCheck {
  readonly seeds: SoundSeeds;
  /** It is `unchecked` without the commitment or without the server seed. */
  readonly commitment: "holds" | "differs" | "unchecked";
  /** What the seeds give; null while one of them is not known. */
  readonly coup: PlayedCoup | null;
  readonly shown: ShownKind;
  readonly differences: readonly RoundDifference[];
  readonly slip?: Slip;
}

function derive(
  { scheme, serverSeed, clientSeed, nonce }: SoundSeeds,
  rules: DrawingRules,
): PlayedCoup | null {
  if (serverSeed === undefined || clientSeed === undefined) return null;
  return { ...playCoup(SCHEMES[scheme].cards(serverSeed, clientSeed, nonce), rules), unused: [] };
}

/** What the seeds would be without each slip, the likeliest first. */
function* mended(seeds: SoundSeeds): Generator<[Slip, SoundSeeds]> {
  const { serverSeed, clientSeed, nonce } = seeds;
  for (const [code, mend] of [
    ["spaces", (seed?: string) => seed?.trim()],
    ["capitals", (seed?: string) => seed?.toLowerCase()],
  ] as const) {
    const [server, client] = [mend(serverSeed), mend(clientSeed)];
    if (server !== serverSeed) yield [{ code }, { ...seeds, serverSeed: server }];
    if (client !== clientSeed) yield [{ code }, { ...seeds, clientSeed: client }];
    if (server !== serverSeed && client !== clientSeed)
      yield [{ code }, { ...seeds, serverSeed: server, clientSeed: client }];
  }
  yield [{ code: "seeds-swapped" }, { ...seeds, serverSeed: clientSeed, clientSeed: serverSeed }];
  for (const near of nonce ? [nonce - 1, nonce + 1] : [1])
    yield [
      { code: "nonce", nonce: near },
      { ...seeds, nonce: near },
    ];
}

function commitmentOf({ scheme, serverSeed, commitment }: SoundSeeds): RoundCheck["commitment"] {
  if (serverSeed === undefined || commitment === undefined) return "unchecked";
  return commitsTo(commitment, serverSeed, scheme) ? "holds" : "differs";
}

function slipInCommitment(seeds: SoundSeeds): Slip | undefined {
  const { scheme, serverSeed = "", commitment = "" } = seeds;
  if (serverSeed.trim().toLowerCase() === commitment) return { code: "hash-as-seed" };
  if (commitsTo(serverSeed, commitment, scheme)) return { code: "hash-swapped" };
  return [...mended(seeds)].find(([, other]) => commitmentOf(other) === "holds")?.[0];
}

function slipInCards(seeds: SoundSeeds, shown: Shown, rules: DrawingRules): Slip | undefined {
  // Any other seeds give the same winner as often as not, so a result alone shows only what is suspect already.
  const isTelling = kindOfShown(shown) !== "result";
  for (const [slip, other] of mended(seeds)) {
    if ((!isTelling && slip.code !== "spaces") || commitmentOf(other) === "differs") continue;
    if (differencesFrom(derive(other, rules) as PlayedCoup, shown).length === 0) return slip;
  }
  return undefined;
}

/** Checks an online round's commitment, derives its coup, and compares that with what the player was shown. */
export function checkRound(given: RoundSeeds, shown: Shown, rules: DrawingRules): RoundCheck {
  const seeds = soundSeeds(given);
  const [commitment, coup] = [commitmentOf(seeds), derive(seeds, rules)];
  const differences = coup ? differencesFrom(coup, shown) : [];
  const slip =
    commitment === "differs"
      ? slipInCommitment(seeds)
      : differences.length
        ? slipInCards(seeds, shown, rules)
        : undefined;
  return { seeds, commitment, coup, shown: kindOfShown(shown), differences, slip };
}

/** Whether nothing was found against a round. Its gaps say what could not be checked. */
export const roundHolds = ({ commitment, differences }: RoundCheck): boolean =>
  commitment !== "differs" && differences.length === 0;

/** The coup that bets can be settled on; none while the seeds are unknown, or may be the wrong ones. */
export const bindingCoup = ({ coup, commitment, slip }: RoundCheck): PlayedCoup | null =>
  commitment === "differs" || slip ? null : coup;

export type RoundGap = "seed" | "commitment" | "shown" | "shown-cards" | "suits" | "spaces";

const UNSHOWN = { cards: [], ranks: ["suits"], result: ["shown-cards"], nothing: ["shown"] } as const;

/** What the check had nothing to go on for. */
export function roundGaps({ seeds, commitment, coup, shown, slip }: RoundCheck): RoundGap[] {
  if (!coup) return ["seed"];
  const gaps: RoundGap[] = commitment === "unchecked" ? ["commitment"] : [];
  gaps.push(...UNSHOWN[shown]);
  if (isPadded(seeds) && !slip && (shown === "nothing" || shown === "result")) gaps.push("spaces");
  return gaps;
}
