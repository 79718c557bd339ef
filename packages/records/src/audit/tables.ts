import type { Ruleset } from "@baccarat/engine";
import { showAmount, type Translator } from "@baccarat/text";
import type { Reading } from "../rows/coverage.js";
import { byCurrency } from "./money.js";
import type { Summary } from "./summary.js";
import type { AuditWording } from "./wording.js";

/** A table of an audit's summary, for the terminal and the page. Its cells can hold users' text. */
export interface AuditTable {
  readonly title: string;
  readonly head?: readonly string[];
  readonly rows: readonly (readonly string[])[];
  /** An `l` or an `r` for each column. */
  readonly align: string;
}

/** The cells of the tableau that have faults. */
export function cellsTable(t: Translator, { cells }: Summary, wording: AuditWording): AuditTable {
  const rows = cells.map(({ decision, faults, reached }) => [
    wording.position(decision),
    t("audit.figure", { count: faults }),
    t("audit.outOf"),
    t("audit.figure", { count: reached }),
    t("audit.percent", { percent: Math.round((100 * faults) / reached) }),
  ]);
  return { title: t("audit.cells"), rows, align: "lrlrr" };
}

/** What was paid too little and too much, with each currency apart. */
export function owedTable(t: Translator, { money }: Summary, ruleset: Ruleset): AuditTable {
  const rows = byCurrency(money).flatMap((own) =>
    (["underpaid", "overpaid"] as const).map((kind) => [
      t(`audit.money.${kind}`),
      showAmount(own[kind].amount, ruleset),
      ...(money.currencies ? [own.currency ?? t("audit.noCurrency")] : []),
      t("audit.onBets", { count: own[kind].bets }),
    ]),
  );
  return { title: t("audit.money", { count: money.bets }), rows, align: "lr" };
}

/** Each money column's sum, as what was judged and what was not. */
export function accountsTable(
  t: Translator,
  { accounts }: Pick<Reading, "accounts">,
  ruleset: Ruleset,
): AuditTable {
  const parts = ["sum", "judged", "unjudged"] as const;
  const rows = accounts.map((account) => [
    account.currency ? `${account.column} (${account.currency})` : account.column,
    ...parts.map((part) => showAmount(account[part], ruleset)),
    account.unjudgedCells ? t("audit.accounts.cells", { count: account.unjudgedCells }) : "",
  ]);
  const head = ["", ...parts.map((part) => t(`audit.accounts.${part}`))];
  return { title: t("audit.accounts"), head, rows, align: "lrrr" };
}
