import { BadInput, type InputFact, PRESET_NAMES } from "@baccarat/engine";
import { InputError } from "../input-error.js";
import { quote } from "../notation.js";
import type { Translator } from "../translator.js";
import { describeRulingRefused } from "./amending.js";
import { cardName } from "./names.js";
import { describeProblem } from "./problems.js";
import { describeShapeFault } from "./shapes.js";

export function describeInputFact(t: Translator, fact: InputFact): string {
  if ("header" in fact) return t("error.bad-table", { fault: t.fact("header", fact.header) });
  if ("fault" in fact) return t.fact("error", { ...fact, fault: describeShapeFault(t, fact.fault) });
  if ("name" in fact) return t.fact("error", { ...fact, name: quote(fact.name), presets: PRESET_NAMES });
  switch (fact.code) {
    case "bad-receipt":
      return t("error.bad-receipt", { text: quote(fact.text) });
    case "too-many-copies":
      return t("error.too-many-copies", { ...fact, card: cardName(t, fact.card) });
    case "ruling-refused":
      return describeRulingRefused(t, fact);
    case "faulty-log":
    case "damaged-record":
      return t(`error.${fact.code}`, { problem: describeProblem(t, fact.problem) });
    default:
      return t.fact("error", fact);
  }
}

/** Where the fault in some input is, and what to do about it. Any other error is in its own words. */
export function describeError(t: Translator, error: unknown): string {
  if (!(error instanceof BadInput)) return (error as Error).message;
  if (!(error instanceof InputError)) return describeInputFact(t, error.fact as InputFact);
  return error.wording ? t.say(error.wording) : error.message;
}
