import {
  Auditor,
  type CoupEvents,
  differingFields,
  type Finding,
  type Gap,
  gapsOf,
  type HandRecord,
  type Judgement,
  judgementOf,
  type PlayedCoup,
  type Problem,
  type Ruleset,
  recordOf,
  SIDES,
} from "@baccarat/engine";
import { showCards } from "../notation.js";
import type { Translator } from "../translator.js";
import { describeDecision } from "./decisions.js";
import { describeResult } from "./events.js";
import { describeBrokenRule, describeDeparture, describeFinding, describeRemedy } from "./findings.js";
import { betName, sideName } from "./names.js";
import { describeBalances, moneyRows } from "./ruling-money.js";

export type PointKind =
  "why" | "result" | "call" | "payouts" | "departure" | "rule" | "also" | "remedy" | "playedOn" | "right";

export interface Point {
  readonly kind: PointKind;
  readonly label: string;
  readonly text: string;
}

/** A judgement in words, laid out once for the terminal, the page and paper. */
export interface Ruling {
  readonly record: HandRecord;
  readonly judgement: Judgement;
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
const isMispayment = ({ code }: Finding) => code === "wrong-payout";
const hasNoRemedy = ({ code }: Finding) =>
  code === "outside-limits" || code === "bet-not-offered" || code === "too-many-copies";

function headlineOf(t: Translator, { stands, misdeal, findings }: Judgement): string {
  if (stands) return t("ruling.stands");
  if (misdeal) return t("ruling.misdealt");
  if (findings.some(isMiscall)) return t("ruling.miscalled");
  return t(findings.some(isMispayment) ? "ruling.mispaid" : "ruling.falls");
}

function describeRight(t: Translator, right: PlayedCoup, ruleset: Ruleset): string {
  return t.paragraph(
    t("ruling.hands", { player: showCards(right.player), banker: showCards(right.banker) }),
    describeResult(t, right),
    ruleset.replayTies && right.winner === "tie" && t("ruling.stakesStay"),
  );
}

const decisionsOf = ({ steps }: Pick<PlayedCoup, "steps">) =>
  steps.filter((step) => step.type !== "card.dealt");

function* reasons(
  t: Translator,
  record: HandRecord,
  judgement: Judgement,
  ruleset: Ruleset,
): Generator<Said> {
  const right = judgement.right as PlayedCoup;
  for (const decision of decisionsOf(right)) yield ["why", describeDecision(t, decision)];
  yield ["result", describeRight(t, right, ruleset)];
  const totals = SIDES.filter((hand) => record[`${hand}Total`] !== undefined);
  const calls = [
    ...(record.winner ? [t("ruling.calledWinner")] : []),
    ...totals.map((hand) => t("ruling.calledTotal", { side: sideName(t, hand) })),
  ];
  if (calls.length) yield ["call", t("ruling.callsMatch", { calls: t.list(calls) })];
  const checked = judgement.claims.filter(({ paid }) => paid !== null).length;
  if (checked)
    yield [
      "payouts",
      t(checked === judgement.claims.length ? "ruling.allPayoutsMatch" : "ruling.checkedPayoutsMatch"),
    ];
}

function remedyOf(t: Translator, { misdeal, remedy, findings, right }: Judgement): string {
  // A void coup returns every stake, which leaves the house nothing to decide.
  const isOpen = right !== null && findings.some(hasNoRemedy);
  const settle =
    findings.some((finding) => isMiscall(finding) || isMispayment(finding)) &&
    t(isOpen ? "remedy.settleThoseThatStand" : "remedy.settleAsLaid");
  return t.paragraph(misdeal ? describeRemedy(t, remedy) : settle, isOpen && t("remedy.houseDecides"));
}

function* departures(t: Translator, judgement: Judgement, ruleset: Ruleset): Generator<Said> {
  const { misdeal, right } = judgement;
  const [first, ...later] = judgement.findings as [Finding, ...Finding[]];
  yield ["departure", describeDeparture(t, first, ruleset)];
  yield ["rule", describeBrokenRule(t, first, ruleset)];
  for (const finding of later) yield ["also", describeFinding(t, finding, ruleset)];
  yield ["remedy", remedyOf(t, judgement)];
  // Up to the departure, the right coup is the one that was dealt.
  const known = misdeal?.decision ? decisionsOf(judgement) : [];
  for (const decision of misdeal && right ? decisionsOf(right) : []) {
    if (known.every((made) => differingFields(made, decision).length > 0))
      yield ["playedOn", describeDecision(t, decision)];
  }
  yield ["right", right ? describeRight(t, right, ruleset) : t("ruling.void")];
}

function describeGap(t: Translator, gap: Gap): string {
  if (gap.code === "undecided")
    return t("gap.undecided", { bets: t.list(gap.bets.map((bet) => betName(t, bet))) });
  if (gap.code !== "totals") return t.fact("gap", gap);
  const [hand, other] = gap.hands;
  return hand && !other ? t("gap.total", { side: sideName(t, hand) }) : t("gap.totals");
}

function rulingOn(t: Translator, record: HandRecord, judgement: Judgement, ruleset: Ruleset): Ruling {
  const points = judgement.stands
    ? reasons(t, record, judgement, ruleset)
    : departures(t, judgement, ruleset);
  return {
    record,
    judgement,
    headline: headlineOf(t, judgement),
    points: [...points].map(([kind, text]) => ({ kind, label: t(`point.${kind}`), text })),
    money: moneyRows(t, record, judgement, ruleset),
    balances: describeBalances(t, judgement, ruleset),
    unchecked: gapsOf(record, judgement, ruleset).map((gap) => ({
      code: gap.code,
      text: describeGap(t, gap),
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
  return judgement && rulingOn(t, recordOf(coup.events), judgement, coup.ruleset);
}
