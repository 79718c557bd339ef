import type { CoupStep, PlayedCoup } from "../coup/play.js";
import { bindingCoup, checkRound, type RoundCheck } from "../rounds/check.js";
import type { RoundSeeds } from "../rounds/seeds.js";
import type { BetName } from "../rules/bets.js";
import type { Hands, Winner } from "../rules/hand.js";
import { outcomeOf } from "../rules/outcome.js";
import type { Ruleset } from "../rules/ruleset.js";
import { type Settlement, settleBet } from "../rules/settle.js";
import { type KnownResult, possibleSettlements } from "../ways/possible.js";
import { knownResult } from "./cardless.js";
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
  /** For an online round. */
  readonly round?: RoundCheck;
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
export function settleAsCalled(given: HandRecord, on: BetName, stake: number, ruleset: Ruleset): Settlement {
  const round = given.seeds && given.cardless && checkRound(given.seeds, given, ruleset);
  const record = asJudged(given, { round });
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

function judgeAsShown(record: HandRecord, ruleset: Ruleset): Judgement {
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

/** A record that gives no cards, with those of its seeds where it has any to rely on. */
export function asJudged(record: HandRecord, { round }: Pick<Judgement, "round">): HandRecord {
  const coup = record.cardless && round && bindingCoup(round);
  return coup
    ? { ...record, player: coup.player, banker: coup.banker, cardless: undefined, derived: true }
    : record;
}

/** Seeds that may be the wrong ones decide no bet, so the round is then judged only as it was shown. */
function judgeRound(given: HandRecord, seeds: RoundSeeds, ruleset: Ruleset): Judgement {
  const record: HandRecord = given.derived ? { ...given, player: [], banker: [], cardless: true } : given;
  const round = checkRound(seeds, record, ruleset);
  const right = bindingCoup(round);
  if (!right) {
    const asShown = judgeAsShown(record, ruleset);
    if (round.commitment !== "differs" && !round.slip) return { ...asShown, round };
    const code = round.commitment === "differs" ? "wrong-commitment" : "wrong-cards";
    return { ...asShown, stands: false, findings: [{ code, round }, ...asShown.findings], round };
  }
  const isOther = round.differences.some(({ what }) => what === "cards");
  const laid = isOther
    ? record
    : { ...record, player: right.player, banker: right.banker, cardless: undefined };
  const findings: Finding[] = isOther ? [{ code: "wrong-cards", round }] : [];
  checkCalls(laid, findings);
  const claims = judgeBets(laid, resultsOf(laid, isOther ? right : laid, ruleset), ruleset, findings);
  const { steps } = record.cardless ? right : (soundCoup(record, ruleset) ?? followHands(record, ruleset));
  const remedy: Remedy = isOther ? { ...STANDS, action: "reconstruct" } : STANDS;
  return { stands: findings.length === 0, findings, misdeal: null, steps, remedy, right, claims, round };
}

/**
 * Judges one coup that was dealt elsewhere. Totals and the winner are held to the cards as they lay, and
 * payouts to the result that was called, so one fault is not reported three times. What is owed follows
 * the remedy or, in an online round, the seeds.
 */
export function judgeHand(record: HandRecord, ruleset: Ruleset): Judgement {
  return record.seeds ? judgeRound(record, record.seeds, ruleset) : judgeAsShown(record, ruleset);
}

/** A judgement with faults that its own coup does not show. */
export function withFindings(judgement: Judgement, more: readonly Finding[]): Judgement {
  return more.length
    ? { ...judgement, stands: false, findings: [...judgement.findings, ...more] }
    : judgement;
}
