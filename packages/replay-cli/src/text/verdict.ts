import { isDamaged, type Problem, type Verdict } from "@baccarat/engine";
import {
  describeEstablished,
  describeProblem,
  layOutVerdict,
  listUnchecked,
  problemParts,
  safe,
  withPlace,
} from "@baccarat/text";
import { EXIT, exitWith } from "../exit.js";
import { displayName } from "../io/file-error.js";
import { columns } from "./columns.js";
import { t } from "./language.js";
import { note, paint, warn } from "./terminal.js";

const STATUS_COLOURS = { verified: paint.green, failed: paint.red, unchecked: paint.yellow };

const hintFor = ({ code }: Problem) => code === "unfinished" && t("verdict.liveHint");

/** Where an event was expected, each piece of evidence has its own line. */
export function problemText(problem: Problem): string {
  const parts = problemParts(t, problem).map(safe);
  const text = problem.expected ? parts.join("\n    ") : t.paragraph(...parts);
  return `  ${t.paragraph(withPlace(t, problem, text), hintFor(problem))}\n`;
}

export function headline(file: string, verdict: Verdict): string {
  const values = { file: safe(displayName(file)), coups: verdict.coups };
  if (verdict.problems[0]?.code === "unfinished")
    return t("verdict.unfinishedFile", { ...values, status: paint.red(t("verdict.unfinished")) });
  if (!verdict.ok) return t("verdict.failedFile", { ...values, status: paint.red(t("verdict.failed")) });
  return t("verdict.verifiedFile", {
    ...values,
    status: paint.green(t("status.verified")),
    hasUnchecked: verdict.unchecked.length > 0,
    unchecked: paint.yellow(t("verdict.unchecked", { aspects: listUnchecked(t, verdict) })),
  });
}

/** A verdict in full: the problems, then each thing that was or was not established. */
export function verdictText(file: string, verdict: Verdict): string {
  const { aspects, notes, hash } = layOutVerdict(t, verdict);
  const rows = aspects.map(({ aspect, status, text }) => [
    t(`aspect.${aspect}`),
    STATUS_COLOURS[status](t(`status.${status}`)),
    safe(text),
  ]);
  return [
    `${headline(file, verdict)}\n`,
    ...verdict.problems.map(problemText),
    columns(hash ? [...rows, [t("verdict.hash"), "", hash]] : rows, "", "  "),
    ...notes.map((text) => `  ${safe(text)}\n`),
  ].join("");
}

/** Says on standard error that a result rests on the log's last signature, if it does. */
export function noteResting(file: string, verdict: Verdict): void {
  if (verdict.restsOnLastSignature && !isDamaged(verdict))
    note(t("verdict.resting", { file: displayName(file) }));
}

/** For commands that show a log whatever its state: says on standard error that it does not hold, and exits 1. */
export function flagFaults(file: string, verdict: Verdict): void {
  const { problems, established } = verdict;
  noteResting(file, verdict);
  // A record's findings must not hide that its log is damaged, which is the last of its problems.
  const first = isDamaged(verdict) ? problems.findLast(({ reason }) => reason !== "unshown") : problems[0];
  if (!first && established.chain.status !== "verified") warn(describeEstablished(t, established.chain));
  if (!first) return;
  exitWith(EXIT.broken);
  note(
    t.paragraph(
      t("verdict.doesNotVerify", { file: displayName(file) }),
      describeProblem(t, first),
      problems.length > 1 && t("verdict.moreFaults", { count: problems.length }),
      hintFor(first),
    ),
  );
}
