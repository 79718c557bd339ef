import type { Ruleset } from "@baccarat/engine";
import { type AuditFinding, FIELDS, type Reading, type Summary, showLines } from "@baccarat/records";
import { counted, showAmount } from "@baccarat/text";
import { columns } from "../text/columns.js";
import { paint, safe } from "../text/terminal.js";

const CELLS_SHOWN = 12;
const UNUSED_SHOWN = 20;

const PAYOUTS = {
  net: "the net: a loss is below zero",
  winnings: "the winnings: no stake in them, and 0 for a loss",
  return: "the whole return: stake and winnings",
  "return-or-loss": "the whole return, and below zero for a loss",
};
const NUMBERS = { ranks: "", points: "point values, 0 to 9", tens: "a 10 may be a ten or a court card" };

const figure = (count: number) => count.toLocaleString("en-US");
const section = (title: string, body: string) => (body ? `\n${paint.bold(title)}\n${body}` : "");
const indented = (lines: readonly string[]) => lines.map((line) => `  ${safe(line)}\n`).join("");

export function readingText(name: string, description: string, reading: Reading, ruleset: Ruleset): string {
  const { mapping, unused, passedOver, notes } = reading;
  const place = (field: string) => FIELDS.indexOf(field.split(".")[0] as string);
  const rows = Object.entries(mapping.columns)
    .filter(([, names]) => names.length > 0)
    .sort(([one], [other]) => place(one) - place(other))
    .map(([field, names]) => [field, names.join(", ")]);
  if (unused.length)
    rows.push([
      "(not used)",
      unused.slice(0, UNUSED_SHOWN).join(", ") +
        (unused.length > UNUSED_SHOWN ? ` and ${unused.length - UNUSED_SHOWN} more` : ""),
    ]);
  const remarks = [
    `Rules: ${ruleset.name}, ${counted(ruleset.decks, "deck")}.`,
    mapping.numbers && NUMBERS[mapping.numbers] && `Cards: ${NUMBERS[mapping.numbers]}.`,
    mapping.payout && `A payout is taken as ${PAYOUTS[mapping.payout]}.`,
    mapping.columns.commission?.length && "Commission is taken off a payout that is written at even money.",
    mapping.amounts === "minor" && "Amounts are in minor units.",
    mapping.decimal === "comma" && "Amounts have a decimal comma.",
    ...notes,
    ...passedOver.map(
      ({ reason, count, lines }) =>
        `Passed over ${counted(count, "entry", "entries")}: ${reason} (${showLines({ count, lines })}).`,
    ),
    passedOver.length === 0 && "No entry was passed over.",
  ].filter((remark) => typeof remark === "string" && remark !== "") as string[];
  return `${paint.bold(safe(`Read ${name} as ${description}`))}\n${columns(
    rows.map((row) => row.map(safe)),
    "",
    "  ",
  )}${indented(remarks)}`;
}

export function findingText(finding: AuditFinding, ruleset: Ruleset): string {
  const { line, coup, code, message, sheet, round, remedy, underpaid, overpaid } = finding;
  const where = [
    sheet && `sheet ${sheet}`,
    `line ${line}`,
    coup && `coup ${coup}`,
    round && round !== String(coup) && `round ${round}`,
  ];
  const owed = [
    remedy === "void" && " The coup is void.",
    underpaid && ` Underpaid on this coup: ${showAmount(underpaid, ruleset)}.`,
    overpaid && ` Overpaid on this coup: ${showAmount(overpaid, ruleset)}.`,
  ];
  return `  ${safe(where.filter(Boolean).join(", "))}: ${paint.red(code)}\n    ${safe(message)}${owed.filter(Boolean).join("")}\n`;
}

export const countFindings = ({ counts }: Summary): number =>
  Object.values(counts).reduce((sum, count) => sum + count, 0);

export function summaryText(summary: Summary, { unchecked }: Reading, ruleset: Ruleset): string {
  const { coups, faultyCoups, voidCoups, outcomes, counts, cells, money } = summary;
  const findings = countFindings(summary);
  const cellRows = cells
    .slice(0, CELLS_SHOWN)
    .map(({ position, faults, reached }) => [
      position,
      figure(faults),
      "of",
      figure(reached),
      `${Math.round((100 * faults) / reached)}%`,
    ]);
  const moreCells =
    cells.length > CELLS_SHOWN
      ? `  and ${counted(cells.length - CELLS_SHOWN, "more cell")}, which --json lists\n`
      : "";
  const moneyRows = (["underpaid", "overpaid"] as const).map((kind) => [
    kind,
    showAmount(money[kind].amount, ruleset),
    `on ${counted(money[kind].bets, "bet")}`,
  ]);
  const results = `Player ${figure(outcomes.player)}, Banker ${figure(outcomes.banker)}, ties ${figure(outcomes.tie)}`;
  const verdict = findings
    ? paint.red(
        `${counted(findings, "finding")}. ${figure(faultyCoups)} of ${counted(coups, "coup")} at fault${voidCoups ? `, ${figure(voidCoups)} void` : ""}`,
      )
    : paint.green(`No findings in ${counted(coups, "coup")}`);
  return [
    section(
      "Findings by kind",
      columns(
        Object.entries(counts).map(([code, count]) => [figure(count), code]),
        "r",
        "  ",
      ),
    ),
    section(
      "Where the draws go wrong (faults, of the times that it came up)",
      columns(cellRows, "lrlrr", "  ") + moreCells,
    ),
    section(
      `Money, against the remedied results (${counted(money.bets, "payout")} checked)`,
      money.bets ? columns(moneyRows, "lr", "  ") : "",
    ),
    section("Unchecked", indented(unchecked.map(({ message }) => message))),
    `\n${verdict} (${results}).\n`,
  ].join("");
}
