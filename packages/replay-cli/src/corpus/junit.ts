import { describeUnmet } from "@baccarat/regression";
import { describeError, describeProblem, listUnchecked } from "@baccarat/text";
import { junitXml, type TestCase } from "../io/junit.js";
import { t } from "../text/language.js";
import type { CheckedLog } from "./check.js";

function outcomeOf(checked: CheckedLog): Pick<TestCase, "outcome" | "lines"> {
  if (checked.status === "unusable")
    return { outcome: { kind: "error", type: checked.error.code }, lines: [describeError(t, checked.error)] };
  const { problems, unchecked } = checked.verdict;
  const faults = problems.map((problem) => describeProblem(t, problem));
  if (checked.status === "failed") {
    const type = checked.expected ? "unexpected-findings" : problems[0]?.code;
    const unmet = (checked.expected?.unmet ?? []).map((one) => describeUnmet(t, one));
    return { outcome: { kind: "failure", type }, lines: [...unmet, ...faults] };
  }
  const lines = [
    ...faults.map((problem) => t("corpus.expectedFinding", { problem })),
    ...(unchecked.length ? [t("corpus.unchecked", { aspects: listUnchecked(t, checked.verdict) })] : []),
  ];
  return { lines };
}

/** One test case for each file. */
export function junitOf(results: readonly CheckedLog[]): string {
  const tests = results.map((checked) => ({
    group: "baccarat.verify",
    name: checked.file,
    seconds: checked.seconds,
    ...outcomeOf(checked),
  }));
  return junitXml("baccarat verify", tests);
}
