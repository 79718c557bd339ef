import type { Side } from "../rules/hand.js";

export const NATURAL_RULES = ["natural", "early-tie", "no-natural"] as const;
export const DRAW_RULES = ["player-total", "banker-total", "banker-third-card"] as const;

export interface NaturalCheck {
  readonly type: "natural.checked";
  readonly rule: (typeof NATURAL_RULES)[number];
  readonly playerTotal: number;
  readonly bankerTotal: number;
}

export interface DrawDecision {
  readonly type: "draw.decided";
  readonly hand: Side;
  readonly action: "draw" | "stand";
  readonly rule: (typeof DRAW_RULES)[number];
  /** This hand's two-card total. */
  readonly total: number;
  /** What Player's third card counts, when Banker's rule read it. */
  readonly third?: number;
}

/** A decision of the machine, with the rule that made it and the totals that it read. */
export type Decision = NaturalCheck | DrawDecision;

/** The cell of the tableau behind a decision: `natural`, `player:5`, `banker:6:stood`, `banker:3:8`. */
export function cellOf(decision: Decision): string {
  if (decision.type === "natural.checked") return decision.rule;
  if (decision.hand === "player") return `player:${decision.total}`;
  return `banker:${decision.total}:${decision.third ?? "stood"}`;
}
