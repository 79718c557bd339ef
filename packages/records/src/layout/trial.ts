import { cardValue, type DrawingRules, handTotal, SIDES, winnerOf } from "@baccarat/engine";
import { type Fields, firstValue } from "../cells/values.js";
import { type CoupCells, CoupReader } from "./coup-reader.js";
import type { CoupMapping } from "./hand-reader.js";
import { played } from "./share-out.js";

/** A wrong reading gets a total right one time in ten, and a winner nearly half the time. Dealers break the tableau. */
const WEIGHTS = { total: 4, winner: 2, draw: 1 } as const;
/** A reading that finds no more than this share of coups at fault may well be right: an engine can be that bad. */
const FAULTY_SHARE = 0.4;
/** With fewer coups, a reading can agree with them all by chance. */
const FEWEST_FLAWLESS = 5;
const MOST_TRIED = 200;

/** How one reading of a record agrees with the record's own totals and winners, and with the tableau. */
export interface Trial {
  readonly mapping: CoupMapping;
  readonly coups: number;
  readonly unread: number;
  /** Coups that cannot be read, or whose totals or winner are wrong. */
  readonly miscalled: number;
  /** Those, and the misdeals. */
  readonly faulty: number;
  /** The weight of what totals and winners have against it. */
  readonly against: number;
  /** The same, with the tableau. */
  readonly cost: number;
  /** The most that one wrong cell can add to that. */
  readonly slip: number;
  readonly hasCalls: boolean;
  readonly hasTotals: boolean;
  /** What it takes each coup to be. */
  readonly outcomes: readonly (string | undefined)[];
}

/** Some rows from all over a sample that fill one of `columns`, each coup once however many bets it has. */
export function rowsToTry(
  rows: readonly Fields[],
  columns: readonly string[],
  beside: readonly string[],
): Fields[] {
  const distinct = new Map<string, Fields>();
  for (const row of rows)
    if (firstValue(row, columns) !== undefined)
      distinct.set(JSON.stringify([...columns, ...beside].map((column) => row.get(column))), row);
  const step = Math.ceil(distinct.size / MOST_TRIED);
  return [...distinct.values()].filter((_, index) => index % step === 0);
}

function weighCalls({ hands, playerTotal, bankerTotal, winner }: CoupCells): number {
  const [player, banker] = hands?.player.length
    ? [handTotal(hands.player), handTotal(hands.banker)]
    : [playerTotal, bankerTotal];
  if (player === undefined || banker === undefined) return 0;
  const wrongTotals = Number((playerTotal ?? player) !== player) + Number((bankerTotal ?? banker) !== banker);
  return wrongTotals * WEIGHTS.total + (winner && winner !== winnerOf(player, banker) ? WEIGHTS.winner : 0);
}

function isMisdealt({ hands }: CoupCells, rules: DrawingRules): boolean {
  if (!hands?.player.length) return false;
  const right = played(hands, rules);
  return right.waiting !== null || SIDES.some((side) => right[side].length !== hands[side].length);
}

const outcomeOf = ({ hands, playerTotal, bankerTotal, winner }: CoupCells) =>
  hands &&
  [hands.player.map(cardValue), hands.banker.map(cardValue), playerTotal, bankerTotal, winner].join("/");

/** A reading that leaves the cards alone has no need to weigh the draws. */
export function tryReading(
  mapping: CoupMapping,
  rows: readonly Fields[],
  rules: DrawingRules,
  weighsDraws = true,
): Trial {
  const reader = new CoupReader(mapping, rules);
  const coups = rows
    .map((row) => reader.read(row, []))
    .filter(({ isVoid, begun, hands, fault }) => !isVoid && !begun && (hands || fault));
  const hasTotals = coups.some((coup) => (coup.playerTotal ?? coup.bankerTotal) !== undefined);
  const hasWinners = coups.some(({ winner }) => winner);
  const slip =
    (hasTotals && weighsDraws ? WEIGHTS.total : 0) +
    (hasWinners ? WEIGHTS.winner : 0) +
    (weighsDraws ? WEIGHTS.draw : 0);
  const counts = { unread: 0, miscalled: 0, faulty: 0, against: 0, cost: 0 };
  for (const coup of coups) {
    const against = coup.hands ? weighCalls(coup) : slip;
    // A coup that has no winner yet may still be being dealt.
    const isBroken = weighsDraws && (!hasWinners || !!coup.winner) && isMisdealt(coup, rules);
    counts.unread += Number(!coup.hands);
    counts.miscalled += Number(against > 0);
    counts.faulty += Number(against > 0 || isBroken);
    counts.against += against;
    counts.cost += against + (isBroken ? WEIGHTS.draw : 0);
  }
  return {
    mapping,
    coups: coups.length,
    ...counts,
    slip,
    hasTotals,
    hasCalls: hasTotals || hasWinners,
    outcomes: coups.map(outcomeOf),
  };
}

export const reads = ({ unread, coups }: Trial): boolean => coups > 0 && unread <= coups / 2;
export const fits = (trial: Trial): boolean =>
  reads(trial) &&
  (trial.faulty <= trial.coups / 2 || (trial.hasCalls && trial.miscalled <= FAULTY_SHARE * trial.coups));

/** Whether two readings agree on every coup that both can read. */
const areTwins = (one: Trial, other: Trial) =>
  one.outcomes.every(
    (outcome, index) => outcome === undefined || outcome === (other.outcomes[index] ?? outcome),
  );

/** One of each set of twins: the first, unless a later one gives a meaning to more than a slip. */
function distinctOf(trials: readonly Trial[]): Trial[] {
  const distinct: Trial[] = [];
  for (const trial of trials.filter(reads)) {
    const at = distinct.findIndex((earlier) => areTwins(earlier, trial));
    const twin = distinct[at];
    if (!twin) distinct.push(trial);
    else if (trial.hasCalls ? trial.miscalled < twin.miscalled : trial.unread + 1 < twin.unread)
      distinct[at] = trial;
  }
  return distinct;
}

/** Whether another reading explains more than a slip could, or chance beside a faulty engine. */
function isOutdone(usual: Trial, best: Trial): boolean {
  if (!fits(best)) return false;
  const gain = usual.cost - best.cost;
  if (usual.faulty <= FAULTY_SHARE * usual.coups) return gain >= 4 * best.cost && gain > 2 * usual.slip + 4;
  return usual.unread === usual.coups || (gain >= best.cost && gain > Math.max(3, usual.slip));
}

function isRuledOut(rival: Trial, best: Trial): boolean {
  const isFlawless = best.against === 0 && best.coups >= FEWEST_FLAWLESS;
  return rival.against - best.against > (isFlawless ? 0 : best.slip) && rival.cost >= 1.5 * best.cost;
}

export type Choice =
  /** The usual reading stands; or the record's own calls confirm another, or no other reads it at all. */
  | { readonly kind: "usual" | "confirmed"; readonly best: Trial }
  /** The record cannot tell `best` from its `rivals`; or, when it is `unfit`, not even the best agrees with it. */
  | { readonly kind: "open" | "unfit"; readonly best: Trial; readonly rivals: readonly Trial[] };

/**
 * Chooses how to read a record. The `usual` reading, which its names and values suggest, gives way only to one
 * that explains more than a slip or a faulty engine could. The tableau alone never chooses: the reading with the
 * fewest misdeals may be the one that hides them.
 */
export function chooseReading(
  usual: Trial | undefined,
  tryOthers: () => readonly Trial[],
): Choice | undefined {
  if (usual && usual.cost <= usual.slip && reads(usual)) return { kind: "usual", best: usual };
  const [best, ...others] = distinctOf([...(usual ? [usual] : []), ...tryOthers()]).sort(
    (one, other) => one.cost - other.cost,
  );
  if (usual && !(best && isOutdone(usual, best))) return { kind: "usual", best: usual };
  if (!best) return undefined;
  if (!fits(best)) return { kind: "unfit", best, rivals: others };
  const rivals = others.filter((rival) => !isRuledOut(rival, best));
  return rivals.length ? { kind: "open", best, rivals } : { kind: "confirmed", best };
}
