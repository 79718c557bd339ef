import { BadInput, type Verdict, Verifier, type VerifyOptions } from "@baccarat/engine";
import { type CorpusCoverage, LogCoverage } from "@baccarat/regression";
import { reading } from "../io/file-error.js";
import { readLines } from "../io/read.js";
import { type Expected, matchExpected, saveExpected } from "./expected.js";

export interface CheckOptions extends VerifyOptions {
  readonly expected?: boolean;
  readonly saveExpected?: boolean;
  readonly force?: boolean;
  readonly coverage?: CorpusCoverage;
  /** Hears now and then how many coups have been verified. */
  readonly onProgress: (coups: number) => void;
}

/** What came of one file. */
export type CheckedLog = { readonly file: string; readonly seconds: number } & (
  | {
      readonly status: "verified" | "expected" | "failed";
      readonly verdict: Verdict;
      readonly expected?: Expected;
    }
  | { readonly status: "unusable"; readonly error: BadInput<{ readonly code: string }> }
);

const STEPS_BETWEEN_REPORTS = 1_024;

function verifyFile(file: string, options: CheckOptions): Verdict {
  const met = options.coverage && new LogCoverage();
  const verifier: Verifier = new Verifier(readLines(file), {
    ...options,
    onEvent: met && ((event) => met.hear(event, verifier.state)),
  });
  try {
    for (let steps = 0; verifier.step(); steps++)
      if (steps % STEPS_BETWEEN_REPORTS === 0) options.onProgress(verifier.state.coup);
  } finally {
    verifier.cursor.close();
  }
  const verdict = verifier.verdict();
  if (met && verdict.ok) options.coverage?.add(met, verifier.state.ruleset);
  return verdict;
}

/** Verifies one file of a corpus. One that cannot be used is a result like any other, so that the run goes on. */
export async function checkLog(
  { file, error }: { file: string; error?: unknown },
  options: CheckOptions,
): Promise<CheckedLog> {
  const start = performance.now();
  const timed = () => ({ file, seconds: (performance.now() - start) / 1_000 });
  try {
    if (error) throw error;
    const verdict = reading(file, () => verifyFile(file, options));
    let expected: Expected | undefined;
    if (options.saveExpected) expected = await saveExpected(file, verdict, options.force);
    else if (options.expected) expected = matchExpected(file, verdict);
    const passes = expected ? expected.status !== "unmet" : verdict.ok;
    const status = passes ? (verdict.ok ? "verified" : "expected") : "failed";
    return { ...timed(), status, verdict, expected };
  } catch (thrown) {
    if (thrown instanceof BadInput) return { ...timed(), status: "unusable", error: thrown };
    throw thrown;
  }
}
