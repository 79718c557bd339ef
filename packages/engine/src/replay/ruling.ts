import { showCard } from "../cards/card.js";
import type { PlayedCoup } from "../coup/play.js";
import { describeDecision } from "../coup/reason.js";
import { Auditor } from "../dispute/auditor.js";
import type { Judgement } from "../dispute/judge.js";
import { unplacedGap } from "../dispute/order.js";
import type { Finding, FindingCode, HandRecord } from "../dispute/record.js";
import { recordOf } from "../dispute/recorded-log.js";
import { BETS } from "../rules/bets.js";
import { SIDE_NAMES, SIDES } from "../rules/hand.js";
import type { Ruleset } from "../rules/ruleset.js";
import type { CoupAccount } from "./account.js";
import { judgementOf } from "./coup-record.js";
import { describeResult } from "./narrate.js";
import { describeBalances, describePays, describeRounding, isUndecided, moneyRows } from "./ruling-money.js";
import type { Problem } from "./verdict.js";

export interface Point {
  readonly label: string;
  readonly text: string;
}

/** What a judgement had nothing to go on for. */
export interface Gap {
  readonly code: "winner" | "totals" | "bets" | "payouts" | "undecided" | "order" | "next";
  readonly text: string;
}

/** A judgement in words. It can hold users' text, so whoever shows it must escape it. */
export interface Ruling {
  readonly record: HandRecord;
  readonly judgement: Judgement;
  readonly headline: string;
  /** Why the hand stands; or else the first departure, its rule, later faults, the remedy and the right result. */
  readonly points: readonly Point[];
  /** A row for each bet, under `MONEY_COLUMNS`. */
  readonly money: readonly (readonly string[])[];
  /** What each seat is still owed. */
  readonly balances: readonly string[];
  readonly unchecked: readonly Gap[];
}

/** The rule behind each finding that is not a misdeal or a payout. */
export const RULES_IN_WORDS: Partial<Record<FindingCode, string>> = {
  "wrong-total":
    "An ace counts 1, two to nine their face, tens and court cards 0. A total is the last digit of the sum.",
  "wrong-winner": "The higher total wins, and equal totals tie.",
  "outside-limits": "A seat's whole stake on a bet must be within the table's limits.",
  "bet-not-offered": "A table takes only the bets that its ruleset offers.",
  "too-many-copies": "A shoe holds each card once for each of its decks.",
};

const point = (label: string, text: string): Point => ({ label, text });
const isMiscall = ({ code }: Finding) => code === "wrong-total" || code === "wrong-winner";
const isMispayment = ({ code }: Finding) => code === "wrong-payout";

function headlineOf({ stands, misdeal, findings }: Judgement): string {
  if (stands) return "The hand stands.";
  if (misdeal) return "The hand does not stand: it was misdealt.";
  if (findings.some(isMiscall)) return "The hand does not stand: it was called wrongly.";
  return `The hand does not stand${findings.some(isMispayment) ? ": it was paid wrongly" : ""}.`;
}

function describeRight(right: PlayedCoup, ruleset: Ruleset): string {
  const hands = SIDES.map((hand) => `${SIDE_NAMES[hand]} ${right[hand].map(showCard).join(" ")}`);
  const again =
    ruleset.replayTies && right.winner === "tie" ? " Player and Banker stakes stay for the next coup." : "";
  return `${hands.join(", ")}. ${describeResult(right)}${again}`;
}

function decisionsOf({ steps }: Pick<PlayedCoup, "steps">): string[] {
  return steps.flatMap((step) => (step.type === "card.dealt" ? [] : describeDecision(step)));
}

function reasons(record: HandRecord, right: PlayedCoup, { claims }: Judgement, ruleset: Ruleset): Point[] {
  const calls = [
    ...(record.winner ? ["the winner"] : []),
    ...SIDES.flatMap((hand) => (record[`${hand}Total`] === undefined ? [] : `${SIDE_NAMES[hand]}'s total`)),
  ];
  const checked = claims.filter(({ paid }) => paid !== null).length;
  const payouts = checked === claims.length ? "Every payout" : "Each payout that could be checked";
  return [
    ...decisionsOf(right).map((text) => point("Why", text)),
    point("Result", describeRight(right, ruleset)),
    ...(calls.length ? [point("The call", `What was called (${calls.join(", ")}) matches the cards.`)] : []),
    ...(checked ? [point("Payouts", `${payouts} is what the pay table gives.`)] : []),
  ];
}

function remedyOf({ misdeal, remedy, findings, right }: Judgement): string {
  // A void coup returns every stake, which leaves the house nothing to decide.
  const open =
    right !== null &&
    findings.some(({ code }) => /^(outside-limits|bet-not-offered|too-many-copies)$/.test(code));
  const settle = findings.some((finding) => isMiscall(finding) || isMispayment(finding))
    ? `The draws were right, so each bet${open ? " that stands" : ""} is settled on the cards as they lay.`
    : "";
  const unruled =
    "The ruleset sets no remedy for a bet that should have been refused or a card too many in the shoe: the house must decide.";
  return `${misdeal ? remedy.message : settle} ${open ? unruled : ""}`.trim();
}

function departures(
  [first, ...later]: [Finding, ...Finding[]],
  judgement: Judgement,
  ruleset: Ruleset,
): Point[] {
  const { misdeal, right, claims } = judgement;
  const on = isMispayment(first) ? claims[first.bet ?? -1]?.on : undefined;
  const rule =
    misdeal?.rule ??
    (on ? `${describePays(on, ruleset)} ${describeRounding(ruleset)}` : RULES_IN_WORDS[first.code]);
  // Up to the departure, the right coup is the one that was dealt.
  const known = misdeal?.decision ? decisionsOf(judgement) : [];
  const afresh = misdeal && right ? decisionsOf(right).filter((text) => !known.includes(text)) : [];
  return [
    point("First departure", misdeal?.what ?? first.message),
    ...(rule ? [point("The rule", rule)] : []),
    ...later.map(({ message }) => point("Also wrong", message)),
    point("Remedy", remedyOf(judgement)),
    ...afresh.map((text) => point("Played on", text)),
    point("Right result", right ? describeRight(right, ruleset) : "Void: no bet wins or loses."),
  ];
}

function gapsOf(record: HandRecord, judgement: Judgement, ruleset: Ruleset): Gap[] {
  const { claims } = judgement;
  const untold = SIDES.filter((hand) => record[`${hand}Total`] === undefined).map((hand) => SIDE_NAMES[hand]);
  const unpaid = (record.bets ?? []).filter(({ net }) => net === undefined).length;
  const undecided = claims.filter((claim) => isUndecided(claim, judgement) && ruleset.bets[claim.on]);
  const gaps: [applies: unknown, Gap["code"], string][] = [
    [!record.winner, "winner", "The winner that was called: it was not given."],
    [
      untold.length,
      "totals",
      untold.length > 1
        ? "The totals that were called: they were not given."
        : `The total that was called for ${untold[0]}: it was not given.`,
    ],
    [claims.length === 0, "bets", "Money: no bets were given."],
    [unpaid, "payouts", `What was paid on ${unpaid === 1 ? "one bet" : `${unpaid} bets`}: it was not given.`],
    [
      undecided.length,
      "undecided",
      `${[...new Set(undecided.map(({ on }) => BETS[on].label))].join(", ")}: the suits or ranks that decide it were not given.`,
    ],
    [
      !record.order,
      "order",
      "The order of the cards out of the shoe: it was not given, so it is taken from the hands.",
    ],
    [
      judgement.remedy.lacks,
      "next",
      `The shoe's next cards: if they${unplacedGap(record) ? " and the order" : ""} can be established, the coup can be completed instead of voided.`,
    ],
  ];
  return gaps.flatMap(([applies, code, text]) => (applies ? { code, text } : []));
}

/** The one wording of a judgement, for the terminal, the report and the page. */
export function rulingOn(record: HandRecord, judgement: Judgement, ruleset: Ruleset): Ruling {
  const [first, ...later] = judgement.findings;
  return {
    record,
    judgement,
    headline: headlineOf(judgement),
    points: first
      ? departures([first, ...later], judgement, ruleset)
      : reasons(record, judgement.right as PlayedCoup, judgement, ruleset),
    money: moneyRows(record, judgement, ruleset),
    balances: describeBalances(judgement, ruleset),
    unchecked: gapsOf(record, judgement, ruleset),
  };
}

/** The ruling on a hand that comes alone, just as verifying its log would judge it. */
export function ruleOnHand(record: HandRecord, ruleset: Ruleset): Ruling {
  return rulingOn(record, new Auditor(ruleset).judge(record).judgement, ruleset);
}

/**
 * The ruling on a coup that was dealt elsewhere; none for one of our own. A card too many shows only over a
 * whole shoe, so it is taken from the log's `problems`.
 */
export function rulingOf(account: CoupAccount, problems: readonly Problem[] = []): Ruling | undefined {
  const judged = judgementOf(account);
  if (!judged) return undefined;
  const code = "too-many-copies";
  const findings = [
    ...judged.findings,
    ...problems
      .filter((problem) => problem.code === code && problem.coup === account.key.coup)
      .map(({ message }): Finding => ({ code, message })),
  ];
  return rulingOn(
    recordOf(account.events),
    { ...judged, findings, stands: findings.length === 0 },
    account.ruleset,
  );
}
