import type { Ruleset } from "@baccarat/engine";
import {
  type AuditFinding,
  countFindings,
  FIELDS,
  leavesAny,
  listLines,
  type Reading,
  type Summary,
} from "@baccarat/records";
import { moneyIn, safe } from "@baccarat/text";
import { columns } from "../text/columns.js";
import { t } from "../text/language.js";
import { paint } from "../text/terminal.js";
import { auditWording } from "./answer-flags.js";
import { accountsTable, owedTable } from "./money-tables.js";

const CELLS_SHOWN = 12;
const UNUSED_SHOWN = 20;
/** Columns that a file need not have. Their lack leaves nothing that it does have unchecked. */
const USUAL_GAPS = ["record.unchecked.noShoes", "record.unchecked.noWinners"];

const figure = (count: number) => t("audit.figure", { count });
const section = (title: string, body: string) => (body ? `\n${paint.bold(title)}\n${body}` : "");
const indented = (lines: readonly string[]) => lines.map((line) => `  ${safe(line)}\n`).join("");

export function readingText(name: string, description: string, reading: Reading, ruleset: Ruleset): string {
  const { mapping, unused, passedOver, notes } = auditWording.reading(reading);
  const place = (field: string) => FIELDS.indexOf(field.split(".")[0] as string);
  const rows = Object.entries(mapping.columns)
    .filter(([, names]) => names.length > 0)
    .sort(([one], [other]) => place(one) - place(other))
    .map(([field, names]) => [field, names.join(", ")]);
  const more = Math.max(0, unused.length - UNUSED_SHOWN);
  if (unused.length)
    rows.push([
      t("audit.notUsed"),
      t("record.names", { names: t.list(unused.slice(0, UNUSED_SHOWN)), more }),
    ]);
  const remarks = [
    t("audit.rules", { name: ruleset.name, decks: ruleset.decks }),
    (mapping.numbers === "points" || mapping.numbers === "tens") && t(`audit.numbers.${mapping.numbers}`),
    mapping.payout && t(`audit.payout.${mapping.payout}`),
    mapping.columns.commission?.length && t(ruleset.commission ? "audit.collections" : "audit.commission"),
    mapping.amounts === "minor" && t("audit.minorUnits"),
    mapping.decimal === "comma" && t("audit.decimalComma"),
    ...notes,
    ...passedOver.map((passed) => t("audit.passedOver", { ...passed, lines: t.say(listLines(passed)) })),
    passedOver.length === 0 && t("audit.nonePassedOver"),
  ].filter((remark) => typeof remark === "string");
  return `${paint.bold(safe(t("audit.readAs", { name, format: description })))}\n${columns(
    rows.map((row) => row.map(safe)),
    "",
    "  ",
  )}${indented(remarks)}`;
}

export function findingText(finding: AuditFinding, ruleset: Ruleset, file?: string): string {
  const {
    line,
    coup,
    code,
    message,
    sheet = "",
    round = "",
    remedy,
  } = auditWording.finding(finding, ruleset);
  const place = t("audit.place", {
    line,
    sheet,
    round,
    coup: coup ?? 0,
    hasSheet: sheet !== "",
    hasCoup: coup !== null,
    hasRound: round !== "" && round !== String(coup),
  });
  const isShoe = code === "wrong-commission";
  const owed = (finding.currencies ?? [finding]).flatMap(({ underpaid, overpaid, currency }) => {
    const { amount } = moneyIn(t, { currency }, ruleset);
    return [
      underpaid !== undefined && t("audit.underpaidOnCoup", { amount: amount(underpaid), isShoe }),
      overpaid !== undefined && t("audit.overpaidOnCoup", { amount: amount(overpaid), isShoe }),
    ];
  });
  const text = t.paragraph(message, remedy === "void" && t("audit.voidCoup"), ...owed);
  return `  ${safe(file ? t("audit.files.place", { file, place }) : place)}: ${paint.red(code)}\n    ${safe(text)}\n`;
}

/** The last line of a report. */
export function verdictText(summary: Summary, reading: Pick<Reading, "unchecked" | "left">): string {
  const { unchecked, left } = reading;
  const { coups, faultyCoups, voidCoups, outcomes } = summary;
  const findings = countFindings(summary);
  const collections = faultyCoups ? 0 : (summary.counts["wrong-commission"] ?? 0);
  const verdict = findings
    ? paint.red(
        collections
          ? t("audit.faultyCommission", { findings, collections, coups })
          : t("audit.faulty", { findings, faultyCoups, coups, voidCoups }),
      )
    : (leavesAny(reading) ? String : paint.green)(t("audit.sound", { coups }));
  const isPartly = unchecked.some(({ message }) => !USUAL_GAPS.includes(message.messageKey));
  const rest =
    left.rows + left.amounts > 0
      ? t("audit.left", { ...left, hasBoth: left.rows > 0 && left.amounts > 0 })
      : isPartly && t("audit.partly");
  return t.paragraph(t("audit.verdict", { verdict, ...outcomes }), rest);
}

/** The sums by kind, by cell and in money, and what is `unchecked`. */
export function sectionsText(
  { counts, cells, money }: Summary,
  reading: Pick<Reading, "accounts">,
  ruleset: Ruleset,
  unchecked: readonly string[],
): string {
  const kindRows = Object.entries(counts).map(([code, count]) => [figure(count), code]);
  const cellRows = cells
    .slice(0, CELLS_SHOWN)
    .map(({ decision, faults, reached }) => [
      auditWording.position(decision),
      figure(faults),
      t("audit.outOf"),
      figure(reached),
      t("audit.percent", { percent: Math.round((100 * faults) / reached) }),
    ]);
  const moreCells =
    cells.length > CELLS_SHOWN ? indented([t("audit.moreCells", { count: cells.length - CELLS_SHOWN })]) : "";
  return [
    section(t("audit.byKind"), columns(kindRows, "r", "  ")),
    section(t("audit.cells"), columns(cellRows, "lrlrr", "  ") + moreCells),
    section(t("audit.money", { count: money.bets }), owedTable(money, ruleset)),
    section(t("audit.accounts"), accountsTable(reading, ruleset)),
    section(t("audit.unchecked"), indented([...unchecked, t("audit.shuffleUntested")])),
  ].join("");
}

export function summaryText(summary: Summary, reading: Reading, ruleset: Ruleset): string {
  const unchecked = reading.unchecked.map(({ message }) => auditWording.say(message));
  return `${sectionsText(summary, reading, ruleset, unchecked)}\n${verdictText(summary, reading)}\n`;
}
