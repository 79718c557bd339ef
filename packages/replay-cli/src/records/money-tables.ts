import type { Ruleset } from "@baccarat/engine";
import { byCurrency, type Reading, type Summary } from "@baccarat/records";
import { safe, showAmount } from "@baccarat/text";
import { columns } from "../text/columns.js";
import { t } from "../text/language.js";

const ACCOUNTS_SHOWN = 40;

/** What was paid too little and too much, with each currency apart. */
export function owedTable(money: Summary["money"], ruleset: Ruleset): string {
  const rows = byCurrency(money).flatMap((own) =>
    (["underpaid", "overpaid"] as const).map((kind) => [
      t(`audit.money.${kind}`),
      showAmount(own[kind].amount, ruleset),
      ...(money.currencies ? [safe(own.currency ?? t("audit.noCurrency"))] : []),
      t("audit.onBets", { count: own[kind].bets }),
    ]),
  );
  return rows.length ? columns(rows, "lr", "  ") : "";
}

/** Each money column's sum, as what was judged and what was not. */
export function accountsTable({ accounts }: Pick<Reading, "accounts">, ruleset: Ruleset): string {
  const parts = ["sum", "judged", "unjudged"] as const;
  const rows = accounts
    .slice(0, ACCOUNTS_SHOWN)
    .map((account) => [
      safe(account.currency ? `${account.column} (${account.currency})` : account.column),
      ...parts.map((part) => showAmount(account[part], ruleset)),
      account.unjudgedCells ? t("audit.accounts.cells", { count: account.unjudgedCells }) : "",
    ]);
  if (rows.length === 0) return "";
  const more = accounts.length - rows.length;
  const table = columns([["", ...parts.map((part) => t(`audit.accounts.${part}`))], ...rows], "lrrr", "  ");
  return more ? `${table}  ${t("audit.moreAccounts", { count: more })}\n` : table;
}
