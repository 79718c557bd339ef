import {
  type Card,
  type CoupEvents,
  type CoupRecord,
  coupRecord,
  type Decision,
  type Finding,
  type FindingCode,
  type Judgement,
  type Misdeal,
  type MisdealKind,
  type Remedy,
  type Ruleset,
  type Side,
} from "@baccarat/engine";
import {
  describeBrokenRule,
  describeDeparture,
  describeFinding,
  describeRemedy,
} from "../describe/findings.js";
import { describeRoundRemedy } from "../describe/rounds.js";
import type { Translator } from "../translator.js";

// A judgement and a coup's record as the library and JSON output give them.

export interface WordedFinding {
  readonly code: FindingCode;
  readonly message: string;
  /** The tableau cell that was broken. */
  readonly cell?: string;
  /** Which of the record's bets it is about, counting from 0. */
  readonly bet?: number;
}

export interface WordedMisdeal extends WordedFinding {
  readonly kind: MisdealKind;
  /** The two halves of `message`: what happened, and the rule against it. */
  readonly what: string;
  readonly rule: string;
  readonly hand?: Side;
  /** The card that should not have been dealt. */
  readonly card?: Card;
  /** What the machine decided, where the dealer did otherwise. */
  readonly decision?: Decision;
}

export interface WordedJudgement extends Omit<Judgement, "findings" | "misdeal" | "remedy"> {
  /** In the order that they happened, so the first is the first departure from the rules. */
  readonly findings: readonly WordedFinding[];
  readonly misdeal: WordedMisdeal | null;
  readonly remedy: Pick<Remedy, "action" | "setAside" | "lacks"> & { readonly message: string };
}

export interface WordedRecord extends Omit<CoupRecord, "findings"> {
  /** For a coup that was dealt elsewhere. The other fields give it as it was called and paid. */
  readonly findings?: readonly WordedFinding[];
}

function wordFinding(t: Translator, finding: Finding, ruleset: Ruleset): WordedFinding {
  const { code, cell, bet } = finding;
  return {
    code,
    ...(bet !== undefined && { bet }),
    message: describeFinding(t, finding, ruleset),
    ...(cell && { cell }),
  };
}

function wordMisdeal(t: Translator, misdeal: Misdeal, ruleset: Ruleset): WordedMisdeal {
  const { code, cell, kind, hand, card, decision } = misdeal;
  const [what, rule] = [describeDeparture(t, misdeal, ruleset), describeBrokenRule(t, misdeal, ruleset)];
  return { code, what, rule, cell, kind, hand, card, decision, message: t.paragraph(what, rule) };
}

export function wordJudgement(t: Translator, judgement: Judgement, ruleset: Ruleset): WordedJudgement {
  const { findings, misdeal, remedy, round } = judgement;
  const { action, setAside, lacks } = remedy;
  const isOfRound = round && findings.some((finding) => "round" in finding);
  const ofCoup = judgement.cardless ? t("remedy.settleAsRecorded") : describeRemedy(t, remedy);
  const message = isOfRound ? describeRoundRemedy(t, round) : ofCoup;
  return {
    ...judgement,
    findings: findings.map((finding) => wordFinding(t, finding, ruleset)),
    misdeal: misdeal && wordMisdeal(t, misdeal, ruleset),
    remedy: { action, setAside, message, ...(lacks && { lacks }) },
  };
}

/** The record of a coup; none if the log breaks off before its result. */
export function wordRecord(t: Translator, coup: CoupEvents): WordedRecord | undefined {
  const record = coupRecord(coup);
  if (!record?.findings) return record as WordedRecord | undefined;
  return { ...record, findings: record.findings.map((finding) => wordFinding(t, finding, coup.ruleset)) };
}
