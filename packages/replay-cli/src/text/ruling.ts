import { moneyColumns, type Ruling, safe } from "@baccarat/text";
import { columns } from "./columns.js";
import { t } from "./language.js";
import { paint } from "./terminal.js";

export function headlineText({ headline, judgement }: Ruling): string {
  return paint.bold((judgement.stands ? paint.green : paint.red)(headline));
}

/** Paid against owed for each bet, then what each seat is due. */
export function moneyText({ money, balances }: Ruling): string {
  if (money.length === 0) return "";
  const rows = [moneyColumns(t).map((heading) => paint.bold(heading)), ...money.map((row) => row.map(safe))];
  const lines = [paint.dim(t("money.key")), ...balances.map((text) => paint.bold(safe(text)))];
  return columns(rows, "llrrr", "  ") + lines.map((line) => `  ${line}\n`).join("");
}
