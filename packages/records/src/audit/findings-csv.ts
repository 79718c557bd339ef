import type { Ruleset } from "@baccarat/engine";
import { safe, showAmount } from "@baccarat/text";
import { csvLine } from "../containers/write-csv.js";
import type { WordedAuditFinding } from "./wording.js";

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

const row = (cells: readonly unknown[], file: string | undefined) =>
  csvLine(file === undefined ? cells : [...cells, file]);

export const findingsCsvHeader = (namesFiles: boolean): string =>
  row(CSV_COLUMNS, namesFiles ? "file" : undefined);

/** A coup that is out in several currencies has its finding once for each. */
export function findingCsv(finding: WordedAuditFinding, ruleset: Ruleset, file?: string): string {
  const rows = (finding.currencies ?? [{}]).map((owed) =>
    CSV_COLUMNS.map((column) => {
      const value = { ...finding, ...owed }[column];
      if (typeof value === "string") return safe(value);
      return column.endsWith("paid") && value ? showAmount(value, ruleset) : value;
    }),
  );
  return rows.map((cells) => row(cells, file)).join("");
}
