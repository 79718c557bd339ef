// A record can have a finding on every row. They are kept as lines of a Blob, which costs the page nothing to
// receive, and only those that are shown are worded.
import type { Problem, Ruleset } from "@baccarat/engine";
import { type AuditFinding, AuditLayout, findingCsv, findingsCsvHeader, logLines } from "@baccarat/records";
import { describeProblem } from "@baccarat/text";
import { chunksOf } from "../worker/blob-chunks.js";
import type { TaskContext } from "../worker/task.js";
import { wordingIn } from "./read-file.js";

const LINES_PER_PART = 5_000;

export interface Findings {
  readonly lines: Blob;
  /** By kind, the commonest first. */
  readonly counts: readonly (readonly [code: string, count: number])[];
  readonly ruleset?: Ruleset;
  /** The rules in a finer unit, where the file's stakes need one. */
  readonly counted?: Ruleset;
}

/** Where Replay shows it. A row that could not be read is shown at the coup before it. */
type Place = { readonly coup?: number; readonly line?: number };
type Kept = { readonly at: Place } & ({ readonly finding: AuditFinding } | { readonly problem: Problem });

export interface ShownFinding {
  readonly code: string;
  readonly place?: string;
  readonly text: string;
  readonly coup: number | null;
  readonly at: Place;
}

export class FindingsWriter {
  readonly #parts: Blob[] = [];
  readonly #lines: string[] = [];
  readonly #counts = new Map<string, number>();
  #counted: Ruleset | undefined;

  addFinding({ counted, ...finding }: AuditFinding, coupsSoFar: number): void {
    this.#counted ??= counted;
    this.#add(finding.fact.code, { finding, at: { coup: finding.coup ?? Math.max(1, coupsSoFar) } });
  }

  addProblem({ ruleset: _, ...problem }: Problem): void {
    this.#add(problem.code, { problem, at: { line: problem.line } });
  }

  #add(code: string, kept: object): void {
    this.#counts.set(code, (this.#counts.get(code) ?? 0) + 1);
    if (this.#lines.push(`${code} ${JSON.stringify(kept)}\n`) === LINES_PER_PART)
      this.#parts.push(new Blob([this.#lines.splice(0).join("")]));
  }

  finish(ruleset: Ruleset | undefined): Findings {
    return {
      lines: new Blob([...this.#parts, this.#lines.join("")]),
      counts: [...this.#counts].sort(([, one], [, other]) => other - one),
      ruleset,
      counted: this.#counted,
    };
  }
}

function* keptIn({ lines, counted, ruleset }: Findings, kind = "", skip = 0): Generator<Kept> {
  let seen = 0;
  for (const line of logLines(chunksOf(lines))) {
    if (!line || (kind && !line.startsWith(`${kind} `)) || seen++ < skip) continue;
    const { at, finding, problem } = JSON.parse(line.slice(line.indexOf(" ")));
    yield finding ? { at, finding: { ...finding, counted } } : { at, problem: { ...problem, ruleset } };
  }
}

/** Some of a file's findings, of one kind or of all. */
export function listFindings(
  { findings, kind, skip, most }: { findings: Findings; kind: string; skip: number; most: number },
  { t }: TaskContext,
): ShownFinding[] {
  const layout = new AuditLayout(t, wordingIn(t));
  const shown: ShownFinding[] = [];
  for (const kept of keptIn(findings, kind, skip)) {
    const worded =
      "finding" in kept
        ? { ...layout.finding(kept.finding, findings.ruleset as Ruleset), coup: kept.finding.coup }
        : { code: kept.problem.code, text: describeProblem(t, kept.problem), coup: kept.problem.coup };
    if (shown.push({ ...worded, at: kept.at }) === most) break;
  }
  return shown;
}

/** All of a record's findings, as `audit` writes them for a spreadsheet. */
export function writeFindings(findings: Findings, { t }: TaskContext): Blob {
  const [wording, ruleset] = [wordingIn(t), findings.ruleset as Ruleset];
  const rows = Array.from(keptIn(findings), (kept) =>
    "finding" in kept ? findingCsv(wording.finding(kept.finding, ruleset), ruleset) : "",
  );
  return new Blob([findingsCsvHeader(false), rows.join("")], { type: "text/csv" });
}
