import type { CoupStep, PlayedCoup } from "../coup/play.js";
import type { BetName } from "../rules/bets.js";
import type { Hands, Winner } from "../rules/hand.js";
import { outcomeOf } from "../rules/outcome.js";
import type { Ruleset } from "../rules/ruleset.js";
import { type Settlement, settleBet } from "../rules/settle.js";
import { possibleSettlements } from "../ways/possible.js";
import { type KnownResult, knownResult } from "./cardless.js";
import { agreed, type Claim, judgeBets, type Results, type Settle } from "./claims.js";
import type { Finding, Misdeal } from "./finding.js";
import { followHands, soundCoup } from "./misdeal.js";
import type { HandRecord } from "./record.js";
import { type Remedy, remedied, STANDS } from "./remedy.js";

export interface Judgement {
  /** True when nothing was found. */
  readonly stands: boolean;
  /** In the order that they happened, so the first is the first departure from the rules. */
  readonly findings: readonly Finding[];
  readonly misdeal: Misdeal | null;
  /** The cards as dealt, with the machine's decisions up to the first that was not followed. */
  readonly steps: readonly CoupStep[];
  readonly remedy: Remedy;
  /** The coup as it is to be settled; null when it is void, or its record has no cards. */
  readonly right: PlayedCoup | null;
  /** In place of `right`, for a record that has no cards. */
  readonly cardless?: KnownResult;
  readonly claims: readonly Claim[];
}

export const isVoid = ({ remedy }: Judgement): boolean => remedy.action === "void";

/** The winner as it was called, or else as the cards or the totals give it. */
export function calledWinner(record: HandRecord): Winner | null {
  return record.winner ?? (record.cardless ? knownResult(record) : outcomeOf(record)).winner;
}

function onCards(ruleset: Ruleset, hands: Hands, called?: Winner): Settle {
  return (on, stake) => {
    const due = settleBet(ruleset, on, stake, hands, called);
    return due.result === "void" ? [] : [due];
  };
}

function resultsOf(record: HandRecord, right: Hands | null, ruleset: Ruleset): Results {
  const laid = outcomeOf(record).winner;
  const winner = record.winner ?? laid;
  const called = onCards(ruleset, record, winner);
  if (right === record && winner === laid) return { winner, called, right: called };
  return { winner, called, right: right && onCards(ruleset, right) };
}

function cardlessResults(record: HandRecord, known: KnownResult, ruleset: Ruleset): Results {
  const winner = record.winner ?? known.winner;
  const right: Settle = (on, stake) => possibleSettlements(ruleset, on, stake, known);
  const called: Settle = (on, stake) => possibleSettlements(ruleset, on, stake, known, winner);
  return { winner, called: winner === known.winner ? right : called, right };
}

/** What a stake comes to on the result that was called. It is void where what is known does not decide it. */
export function settleAsCalled(record: HandRecord, on: BetName, stake: number, ruleset: Ruleset): Settlement {
  const { called } = record.cardless
    ? cardlessResults(record, knownResult(record), ruleset)
    : resultsOf(record, null, ruleset);
  return agreed(called(on, stake));
}

function checkCalls(record: HandRecord, findings: Finding[]): void {
  const laid = outcomeOf(record);
  const { playerTotal, bankerTotal, winner } = record;
  if (playerTotal !== undefined && playerTotal !== laid.total.player)
    findings.push({ code: "wrong-total", hand: "player", called: playerTotal, cards: record.player });
  if (bankerTotal !== undefined && bankerTotal !== laid.total.banker)
    findings.push({ code: "wrong-total", hand: "banker", called: bankerTotal, cards: record.banker });
  if (winner && winner !== laid.winner) findings.push({ code: "wrong-winner", called: winner, laid });
}

function judgeCardless(record: HandRecord, ruleset: Ruleset): Judgement {
  const findings: Finding[] = [];
  const cardless = knownResult(record, findings);
  const claims = judgeBets(record, cardlessResults(record, cardless, ruleset), ruleset, findings);
  const stands = findings.length === 0;
  return { stands, findings, misdeal: null, steps: [], remedy: STANDS, right: null, cardless, claims };
}

/**
 * Judges one coup that was dealt elsewhere. Totals and the winner are held to the cards as they lay, and
 * payouts to the result that was called, so one fault is not reported three times. What is owed follows
 * the remedy.
 */
export function judgeHand(record: HandRecord, ruleset: Ruleset): Judgement {
  if (record.cardless) return judgeCardless(record, ruleset);
  const sound = soundCoup(record, ruleset);
  const dealt = sound ? { steps: sound.steps, misdeals: [], played: sound } : followHands(record, ruleset);
  const misdeal = dealt.misdeals[0] ?? null;
  const { remedy, right } = misdeal
    ? remedied(record, dealt, ruleset)
    : { remedy: STANDS, right: dealt.played };
  const findings: Finding[] = dealt.misdeals.slice();
  checkCalls(record, findings);
  const settled = remedy.action === "stands" ? record : right;
  const claims = record.bets?.length
    ? judgeBets(record, resultsOf(record, settled, ruleset), ruleset, findings)
    : [];
  return { stands: findings.length === 0, findings, misdeal, steps: dealt.steps, remedy, right, claims };
}

/** A judgement with faults that its own coup does not show. */
export function withFindings(judgement: Judgement, more: readonly Finding[]): Judgement {
  return more.length
    ? { ...judgement, stands: false, findings: [...judgement.findings, ...more] }
    : judgement;
}
