import {
  ASPECTS,
  type Aspect,
  type Established,
  type Problem,
  type ProblemPlace,
  type Verdict,
} from "@baccarat/engine";
import { describeEstablished, problemMessage } from "../describe/problems.js";
import { describeNote } from "../describe/recorded.js";
import type { Translator } from "../translator.js";

// A verdict as the library and JSON output give it: each fact as a code and a message.

export interface WordedProblem extends ProblemPlace {
  readonly code: string;
  /** Whose bet or commission it is about, where a record from elsewhere names them. */
  readonly player?: string;
  readonly message: string;
}

export interface WordedVerdict extends Omit<Verdict, "problems" | "established" | "notes"> {
  /** The first difference. For hands that were dealt elsewhere, every fault. */
  readonly problems: readonly WordedProblem[];
  /** Each of the four things that verifying can establish, on its own. */
  readonly established: Readonly<
    Record<Aspect, { readonly status: Established["status"]; readonly message: string }>
  >;
  /** What else a reader should know before relying on the log. */
  readonly notes: readonly string[];
}

function wordProblem(t: Translator, problem: Problem): WordedProblem {
  const { line, coup, sourceCoup, code, expected, recorded } = problem;
  const finding = problem.reason === "finding" ? problem.finding : undefined;
  const player =
    finding && ("placed" in finding ? finding.placed.player : "player" in finding && finding.player);
  return {
    line,
    coup,
    ...(sourceCoup && { sourceCoup }),
    code,
    ...(player && { player }),
    message: problemMessage(t, problem),
    ...(expected && { expected }),
    ...(recorded && { recorded }),
  };
}

export function wordVerdict(t: Translator, verdict: Verdict): WordedVerdict {
  const aspects = ASPECTS.map((aspect) => {
    const established = verdict.established[aspect];
    return [aspect, { status: established.status, message: describeEstablished(t, established) }];
  });
  return {
    ...verdict,
    problems: verdict.problems.map((problem) => wordProblem(t, problem)),
    established: Object.fromEntries(aspects),
    notes: verdict.notes.map((note) => describeNote(t, note)),
  };
}
