import type { CoverageReport, Covered } from "@baccarat/regression";
import { counted, english, wordVerdict } from "@baccarat/text";
import { displayName } from "../io/file-error.js";
import { paint, safe } from "../text/terminal.js";
import { headline, problemText, verdictText } from "../text/verdict.js";
import { wrapped } from "../text/wrapped.js";
import type { Checked } from "./check.js";

/** Of one log's faults in a run of many, and of the files passed over. */
const MOST_LISTED = 5;

export function checkedJson(checked: Checked): object {
  const { file, status } = checked;
  const passed = status === "verified" || status === "expected";
  if (checked.status !== "unusable")
    return { file, ...wordVerdict(english, checked.verdict), status, passed, expected: checked.expected };
  const { code, message } = checked.error;
  const problems = [{ line: null, coup: null, code, message }];
  return { file, ok: false, coups: 0, unchecked: [], problems, status, passed };
}

/** In full for a log on its own; otherwise a line, and the first faults. */
export function checkedText(checked: Checked, isAlone: boolean): string {
  const name = displayName(checked.file);
  if (checked.status === "unusable") {
    const cause = checked.error.message.replace(`${name}: `, "");
    return `${safe(name)}: ${paint.red("UNUSABLE")}\n  ${safe(cause)}\n`;
  }
  const { file, status, verdict, expected } = checked;
  const { problems } = verdict;
  const listed = isAlone ? problems : problems.slice(0, MOST_LISTED);
  const faults = listed.map(problemText);
  if (listed.length < problems.length)
    faults.push(`  And ${problems.length - listed.length} more. Verify this log alone to see them all.\n`);

  if (expected && status === "expected") {
    const how = expected.status === "saved" ? `saved in ${safe(expected.file)}` : "as expected";
    const head = `${safe(name)}: ${paint.yellow(`${counted(problems.length, "finding")}, ${how}`)}\n`;
    return head + (isAlone || expected.status === "saved" ? faults.join("") : "");
  }
  if (expected?.status === "unmet") {
    const reasons = expected.unmet.map((text) => `  ${safe(text)}\n`);
    const unshown = expected.unmet.some((text) => text.startsWith("Found")) ? [] : faults;
    return [`${safe(name)}: ${paint.red("FAILED")}\n`, ...reasons, ...unshown].join("");
  }
  return isAlone ? verdictText(file, verdict) : `${headline(file, verdict)}\n${faults.join("")}`;
}

export function totalText(counts: Readonly<Record<Checked["status"], number>>, coups: number): string {
  const { verified, expected, failed, unusable } = counts;
  const parts = [
    `${verified} verified`,
    expected && paint.yellow(`${expected} with expected findings`),
    failed && paint.red(`${failed} failed`),
    unusable && paint.red(`${unusable} unusable`),
  ];
  const files = counted(verified + expected + failed + unusable, "file");
  return `\n${files}: ${parts.filter(Boolean).join(", ")}; ${counted(coups, "coup")}.\n`;
}

export function passedOverText(paths: readonly string[]): string {
  const more = paths.length > MOST_LISTED ? `, and ${paths.length - MOST_LISTED} more` : "";
  return `Passed over, as not .jsonl or .ndjson files: ${paths.slice(0, MOST_LISTED).join(", ")}${more}.`;
}

function coveredText(title: string, { covered, missed }: Covered): string {
  const met = Object.keys(covered);
  const list = (label: string, keys: readonly string[]) =>
    keys.length ? wrapped(`${label}: ${keys.join(" ")}`, 96).map((line) => `    ${line}\n`) : [];
  return [
    `  ${safe(title)}: ${met.length} of ${met.length + missed.length}\n`,
    ...(missed.length ? [...list("Covered", met), ...list("Missed", missed).map(paint.yellow)] : []),
  ].join("");
}

export function coverageText({ logs, cells, bets }: CoverageReport): string {
  return [
    `\nCoverage of the ${counted(logs, "log")} that verified\n`,
    coveredText("Tableau cells", cells),
    ...bets.map((lines) => coveredText(`Bet outcomes under ${lines.rules}`, lines)),
  ].join("");
}
