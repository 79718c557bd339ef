import type { Card } from "../cards/card.js";
import { type CoupStep, type PlayedCoup, playCoup } from "../coup/play.js";
import { SIDES, type Side } from "../rules/hand.js";
import { outcomeOf } from "../rules/outcome.js";
import type { MisdealKind, Ruleset } from "../rules/ruleset.js";
import type { Dealt } from "./misdeal.js";
import { leftOver, shoeOrder, unplacedGap } from "./order.js";
import type { HandRecord } from "./record.js";

export interface Remedy {
  /** `stands` settles the coup as it lay: there was no misdeal, or the rules let it stand. */
  readonly action: "stands" | "reconstruct" | "void";
  readonly setAside: readonly Card[];
  /** Third cards that the repair gives to a hand that did not have them. */
  readonly moved: readonly { readonly hand: Side; readonly card: Card }[];
  /** The kind of misdeal for which the rules allow no repair. */
  readonly fatal?: MisdealKind;
  /** The kinds of misdeal in spite of which the coup stands. */
  readonly despite?: readonly MisdealKind[];
  /** The hand whose unknown card is why the coup is void. */
  readonly lacks?: Side;
}

export const STANDS: Remedy = { action: "stands", setAside: [], moved: [] };

function asItLay(record: HandRecord, steps: readonly CoupStep[]): PlayedCoup {
  const { total, winner } = outcomeOf(record);
  const { player, banker } = record;
  const totals = { playerTotal: total.player, bankerTotal: total.banker };
  return { player, banker, ...totals, winner, waiting: null, steps, unused: [] };
}

/**
 * The remedy for a coup's misdeals, and the coup that it leaves. Of several, void comes before reconstruct,
 * and that before stands. A hand short of its first two cards has no total, so it never stands.
 */
export function remedied(
  record: HandRecord,
  { misdeals, steps }: Dealt,
  ruleset: Ruleset,
): { remedy: Remedy; right: PlayedCoup | null } {
  const kinds = [...new Set(misdeals.map(({ kind }) => kind))];
  const fatal = kinds.find((kind) => ruleset.misdeals[kind] === "void");
  if (fatal) return { remedy: { ...STANDS, action: "void", fatal }, right: null };
  if (kinds.every((kind) => ruleset.misdeals[kind] === "stands") && SIDES.every((hand) => record[hand][1]))
    return { remedy: { ...STANDS, despite: kinds }, right: asItLay(record, steps) };
  const right = playCoup(shoeOrder(record), ruleset);
  const lacks = right.waiting && (unplacedGap(record) ?? right.waiting);
  if (lacks) return { remedy: { ...STANDS, action: "void", lacks }, right: null };
  const moved = SIDES.flatMap((hand) => {
    const card = right[hand][2];
    return card && card !== record[hand][2] ? { hand, card } : [];
  });
  return { remedy: { action: "reconstruct", setAside: leftOver(record, right), moved }, right };
}
