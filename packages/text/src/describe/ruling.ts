import {
  Auditor,
  asJudged,
  bindingCoup,
  type CoupEvents,
  differingFields,
  type Finding,
  type Gap,
  gapsOf,
  type HandRecord,
  isAboutReceipt,
  isVoid,
  type Judgement,
  judgementOf,
  type KnownResult,
  type PlayedCoup,
  type Problem,
  type Ruleset,
  recordOf,
  SIDES,
  type Standing,
  standingOf,
  UNKNOWN_BET,
} from "@baccarat/engine";
import { showCards } from "../notation.js";
import type { Translator } from "../translator.js";
import { describeRuling } from "./amending.js";
import { describeDecision } from "./decisions.js";
import { describeResult } from "./events.js";
import { describeBrokenRule, describeDeparture, describeFinding, describeRemedy } from "./findings.js";
import { betName, sideName } from "./names.js";
import { recordedBetName } from "./recorded.js";
import {
  describeRoundHeadline,
  describeRoundRemedy,
  type RoundPointKind,
  roundClaims,
  roundFacts,
} from "./rounds.js";
import { describeBalances, moneyRows } from "./ruling-money.js";

export type PointKind =
  | "why"
  | "result"
  | "call"
  | "payouts"
  | "departure"
  | "rule"
  | "also"
  | "remedy"
  | "playedOn"
  | "right"
  | "ruled"
  | RoundPointKind;

export interface Point {
  readonly kind: PointKind;
  readonly label: string;
  readonly text: string;
}

/** A judgement in words, laid out once for the terminal, the page and paper. */
export interface Ruling {
  readonly record: HandRecord;
  readonly judgement: Judgement;
  /** For a coup that was ruled on later. The rulings end `points`, and `balances` allow for them. */
  readonly standing?: Standing;
  readonly headline: string;
  /** Why the hand stands; or else the first departure, its rule, later faults, the remedy and the right result. */
  readonly points: readonly Point[];
  /** A row for each bet, under `moneyColumns`. */
  readonly money: readonly (readonly string[])[];
  /** What each seat is still owed. */
  readonly balances: readonly string[];
  readonly unchecked: readonly { readonly code: Gap["code"]; readonly text: string }[];
}

type Said = [PointKind, string];

const isMiscall = ({ code }: Finding) => code === "wrong-total" || code === "wrong-winner";
const isMispayment = ({ code }: Finding) => code === "wrong-payout" || code === "repeated-bet";
const isLateBet = ({ code }: Finding) => code === "late-bet";
const isOfCommission = ({ code }: Finding) => code === "wrong-commission";
const isOfRound = (finding: Finding) => "round" in finding;
const isDamage = (problem: Problem) =>
  problem.reason !== "finding" && problem.reason !== "unreadable-row" && !isAboutReceipt(problem);
const hasNoRemedy = ({ code }: Finding) =>
  code === "outside-limits" || code === "bet-not-offered" || code === "too-many-copies";

function headlineOf(t: Translator, judgement: Judgement): string {
  const { stands, misdeal, findings, remedy, cardless, round, claims } = judgement;
  const isUncompared = stands && round?.shown === "nothing" && claims.every(({ paid }) => paid === null);
  if (round && (isUncompared || findings.some(isOfRound))) return describeRoundHeadline(t, round);
  if (stands) return t(cardless ? "ruling.standsOnRecord" : "ruling.stands");
  // A misdeal that the rules let stand must not hide a fault that moves money.
  const others = remedy.despite ? findings.filter((finding) => !("kind" in finding)) : findings;
  if (others.length === 0) return t("ruling.misdealStands");
  if (misdeal && !remedy.despite) return t("ruling.misdealt");
  if (others.some(isMiscall)) return t("ruling.miscalled");
  if (others.some(isMispayment)) return t("ruling.mispaid");
  if (others.some(isLateBet)) return t("ruling.lateBet");
  return t(others.every(isOfCommission) ? "ruling.commission" : "ruling.falls");
}

function describeKnown(t: Translator, { winner, playerTotal, bankerTotal }: KnownResult): string {
  if (winner && playerTotal !== undefined && bankerTotal !== undefined)
    return describeResult(t, { winner, playerTotal, bankerTotal });
  return t("ruling.winnerAlone", { winner: winner ?? "none" });
}

function describeRight(t: Translator, right: PlayedCoup, ruleset: Ruleset): string {
  return t.paragraph(
    t("ruling.hands", { player: showCards(right.player), banker: showCards(right.banker) }),
    describeResult(t, right),
    ruleset.replayTies && right.winner === "tie" && t("ruling.stakesStay"),
  );
}

function describeOutcome(t: Translator, { right, cardless }: Judgement, ruleset: Ruleset): string {
  if (cardless) return describeKnown(t, cardless);
  return right ? describeRight(t, right, ruleset) : t("ruling.void");
}

const decisionsOf = ({ steps }: Pick<PlayedCoup, "steps">) =>
  steps.filter((step) => step.type !== "card.dealt");

function* reasons(
  t: Translator,
  record: HandRecord,
  judgement: Judgement,
  ruleset: Ruleset,
): Generator<Said> {
  const { right, cardless, claims } = judgement;
  for (const decision of right ? decisionsOf(right) : []) yield ["why", describeDecision(t, decision)];
  yield ["result", describeOutcome(t, judgement, ruleset)];
  const totals = SIDES.filter((hand) => record[`${hand}Total`] !== undefined);
  const calls = [
    ...(record.winner ? [t("ruling.calledWinner")] : []),
    ...totals.map((hand) => t("ruling.calledTotal", { side: sideName(t, hand) })),
  ];
  if (calls.length && !cardless) yield ["call", t("ruling.callsMatch", { calls: t.list(calls) })];
  if (cardless && calls.length === 3) yield ["call", t("ruling.winnerMatchesTotals")];
  const late = claims.filter(({ noBet }) => noBet === "late").length;
  if (late) yield ["payouts", t("ruling.lateHandedBack", { count: late })];
  const checked = claims.filter(({ paid }) => paid !== null).length;
  if (checked > late)
    yield [
      "payouts",
      t(checked === claims.length && !late ? "ruling.allPayoutsMatch" : "ruling.checkedPayoutsMatch"),
    ];
}

function remedyOf(t: Translator, judgement: Judgement): string {
  const { misdeal, remedy, findings, cardless, round } = judgement;
  // A void coup returns every stake, which leaves the house nothing to decide.
  const isOpen = !isVoid(judgement) && findings.some(hasNoRemedy);
  const hasLateBet = findings.some(isLateBet);
  const onCards = isOpen || hasLateBet ? "remedy.settleThoseThatStand" : "remedy.settleAsLaid";
  const isOnSeeds = round && bindingCoup(round);
  const settle =
    findings.some((finding) => isMiscall(finding) || isMispayment(finding)) &&
    t(isOnSeeds ? "remedy.settleOnSeeds" : cardless ? "remedy.settleAsRecorded" : onCards);
  return t.paragraph(
    round && findings.some(isOfRound) && describeRoundRemedy(t, round),
    misdeal ? describeRemedy(t, remedy) : remedy.action === "stands" && settle,
    findings.some(({ code }) => code === "repeated-nonce") && t("remedy.repeatedNonce"),
    hasLateBet && t("remedy.lateBet"),
    findings.some(({ code }) => code === "repeated-bet") && t("remedy.repeatedBet"),
    findings.some(isOfCommission) && t("remedy.commission"),
    isOpen && t("remedy.houseDecides"),
  );
}

function* departures(t: Translator, judgement: Judgement, ruleset: Ruleset): Generator<Said> {
  const { misdeal, right, remedy, round } = judgement;
  const [first, ...later] = judgement.findings as [Finding, ...Finding[]];
  yield ["departure", describeDeparture(t, first, ruleset)];
  yield ["rule", describeBrokenRule(t, first, ruleset)];
  for (const finding of later) yield ["also", describeFinding(t, finding, ruleset)];
  yield ["remedy", remedyOf(t, judgement)];
  // Up to the departure, the right coup is the one that was dealt.
  const known = misdeal?.decision ? decisionsOf(judgement) : [];
  for (const decision of remedy.action === "reconstruct" && right ? decisionsOf(right) : []) {
    if (known.every((made) => differingFields(made, decision).length > 0))
      yield ["playedOn", describeDecision(t, decision)];
  }
  const isAsShown = remedy.despite || (round && !bindingCoup(round));
  yield [isAsShown ? "result" : "right", describeOutcome(t, judgement, ruleset)];
}

function describeGap(t: Translator, gap: Gap, { cardless }: HandRecord, ruleset: Ruleset): string {
  if (gap.code === "undecided") {
    const bets = t.list(gap.bets.map((bet) => betName(t, bet, ruleset)));
    return t(cardless ? "gap.undecidedWithoutCards" : "gap.undecided", { bets });
  }
  if (gap.code === "unknown") {
    const names = gap.names.map((name) => recordedBetName(t, { on: UNKNOWN_BET, name }, ruleset));
    return t("gap.unknown", { bets: t.list(names), count: names.length });
  }
  if (gap.code !== "totals") return t.fact("gap", gap);
  const [hand, other] = gap.hands;
  return hand && !other ? t("gap.total", { side: sideName(t, hand) }) : t("gap.totals");
}

function rulingOn(
  t: Translator,
  record: HandRecord,
  judgement: Judgement,
  ruleset: Ruleset,
  standing?: Standing,
): Ruling {
  const points = judgement.stands
    ? reasons(t, record, judgement, ruleset)
    : departures(t, judgement, ruleset);
  const { round, findings } = judgement;
  const all = round
    ? [...roundFacts(t, round, !findings.some(isOfRound)), ...points, ...roundClaims(t, round)]
    : [...points];
  for (const ruling of standing?.rulings ?? []) all.push(["ruled", describeRuling(t, ruling, ruleset)]);
  return {
    record: asJudged(record, judgement),
    judgement,
    ...(standing && { standing }),
    headline: headlineOf(t, judgement),
    points: all.map(([kind, text]) => ({ kind, label: t(`point.${kind}`), text })),
    money: moneyRows(t, record, judgement, ruleset),
    balances: describeBalances(t, judgement, ruleset, standing),
    unchecked: gapsOf(record, judgement, ruleset).map((gap) => ({
      code: gap.code,
      text: describeGap(t, gap, record, ruleset),
    })),
  };
}

/** The ruling on a hand that comes alone, just as verifying its log would judge it. */
export function ruleOnHand(t: Translator, record: HandRecord, ruleset: Ruleset): Ruling {
  return rulingOn(t, record, new Auditor(ruleset).judge(record).judgement, ruleset);
}

/** The ruling on a coup of a log, with its `problems`, if it was dealt elsewhere. */
export function rulingOf(t: Translator, coup: CoupEvents, problems?: readonly Problem[]): Ruling | undefined {
  const judgement = judgementOf(coup, problems);
  const standing = judgement && coup.rulings?.length ? standingOf(coup, judgement) : undefined;
  const ruling = judgement && rulingOn(t, recordOf(coup.events), judgement, coup.ruleset, standing);
  if (!ruling || !standing || !problems?.some(isDamage)) return ruling;
  return { ...ruling, balances: [t("still.unverified"), ...ruling.balances] };
}
