import { type HandRecord, suitOf } from "@baccarat/engine";
import { saysInProgress } from "../cells/progress.js";
import { callsAgree, callsMatch, changesBetween, countOf, hasOwnRound, isWithin } from "./coup-states.js";
import { areOtherRounds } from "./one-round.js";
import type { CoupRow, OpenCoup, Stage } from "./open-coup.js";

export interface Surroundings {
  /** No coup has begun at its table since this one. */
  readonly isLatest: boolean;
  /** The file has been seen to send coups as they grow. */
  readonly isFeed: boolean;
}

const OPENING = 4;

/** Whether a round's id is one that would not come again, or else the row is another bettor's. */
function isOwnRound(coup: OpenCoup, { record, payments }: CoupRow): boolean {
  if (hasOwnRound(record)) return true;
  const known = new Set(coup.payments.map(({ bettor }) => bettor.player ?? bettor.seat));
  return payments.some(({ bettor }) => !known.has(bettor.player ?? bettor.seat));
}

/** Two coups can have the same point values by chance, but hardly the same cards. */
const isUnmistakable = (record: HandRecord) =>
  countOf(record) >= OPENING && record.player.some((card) => suitOf(card) !== undefined);

/** Bets that are already paid stand on no early state, though only a later row may name the winner. */
const mayGoOn = ({ hasGrown, payments, row }: OpenCoup) =>
  !row.record.winner &&
  (hasGrown || payments.every(({ paid }) => paid === undefined) || saysInProgress(row.entry.fields));

/** A row that shows another card in some place is the same coup only while that is plainly being dealt. */
function isChanged(coup: OpenCoup, { record: other }: CoupRow, changes: number, isLatest: boolean): boolean {
  const one = coup.row.record;
  const isPlaying = coup.isUnfinished(coup.hasGrown);
  if (!isWithin(one, other)) return false;
  if (changes > 1) return isPlaying && isLatest;
  return (isPlaying || coup.hasGrown || (!one.winner && !!other.winner)) && (isLatest || countOf(one) > 2);
}

function withSameCards(coup: OpenCoup, { record: other }: CoupRow): Stage | undefined {
  const { record: one, entry, caveats } = coup.row;
  const awaitsWinner =
    !!other.winner || (!!one.cardless && caveats.includes("winner")) || saysInProgress(entry.fields);
  if (!one.winner && awaitsWinner && mayGoOn(coup)) return "later";
  if (callsAgree(one, other)) return "same";
  return one.winner && !other.winner && coup.hasGrown ? "earlier" : undefined;
}

/**
 * How a row that bears a coup's round belongs to it, if it does. Round numbers come round again, so a coup that is
 * over, and has others after it, takes a row only on good grounds.
 */
export function stageOf(coup: OpenCoup, row: CoupRow, { isLatest, isFeed }: Surroundings): Stage | undefined {
  const [one, other] = [coup.row.record, row.record];
  if (one.seeds && areOtherRounds({ record: one, payments: coup.payments }, row)) return undefined;
  const isNear = isLatest || coup.isUnfinished(isFeed);
  if (coup.row.isVoid) return row.isVoid ? "same" : undefined;
  if (row.isVoid) return !one.winner && isNear ? "later" : undefined;
  const changes = changesBetween(one, other).length;
  if (changes > 0) return isChanged(coup, row, changes, isLatest) ? "later" : undefined;
  const isResult = countOf(other) === 0 && countOf(one) > 0 && other.winner !== undefined;
  const isSure = (isUnmistakable(one) && isUnmistakable(other)) || (isResult && !one.winner);
  const isTelling = countOf(other) >= OPENING || isResult || (countOf(one) === 0 && callsMatch(one, other));
  if (!isNear && !isSure && !(isTelling && isOwnRound(coup, row))) return undefined;
  const [isLonger, isShorter] = [!isWithin(other, one), !isWithin(one, other)];
  if (!isLonger && !isShorter) return withSameCards(coup, row);
  if (!isShorter)
    return mayGoOn(coup) || (countOf(one) === 0 && callsAgree(one, other)) ? "later" : undefined;
  if (isResult) return callsAgree(one, other) ? "same" : undefined;
  return !isLonger && !other.winner && (isFeed || row.begun || one.winner) ? "earlier" : undefined;
}

/** With no round to go by: whether a row is plainly the coup before it, further on. */
export function continues(coup: OpenCoup, { record: other }: CoupRow): boolean {
  const { record: one, begun, entry } = coup.row;
  if (one.winner || (countOf(one) === 0 && !begun) || one.table !== other.table) return false;
  if (!isWithin(one, other) || changesBetween(one, other).length > 0) return false;
  return (
    coup.hasGrown || (countOf(one) < OPENING && countOf(other) > countOf(one)) || saysInProgress(entry.fields)
  );
}
