import { ASPECTS, type Problem, type Verdict } from "@baccarat/engine";
import { counted, describeEstablished, describeProblem, english } from "@baccarat/text";
import { EXIT, exitWith } from "../exit.js";
import { displayName } from "../io/file-error.js";
import { columns } from "./columns.js";
import { note, paint, safe, warn } from "./terminal.js";

const STATUS_COLOURS = { verified: paint.green, failed: paint.red, unchecked: paint.yellow };

const hintFor = ({ code }: Problem) => (code === "unfinished" ? " If it is live, add --live." : "");

export function problemText(problem: Problem): string {
  const text = safe(describeProblem(english, problem)) + hintFor(problem);
  return `  ${problem.expected ? text.replace(/ (Expected:|Recorded:|In the log,|It should say:)/g, "\n    $1") : text}\n`;
}

export function headline(file: string, verdict: Verdict): string {
  const name = safe(displayName(file));
  const coups = counted(verdict.coups, "coup");
  if (verdict.problems[0]?.code === "unfinished") return `${name}: ${paint.red("UNFINISHED")} after ${coups}`;
  if (!verdict.ok) return `${name}: ${paint.red("FAILED")}`;
  const open = verdict.unchecked.length
    ? ` (${paint.yellow(`unchecked: ${verdict.unchecked.join(", ")}`)})`
    : "";
  return `${name}: ${paint.green("verified")}, ${coups}${open}`;
}

/** A verdict in full: the problems, then each thing that was or was not established. */
export function verdictText(file: string, verdict: Verdict): string {
  const aspects = ASPECTS.map((aspect) => {
    const [{ status }, message] = [
      verdict.established[aspect],
      describeEstablished(english, verdict.established[aspect]),
    ];
    return [aspect, STATUS_COLOURS[status](status), safe(message)];
  });
  const notes = verdict.notes.map((note) => `  ${safe(english.fact("note", note))}\n`);
  const hash = verdict.ok ? [["hash", "", verdict.hash ?? ""]] : [];
  return [
    `${headline(file, verdict)}\n`,
    ...verdict.problems.map(problemText),
    columns([...aspects, ...hash], "", "  "),
    ...notes,
  ].join("");
}

/** For commands that show a log whatever its state: says on standard error that it does not hold, and exits 1. */
export function flagFaults(file: string, { problems, established }: Verdict): void {
  const [first] = problems;
  if (!first && established.chain.status !== "verified")
    warn(describeEstablished(english, established.chain));
  if (!first) return;
  exitWith(EXIT.broken);
  const more = problems.length > 1 ? ` "baccarat verify" lists all ${problems.length} faults.` : "";
  note(`${displayName(file)} does not verify. ${describeProblem(english, first)}${more}${hintFor(first)}`);
}
