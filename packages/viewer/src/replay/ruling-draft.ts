import {
  BadInput,
  type Debt,
  LIMITS,
  nameOf,
  needsAmount,
  needsEntry,
  RULING_ACTIONS,
  type Ruleset,
  type RulingRequest,
} from "@baccarat/engine";
import { describeError, parseAmount, parseNet, parseTime, type Translator } from "@baccarat/text";
import * as z from "zod/mini";
import { asJson, type Kept } from "../browser/kept.js";
import type { Page } from "../shell/page.js";

const draftSchema = z.object({
  action: z.enum(RULING_ACTIONS),
  /** A place among the coup's debts, or empty for the whole coup. */
  entry: z.string(),
  amount: z.string(),
  reason: z.string(),
  at: z.string(),
});
export type Draft = z.infer<typeof draftSchema>;

const draftsSchema = z.object({ by: z.string(), byCoup: z.record(z.string(), draftSchema) });

/** What has been typed for each coup. Who decides is the same for all. */
export const createDrafts = (page: Page): Kept<z.infer<typeof draftsSchema>> =>
  page.keepInTab("rulings", { by: "", byCoup: {} }, asJson(draftsSchema));

export type Mistakes = Partial<Record<keyof Draft | "by", string>>;

/** The ruling that a form asks for, unless a field has a mistake. */
export function readDraft(
  t: Translator,
  draft: Draft & { readonly by: string },
  { coup, debts, ruleset }: { coup: number; debts: readonly Debt[]; ruleset: Ruleset },
): { request?: RulingRequest; mistakes: Mistakes } {
  const { action } = draft;
  const mistakes: Mistakes = {};
  function read<Value>(field: keyof Mistakes, parse: (typed: string) => Value): Value | undefined {
    const typed = draft[field].trim();
    try {
      if (typed.length > LIMITS.textLength)
        mistakes[field] = t("rulingForm.tooLong", { limit: LIMITS.textLength });
      else if (typed) return parse(typed);
      else mistakes[field] = t("rulingForm.needed");
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      mistakes[field] = describeError(t, error);
    }
    return undefined;
  }
  const isAbout = needsEntry(action) || (action !== "void" && draft.entry !== "");
  const place = isAbout ? read("entry", Number) : undefined;
  const debt = place === undefined ? undefined : debts[place];
  const sum = (typed: string) =>
    action === "settle" ? parseNet(typed, ruleset) : parseAmount(typed, ruleset, LIMITS.stake * LIMITS.pays);
  const amount = needsAmount(action) ? read("amount", sum) : undefined;
  const [by, reason] = [read("by", String), read("reason", String)];
  const at = draft.at.trim() ? read("at", parseTime) : new Date().toISOString();
  if (!by || !reason || !at || Object.keys(mistakes).length) return { mistakes };
  const about = debt?.commission ? nameOf(debt) : place === undefined ? undefined : { nth: place + 1 };
  return { request: { coup, action, about, amount, by, reason, at }, mistakes };
}
