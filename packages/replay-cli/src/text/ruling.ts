import { english, moneyColumns, type Ruling } from "@baccarat/text";
import { columns } from "./columns.js";
import { paint, safe } from "./terminal.js";
import { wrapped } from "./wrapped.js";

export function headlineText({ headline, judgement }: Ruling): string {
  return paint.bold((judgement.stands ? paint.green : paint.red)(headline));
}

const LABEL_WIDTH = "  First departure  ".length;

/** The points in two columns, wrapped to fit a terminal. A label that repeats is written once. */
export function pointsText({ points }: Ruling): string {
  const width = process.stdout.isTTY ? process.stdout.columns - LABEL_WIDTH : Infinity;
  const rows = points.flatMap(({ label, text }, index) =>
    wrapped(safe(text), width < 40 ? Infinity : width).map((line, part) => [
      part || label === points[index - 1]?.label ? "" : paint.bold(label),
      line,
    ]),
  );
  return columns(rows, "", "  ");
}

/** Paid against owed for each bet, then what each seat is due. */
export function moneyText({ money, balances }: Ruling): string {
  if (money.length === 0) return "";
  const rows = [
    moneyColumns(english).map((heading) => paint.bold(heading)),
    ...money.map((row) => row.map(safe)),
  ];
  const lines = [paint.dim(english("money.key")), ...balances.map((text) => paint.bold(safe(text)))];
  return columns(rows, "llrrr", "  ") + lines.map((line) => `  ${line}\n`).join("");
}
