import { cellOf, type Decision, type DrawDecision } from "./decision.js";
import { openingTurn } from "./turn.js";

export interface TableauCell {
  /** As `cellOf` names it. */
  readonly id: string;
  readonly decision: DrawDecision;
}

export interface Tableau {
  /** By Player's total, 0 to 7. */
  readonly player: readonly TableauCell[];
  /** By Banker's total, 0 to 7. Each row: Player stood, then Player's third card counting 0 to 9. */
  readonly banker: readonly (readonly TableauCell[])[];
}

export const POINT_VALUES: readonly number[] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
const DRAWING_TOTALS = POINT_VALUES.slice(0, 8);
const RULES = { earlyTie: false };

function cell(decision: Decision | undefined): TableauCell {
  if (decision?.type !== "draw.decided") throw new Error("The machine made no drawing decision.");
  return { id: cellOf(decision), decision };
}

/** Banker's decision on this total, given what Player's third card counts, or `undefined` if Player stood. */
export function bankerCell(total: number, third: number | undefined): TableauCell {
  const turn = third === undefined ? openingTurn(RULES, 7, total) : openingTurn(RULES, 0, total).after(third);
  return cell(turn.decisions.at(-1));
}

export function playerCell(total: number): TableauCell {
  return cell(openingTurn(RULES, total, 0).decisions[1]);
}

/** The chart of third-card rules, read off the machine. It is the same in every ruleset. */
export function tableau(): Tableau {
  return {
    player: DRAWING_TOTALS.map(playerCell),
    banker: DRAWING_TOTALS.map((total) =>
      [undefined, ...POINT_VALUES].map((third) => bankerCell(total, third)),
    ),
  };
}

export function tableauCells(): TableauCell[] {
  const { player, banker } = tableau();
  return [...player, ...banker.flat()];
}

/** The values that one row or column of the tableau draws on, and those that it stands on. */
export interface DrawingRule {
  readonly draws: readonly number[];
  readonly stands: readonly number[];
}

/** The rule behind a decision: by the hand's own total or, for Banker after Player drew, by Player's third card. */
export function ruleBehind({ hand, total, third }: DrawDecision): DrawingRule {
  const values = hand === "banker" && third !== undefined ? POINT_VALUES : DRAWING_TOTALS;
  const cellAt = (value: number) => {
    if (hand === "player") return playerCell(value);
    return third === undefined ? bankerCell(value, undefined) : bankerCell(total, value);
  };
  const draws = values.filter((value) => cellAt(value).decision.action === "draw");
  return { draws, stands: values.filter((value) => !draws.includes(value)) };
}
