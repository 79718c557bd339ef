import { findPreset, parseRules, type Rules, type Ruleset, resolveRules } from "@baccarat/engine";
import * as z from "zod/mini";

/** House rules may have a preset's name, so the name alone does not tell. */
export function isPreset(ruleset: Ruleset): boolean {
  return findPreset(ruleset.name) === ruleset;
}

/** Rules as a link or a draft holds them: a preset's name, or the whole of house rules. */
export function writeRules(ruleset: Ruleset): string {
  return isPreset(ruleset) ? ruleset.name : JSON.stringify(ruleset);
}

/** Throws a `BadInput` if the text is neither. */
export function readRules(text: string): Ruleset {
  return text.startsWith("{") ? parseRules(text) : resolveRules(text as Rules);
}

export const rulesTextSchema: z.ZodMiniType<string> = z.string().check(z.refine(readRules));
