import {
  CASE_LIMITS,
  type Case,
  type CaseSource,
  caseSchema,
  caseTooLarge,
  EMPTY_CASE,
  type Particulars,
  parseCase,
  withCoups,
} from "@baccarat/cases";
import * as z from "zod/mini";
import { asJson, type Kept } from "../browser/kept.js";
import { createActivity, openingWords } from "../shell/activity.js";
import type { Page } from "../shell/page.js";

// What is typed past a limit must outlast a reload too. It is refused only when the case is saved or printed.
const anyText = z.optional(z.string());
const draftSchema = z.extend(caseSchema, {
  ...{ number: anyText, patron: anyText, complaint: anyText, decision: anyText, decidedBy: anyText },
  evidence: z.optional(z.array(z.string())),
});

export const isEmpty = ({ type, format, files, ...particulars }: Case): boolean =>
  files.length === 0 && Object.values(particulars).flat().join("").trim() === "";

const isSame = (one: Case, other: Case) => JSON.stringify(one) === JSON.stringify(other);

/** The case in hand. Every tab shares it, so a coup found in one is added to the case that is open in another. */
export interface CaseInHand {
  readonly current: Kept<Case>;
  /** Those that another took the place of, the latest first. */
  readonly aside: Kept<readonly Case[]>;
  edit(particulars: Particulars): void;
  /** If the case is full, the page says so. */
  add(source: () => CaseSource | Promise<CaseSource>): Promise<void>;
  /** Takes up another case, and sets this one aside. */
  turnTo(other: Case): void;
  discard(setAside: Case): void;
  /** Turns to the case in a file. If it holds none, the page says why. */
  open(file: { readonly name: string; readonly blob: Blob }): Promise<void>;
}

export function createCase(page: Page): CaseInHand {
  const { t } = page;
  const activity = page.state(createActivity);
  const current = page.keep<Case>("case.1.current", EMPTY_CASE, asJson<Case>(draftSchema));
  const aside = page.keep<readonly Case[]>("case.1.aside", [], asJson<readonly Case[]>(z.array(draftSchema)));
  // A damaged text is moved out of the way, where `update` would go on holding every change in memory alone.
  const change = <Value>(kept: Kept<Value>, next: (value: Value) => Value) =>
    kept.damage() === undefined ? kept.update(next) : kept.set(next(kept.get()));

  function turnTo(other: Case): void {
    change(current, (before) => {
      const kept = isEmpty(before) || isSame(before, other) ? [] : [before];
      change(aside, (cases) => [
        ...kept,
        ...cases.filter((one) => !isSame(one, other) && !isSame(one, before)),
      ]);
      return other;
    });
  }

  return {
    current,
    aside,
    turnTo,
    edit: (particulars) => change(current, (whole) => ({ ...whole, ...particulars })),
    discard: (setAside) => change(aside, (cases) => cases.filter((one) => !isSame(one, setAside))),
    add: (sourceOf) =>
      activity.run({ label: t("caseView.adding") }, async () => {
        const source = await sourceOf();
        change(current, (whole) => withCoups(whole, source));
        page.announce(t("caseView.added"));
      }),
    open: ({ name, blob }) =>
      activity.run(openingWords(t, name), async () => {
        if (blob.size > CASE_LIMITS.bytes) throw caseTooLarge();
        turnTo(parseCase(t, await blob.text()));
        page.navigate("case");
      }),
  };
}
