import { isNatural, SIDE_NAMES } from "../rules/hand.js";
import type { Decision, DrawDecision, NaturalCheck } from "./decision.js";
import { bankerCell, POINT_VALUES, playerCell, type TableauCell } from "./tableau.js";

const draws = ({ decision }: TableauCell) => decision.action === "draw";
const span = (values: number[]) => `${values[0]} ${values.length === 2 ? "or" : "to"} ${values.at(-1)}`;
const withArticle = (value: number) => `${value === 8 ? "an" : "a"} ${value}`;

function byTotal(cellFor: (total: number) => TableauCell): string {
  const totals = POINT_VALUES.filter((total) => !isNatural(total));
  const drawing = totals.filter((total) => draws(cellFor(total)));
  return `draws on ${span(drawing)} and stands on ${span(totals.slice(drawing.length))}`;
}

function byThirdCard(total: number): string {
  const drawing = POINT_VALUES.filter((third) => draws(bankerCell(total, third)));
  const standing = POINT_VALUES.filter((third) => !drawing.includes(third));
  if (drawing.length === 0) return "always stands";
  if (standing.length === 0) return "draws whatever Player's third card is";
  if (standing.length === 1) return `draws unless Player's third card counts ${standing[0]}`;
  return `draws only when Player's third card counts ${span(drawing)}`;
}

/** The rule behind a decision, as a sentence. Its figures are read off the machine. */
export function describeRule(decision: Decision): string {
  if (decision.type === "natural.checked") {
    return decision.rule === "early-tie"
      ? "At this table, equal two-card totals end the coup as a tie."
      : "A two-card 8 or 9 on either side is a natural, and nobody draws.";
  }
  if (decision.hand === "player") return `Player ${byTotal(playerCell)}.`;
  if (decision.third === undefined)
    return `When Player stands, Banker ${byTotal((total) => bankerCell(total, undefined))}.`;
  if (isNatural(decision.total)) return "Banker does not draw on a natural.";
  return `On ${decision.total}, Banker ${byThirdCard(decision.total)}.`;
}

function describeCheck({ rule, playerTotal, bankerTotal }: NaturalCheck): string {
  if (rule === "early-tie")
    return `Both hands total ${playerTotal}, and at this table that ends the coup as a tie.`;
  if (rule === "no-natural")
    return `Player has ${playerTotal} and Banker has ${bankerTotal}: no natural 8 or 9, so play goes on.`;
  const said = (total: number) => (isNatural(total) ? `a natural ${total}` : total);
  return `Player has ${said(playerTotal)} and Banker has ${said(bankerTotal)}, so nobody draws.`;
}

/** The position that a drawing decision was made in: `Banker on 3 against an 8`. */
export function describeCell({ hand, total, third }: DrawDecision): string {
  const against = third === undefined ? " after Player stood" : ` against ${withArticle(third)}`;
  return `${SIDE_NAMES[hand]} on ${total}${hand === "banker" ? against : ""}`;
}

/** A decision and its reason. Narration, the viewer, drills and findings all word it here. */
export function describeDecision(decision: Decision): string {
  if (decision.type === "natural.checked") return describeCheck(decision);
  const { hand, action, total, third } = decision;
  if (hand === "player")
    return `Player ${action}s on ${total}: whatever Banker has, Player ${byTotal(playerCell)}.`;
  const against = third === undefined ? "" : ` against ${withArticle(third)}`;
  const rule = describeRule(decision).replace(/^(On|When)/, (word) => word.toLowerCase());
  return `${SIDE_NAMES[hand]} ${action}s on ${total}${against}: ${rule}`;
}
