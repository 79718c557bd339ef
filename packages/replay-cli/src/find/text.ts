import {
  describeSearch,
  layOutEntries,
  layOutMatches,
  layOutTotals,
  type Match,
  type Rows,
  type SearchSummary,
  type Statement,
} from "@baccarat/cases";
import { safe } from "@baccarat/text";
import { columns } from "../text/columns.js";
import { t } from "../text/language.js";
import { paint } from "../text/terminal.js";

const section = (title: string, { headings, align, rows }: Rows) =>
  `${paint.bold(safe(title))}\n${columns([headings, ...rows.map((row) => row.map(safe))], align, "  ")}\n`;

function notesText(summary: SearchSummary): string {
  const lines = summary.notes.map(({ message }) => `  ${safe(message)}\n`);
  return `${(summary.ok ? String : paint.red)(describeSearch(t, summary))}\n${lines.join("")}`;
}

/** The matches of one file. */
export function matchesText(matches: readonly Match[]): string {
  return section(matches[0]?.file ?? "", layOutMatches(t, matches));
}

/** What follows the matches. A search for a player ends with their sums. */
export function summaryText(summary: SearchSummary, statement: Statement | undefined): string {
  if (!statement?.entries.length) return notesText(summary);
  return `${section(t("statement.byDay"), layOutTotals(t, statement))}${notesText(summary)}${t("statement.hint")}\n`;
}

export function statementText(statement: Statement): string {
  const title = t("statement.title", statement);
  if (statement.entries.length === 0)
    return `${paint.bold(safe(title))}\n  ${t("statement.empty")}\n\n${notesText(statement)}`;
  return [
    section(title, layOutEntries(t, statement.entries, { namesFiles: statement.files.length > 1 })),
    section(t("statement.byDay"), layOutTotals(t, statement)),
    `${t("statement.legend")}\n`,
    notesText(statement),
  ].join("");
}
