import {
  type Audit,
  type AuditFinding,
  countFindings,
  type Reading,
  type RecordFile,
} from "@baccarat/records";
import { safe, showAmount } from "@baccarat/text";
import Papa from "papaparse";
import { t } from "../text/language.js";
import { jsonLine, paint } from "../text/terminal.js";
import { auditWording } from "./answer-flags.js";
import { findingText, readingText, summaryText } from "./report-text.js";

export interface Subject {
  readonly name: string;
  readonly source: RecordFile;
  readonly audit: Audit;
}

/** Gives its text piece by piece, so that no finding has to be kept. */
export interface AuditReport {
  finding(finding: AuditFinding): string;
  end(reading: Reading): string;
  /** What closes a report that an error cut short. */
  abandon?(message: string): string;
}

export const FINDINGS_SHOWN = 20;

export const wholeSummary = ({ name, source, audit }: Subject, reading: Reading, findings = ""): string =>
  readingText(name, t.say(source.description), reading, audit.ruleset) +
  findings +
  summaryText(audit.summary, reading, audit.ruleset);

export function textReport(subject: Subject, showsAll: boolean): AuditReport {
  const { audit } = subject;
  const first: string[] = [];
  return {
    finding(finding) {
      if (showsAll) return findingText(finding, audit.ruleset);
      if (first.length < FINDINGS_SHOWN) first.push(findingText(finding, audit.ruleset));
      return "";
    },
    end(reading) {
      const count = countFindings(audit.summary);
      if (first.length === 0) return (count ? "\n" : "") + wholeSummary(subject, reading);
      const more =
        count > first.length ? `  ${t("audit.moreFindings", { count: count - first.length })}\n` : "";
      return wholeSummary(subject, reading, `\n${paint.bold(t("audit.findings"))}\n${first.join("")}${more}`);
    },
  };
}

export function jsonReport({ name, source, audit }: Subject): AuditReport {
  const opening = '{"findings":[';
  let isOpen = false;
  const close = (rest: object) => `${isOpen ? "" : opening}],${jsonLine(rest).slice(1)}`;
  return {
    finding(finding) {
      const before = isOpen ? "," : opening;
      isOpen = true;
      return before + safe(JSON.stringify(auditWording.finding(finding, audit.ruleset)));
    },
    end(facts) {
      const { unchecked, accounts, left, ...reading } = auditWording.reading(facts);
      const { summary, ruleset } = audit;
      const ok = countFindings(summary) === 0;
      return close({
        ...auditWording.summary(summary),
        ok,
        file: name,
        rules: ruleset.name,
        decks: ruleset.decks,
        unchecked,
        accounts,
        left,
        reading: { format: source.format, ...reading },
      });
    },
    abandon: (error) => close({ ok: false, error }),
  };
}

const CSV_COLUMNS = [
  "line",
  "coup",
  "code",
  "message",
  "sheet",
  "table",
  "round",
  "cell",
  "remedy",
  "underpaid",
  "overpaid",
  "currency",
] as const;

export function csvReport({ audit }: Subject): AuditReport {
  // A spreadsheet would run a cell that starts with one of these, even after spaces.
  const row = (cells: readonly unknown[]) =>
    `${Papa.unparse([[...cells]], { escapeFormulae: /^\s*[=+\-@＝＋－＠]/ })}\n`;
  const header = [row(CSV_COLUMNS)];
  return {
    finding(finding) {
      const { ruleset } = audit;
      const worded = auditWording.finding(finding, ruleset);
      // A coup that is out in several currencies has its finding once for each.
      const rows = (worded.currencies ?? [{}]).map((owed) =>
        CSV_COLUMNS.map((column) => {
          const value = { ...worded, ...owed }[column];
          if (typeof value === "string") return safe(value);
          return column.endsWith("paid") && value ? showAmount(value, ruleset) : value;
        }),
      );
      return (header.pop() ?? "") + rows.map(row).join("");
    },
    end: () => header.pop() ?? "",
  };
}
