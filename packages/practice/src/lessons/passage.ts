import type { BetName, Decision, Pay, Ruleset } from "@baccarat/engine";
import type { Message } from "@baccarat/text";

/** Something that a lesson says: its own words, a rule of the game, or several of these as one paragraph. */
export type Passage =
  | Message
  | { readonly code: "drawing-rule"; readonly decision: Decision }
  | {
      readonly code: "pay-line";
      readonly bet: BetName;
      readonly line: string;
      readonly pays: Pay;
      readonly ruleset: Ruleset;
    }
  | { readonly code: "rounding"; readonly ruleset: Ruleset }
  | { readonly code: "paragraph"; readonly parts: readonly Passage[] };

export const paragraph = (...parts: Passage[]): Passage => ({ code: "paragraph", parts });
export const ruleOf = (decision: Decision): Passage => ({ code: "drawing-rule", decision });
export const checkRule = (rule: "natural" | "early-tie"): Passage =>
  ruleOf({ type: "natural.checked", rule, playerTotal: 0, bankerTotal: 0 });
