import type { Card } from "../cards/card.js";
import { type CoupStep, type PlayedCoup, playCoup } from "../coup/play.js";
import { SIDES, type Side } from "../rules/hand.js";
import { type Outcome, outcomeOf } from "../rules/outcome.js";
import { limitsOf, type MisdealKind, type Ruleset } from "../rules/ruleset.js";
import { type BetResult, settleBet, VOID } from "../rules/settle.js";
import type { Finding, Misdeal } from "./finding.js";
import { followHands } from "./misdeal.js";
import { leftOver, shoeOrder, unplacedGap } from "./order.js";
import type { HandRecord, RecordedBet } from "./record.js";

export interface Remedy {
  readonly action: "stands" | "reconstruct" | "void";
  readonly setAside: readonly Card[];
  /** Third cards that the repair gives to a hand that did not have them. */
  readonly moved: readonly { readonly hand: Side; readonly card: Card }[];
  /** The kind of misdeal for which the rules allow no repair. */
  readonly fatal?: MisdealKind;
  /** The hand whose unknown card is why the coup is void. */
  readonly lacks?: Side;
}

export interface Claim extends Omit<RecordedBet, "net"> {
  /** The net that was paid; null when the record does not show it. */
  readonly paid: number | null;
  /** The net that the called result gives. */
  readonly called: number;
  /** The result and the net that the remedied coup gives. */
  readonly result: BetResult;
  readonly owed: number;
  /** What the house still owes the seat (below zero, what it overpaid); null when `paid` is, or the house decides. */
  readonly difference: number | null;
  /** The stake is outside the limits, so `owed` holds only if the house lets the bet stand. */
  readonly houseDecides?: true;
}

export interface Judgement {
  /** True when nothing was found. */
  readonly stands: boolean;
  /** In the order that they happened, so the first is the first departure from the rules. */
  readonly findings: readonly Finding[];
  readonly misdeal: Misdeal | null;
  /** The cards as dealt, with the machine's decisions up to the first that was not followed. */
  readonly steps: readonly CoupStep[];
  readonly remedy: Remedy;
  /** The coup as it should have gone; null when it is void. */
  readonly right: PlayedCoup | null;
  readonly claims: readonly Claim[];
}

const STANDS: Remedy = { action: "stands", setAside: [], moved: [] };

function remedied(
  record: HandRecord,
  misdeals: readonly Misdeal[],
  ruleset: Ruleset,
): Pick<Judgement, "remedy" | "right"> {
  const fatal = misdeals.find(({ kind }) => ruleset.misdeals[kind] === "void")?.kind;
  if (fatal) return { remedy: { ...STANDS, action: "void", fatal }, right: null };
  const right = playCoup(shoeOrder(record), ruleset);
  const lacks = right.waiting && (unplacedGap(record) ?? right.waiting);
  if (lacks) return { remedy: { ...STANDS, action: "void", lacks }, right: null };
  const moved = SIDES.flatMap((hand) => {
    const card = right[hand][2];
    return card && card !== record[hand][2] ? { hand, card } : [];
  });
  return { remedy: { action: "reconstruct", setAside: leftOver(record, right), moved }, right };
}

function wrongCalls(record: HandRecord, laid: Outcome): Finding[] {
  const findings: Finding[] = [];
  for (const hand of SIDES) {
    const called = hand === "player" ? record.playerTotal : record.bankerTotal;
    if (called !== undefined && called !== laid.total[hand])
      findings.push({ code: "wrong-total", hand, called, cards: record[hand] });
  }
  if (record.winner && record.winner !== laid.winner)
    findings.push({ code: "wrong-winner", called: record.winner, laid });
  return findings;
}

function judgeBet(
  bet: number,
  record: HandRecord,
  called: Outcome,
  right: PlayedCoup | null,
  ruleset: Ruleset,
  findings: Finding[],
): Claim {
  const placed = record.bets?.[bet] as RecordedBet;
  const { seat, on, stake, player, net } = placed;
  const asCalled = settleBet(ruleset, on, stake, record, called);
  const due = right ? settleBet(ruleset, on, stake, right) : VOID;
  const { min, max } = limitsOf(ruleset, on);
  const isOutside = stake < min || stake > max;
  if (!ruleset.bets[on]) findings.push({ code: "bet-not-offered", bet, placed });
  else if (isOutside) findings.push({ code: "outside-limits", bet, placed, limit: stake < min ? min : max });
  // A bet that these rules or these cards cannot decide is neither wrongly paid nor owed anything.
  const isUndecided = right !== null && due.result === "void";
  const paid = isUndecided ? null : (net ?? null);
  if (net !== undefined && asCalled.result !== "void" && net !== asCalled.net) {
    const isOwed = asCalled.net === due.net;
    findings.push({
      code: "wrong-payout",
      bet,
      placed,
      paid: net,
      due: asCalled,
      winner: called.winner,
      isOwed,
    });
  }
  // A void bet is returned, whatever its size.
  const houseDecides = isOutside && due.result !== "void";
  const difference = paid === null || houseDecides ? null : due.net - paid;
  return {
    seat,
    on,
    stake,
    player,
    paid,
    called: asCalled.net,
    result: due.result,
    owed: due.net,
    difference,
    ...(houseDecides && { houseDecides }),
  };
}

/**
 * Judges one coup that was dealt elsewhere. Totals and the winner are held to the cards as they lay, and
 * payouts to the result that was called, so one fault is not reported three times. What is owed follows
 * the remedy.
 */
export function judgeHand(record: HandRecord, ruleset: Ruleset): Judgement {
  const { steps, misdeals, played } = followHands(record, ruleset);
  const { remedy, right } = misdeals.length
    ? remedied(record, misdeals, ruleset)
    : { remedy: STANDS, right: played };

  const laid = outcomeOf(record);
  const findings = [...misdeals, ...wrongCalls(record, laid)];
  const called = { ...laid, winner: record.winner ?? laid.winner };
  const claims = (record.bets ?? []).map((_, bet) => judgeBet(bet, record, called, right, ruleset, findings));
  return {
    stands: findings.length === 0,
    findings,
    misdeal: misdeals[0] ?? null,
    steps,
    remedy,
    right,
    claims,
  };
}

/** A judgement with faults that its own coup does not show. */
export function withFindings(judgement: Judgement, more: readonly Finding[]): Judgement {
  return more.length
    ? { ...judgement, stands: false, findings: [...judgement.findings, ...more] }
    : judgement;
}
