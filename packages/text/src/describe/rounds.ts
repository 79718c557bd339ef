import {
  bindingCoup,
  DEFAULT_SCHEME,
  type RoundCheck,
  type RoundDifference,
  type RoundSeeds,
  roundGaps,
  roundHolds,
  type Slip,
} from "@baccarat/engine";
import { showCards } from "../notation.js";
import type { Translator } from "../translator.js";
import { sideName } from "./names.js";

export type RoundPointKind = "seeds" | "commitment" | "shown" | "cause" | "proves" | "provesNot";
type Said = [RoundPointKind, string];

export function describeSeeds(t: Translator, seeds: RoundSeeds): string {
  const { serverSeed = "", clientSeed = "", nonce, scheme = DEFAULT_SCHEME } = seeds;
  const has = { hasServer: serverSeed !== "", hasClient: clientSeed !== "" };
  return t("round.seeds", { ...has, serverSeed, clientSeed, nonce: String(nonce), scheme });
}

function describeDifference(t: Translator, difference: RoundDifference): string {
  if (difference.what === "winner") {
    const { shown, derived } = difference;
    return t("round.differs.winner", { shown: t(`result.${shown}`), derived: t(`result.${derived}`) });
  }
  const side = sideName(t, difference.hand);
  if (difference.what === "total") return t("round.differs.total", { ...difference, side });
  const { shown, derived } = difference;
  return t("round.differs.cards", { side, shown: showCards(shown), derived: showCards(derived) });
}

const describeSlip = (t: Translator, slip: Slip) =>
  slip.code === "nonce" ? t("slip.nonce", { nonce: String(slip.nonce) }) : t(`slip.${slip.code}`);

function describeCommitment(t: Translator, { commitment, seeds }: RoundCheck): string {
  const key = commitment === "holds" ? "round.commitmentHolds" : "round.commitmentDiffers";
  return t(key, { commitment: seeds.commitment ?? "" });
}

function describeShown(t: Translator, { shown, differences }: RoundCheck): string {
  if (differences.length === 0) return t("round.matches", { shown });
  return t.paragraph(...differences.map((difference) => describeDifference(t, difference)));
}

/** What does not fit, and its likely cause. */
export function describeRoundFault(t: Translator, round: RoundCheck): string {
  return t.paragraph(
    round.commitment === "differs" ? describeCommitment(t, round) : describeShown(t, round),
    round.slip && describeSlip(t, round.slip),
  );
}

export function describeRoundRemedy(t: Translator, round: RoundCheck): string {
  if (bindingCoup(round)) return t("remedy.settleOnSeeds");
  return t(round.slip ? "remedy.mendSeeds" : "remedy.otherSeed");
}

export function describeRoundHeadline(t: Translator, round: RoundCheck): string {
  const { slip, commitment, differences, coup, shown } = round;
  if (slip) return t("round.slipped");
  if (commitment === "differs") return t("round.otherSeed");
  if (differences.length) return t("round.otherCards");
  if (!coup) return t("round.underived");
  return shown === "nothing" ? t("round.derived") : t("round.follows", { shown });
}

/** The seeds, and how each check came out. Without `withFault`, what a finding says is left to the finding. */
export function* roundFacts(t: Translator, round: RoundCheck, withFault: boolean): Generator<Said> {
  const { seeds, coup, commitment, shown, slip } = round;
  const gives = coup && t("round.gives", { player: showCards(coup.player), banker: showCards(coup.banker) });
  yield ["seeds", t.paragraph(describeSeeds(t, seeds), gives ?? undefined)];
  const isOtherSeed = commitment === "differs";
  if (commitment === "holds" || (isOtherSeed && withFault))
    yield ["commitment", describeCommitment(t, round)];
  if (coup && shown !== "nothing" && (withFault || isOtherSeed)) yield ["shown", describeShown(t, round)];
  if (slip && withFault) yield ["cause", describeSlip(t, slip)];
}

/** What the check proves and what it does not. Seeds that are in doubt prove nothing. */
export function* roundClaims(t: Translator, round: RoundCheck): Generator<Said> {
  if (!bindingCoup(round)) return;
  const isBound = round.commitment === "holds";
  yield ["proves", t.paragraph(t("round.provesCards"), isBound && t("round.provesBound"))];
  yield ["provesNot", t(isBound ? "round.provesNot" : "round.provesNotBound")];
}

/** A round's check in words, laid out once for the terminal and the page. */
export interface RoundLayout {
  readonly holds: boolean;
  readonly headline: string;
  readonly points: readonly { readonly label: string; readonly text: string }[];
}

export function layOutRound(t: Translator, round: RoundCheck): RoundLayout {
  const said = [...roundFacts(t, round, true), ...roundClaims(t, round)];
  return {
    holds: roundHolds(round),
    headline: describeRoundHeadline(t, round),
    points: [
      ...said.map(([kind, text]) => ({ label: t(`point.${kind}`), text })),
      ...roundGaps(round).map((gap) => ({ label: t("point.unchecked"), text: t(`gap.${gap}`) })),
    ],
  };
}
