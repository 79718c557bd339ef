import type { Ruleset } from "@baccarat/engine";
import {
  type AuditFinding,
  countFindings,
  FIELDS,
  listLines,
  type Reading,
  type Summary,
} from "@baccarat/records";
import { safe, showAmount } from "@baccarat/text";
import { columns } from "../text/columns.js";
import { t } from "../text/language.js";
import { paint } from "../text/terminal.js";
import { auditWording } from "./answer-flags.js";

const CELLS_SHOWN = 12;
const UNUSED_SHOWN = 20;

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
    mapping.numbers && mapping.numbers !== "ranks" && t(`audit.numbers.${mapping.numbers}`),
    mapping.payout && t(`audit.payout.${mapping.payout}`),
    mapping.columns.commission?.length && t("audit.commission"),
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

export function findingText(finding: AuditFinding, ruleset: Ruleset): string {
  const {
    line,
    coup,
    code,
    message,
    sheet = "",
    round = "",
    remedy,
    underpaid,
    overpaid,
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
  const text = t.paragraph(
    message,
    remedy === "void" && t("audit.voidCoup"),
    underpaid !== undefined && t("audit.underpaidOnCoup", { amount: showAmount(underpaid, ruleset) }),
    overpaid !== undefined && t("audit.overpaidOnCoup", { amount: showAmount(overpaid, ruleset) }),
  );
  return `  ${safe(place)}: ${paint.red(code)}\n    ${safe(text)}\n`;
}

export function summaryText(summary: Summary, { unchecked }: Reading, ruleset: Ruleset): string {
  const { coups, faultyCoups, voidCoups, outcomes, counts, cells, money } = summary;
  const findings = countFindings(summary);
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
  const moneyRows = (["underpaid", "overpaid"] as const).map((kind) => [
    t(`audit.money.${kind}`),
    showAmount(money[kind].amount, ruleset),
    t("audit.onBets", { count: money[kind].bets }),
  ]);
  const verdict = findings
    ? paint.red(t("audit.faulty", { findings, faultyCoups, coups, voidCoups }))
    : paint.green(t("audit.sound", { coups }));
  return [
    section(t("audit.byKind"), columns(kindRows, "r", "  ")),
    section(t("audit.cells"), columns(cellRows, "lrlrr", "  ") + moreCells),
    section(t("audit.money", { count: money.bets }), money.bets ? columns(moneyRows, "lr", "  ") : ""),
    section(t("audit.unchecked"), indented(unchecked.map(({ message }) => auditWording.say(message)))),
    `\n${t("audit.verdict", { verdict, ...outcomes })}\n`,
  ].join("");
}
