import { type Decision, type DrawDecision, type DrawingRule, isNatural, ruleBehind } from "@baccarat/engine";
import { remembered } from "../remembered.js";
import type { Translator } from "../translator.js";

function span(t: Translator, values: readonly number[]): string {
  return t("tableau.span", { count: values.length, least: values[0] ?? "", most: values.at(-1) ?? "" });
}

function shapeOf({ draws, stands }: DrawingRule): string {
  if (draws.length === 0) return "never";
  if (stands.length === 0) return "always";
  return stands.length === 1 ? "unless" : "only";
}

/** The part of the tableau that made a drawing decision, and the figures that its sentences name. */
function partOf(t: Translator, decision: DrawDecision) {
  const { hand, action, total, third } = decision;
  const values = { action, total, third: third ?? 0, draws: "", stands: "", shape: "", values: "" };
  if (hand === "banker" && third !== undefined && isNatural(total))
    return ["bankerOnNatural", values] as const;
  const rule = ruleBehind(decision);
  const [draws, stands, shape] = [span(t, rule.draws), span(t, rule.stands), shapeOf(rule)];
  const part = hand === "player" ? hand : third === undefined ? "bankerAfterStand" : "bankerAfterDraw";
  return [
    part,
    { ...values, draws, stands, shape, values: shape === "unless" ? String(rule.stands) : draws },
  ] as const;
}

/** The rule behind a decision. */
export function describeRule(t: Translator, decision: Decision): string {
  if (decision.type === "natural.checked")
    return t(decision.rule === "early-tie" ? "tableau.earlyTie" : "tableau.natural");
  const [part, values] = partOf(t, decision);
  return t(`tableau.${part}`, values);
}

/** The position that a drawing decision was made in: `Banker on 3 against an 8`. */
export function describeCell(t: Translator, { hand, total, third }: DrawDecision): string {
  if (hand === "player") return t("cell.player", { total });
  return third === undefined
    ? t("cell.bankerAfterStand", { total })
    : t("cell.bankerAfterDraw", { total, third });
}

/** A decision and its reason. Narration, the viewer, drills and findings all word it here. */
export const describeDecision: (t: Translator, decision: Decision) => string = remembered(
  (decision) =>
    decision.type === "natural.checked"
      ? [decision.rule, decision.playerTotal, decision.bankerTotal]
      : [decision.hand, decision.action, decision.total, decision.third],
  (t, decision) => {
    if (decision.type === "draw.decided") {
      const [part, values] = partOf(t, decision);
      return t(`decision.${part}`, values);
    }
    const { rule, playerTotal, bankerTotal } = decision;
    return t(`decision.${rule}`, {
      playerTotal,
      bankerTotal,
      isPlayers: isNatural(playerTotal),
      isBankers: isNatural(bankerTotal),
    });
  },
);
