import { describeUnmet } from "@baccarat/regression";
import { describeError, describeProblem, listUnchecked, safe } from "@baccarat/text";
import XmlBuilder from "fast-xml-builder";
import { t } from "../text/language.js";
import type { CheckedLog } from "./check.js";

// XML has no way to write control characters or these, even escaped, so they are spelt out.
const xmlText = (text: string) =>
  safe(text).replace(/[\ufffe\uffff\p{Surrogate}]/gu, (bad) => `\\u${bad.charCodeAt(0).toString(16)}`);

function fault(type: string, lines: readonly string[]): object {
  return { "@_type": type, "@_message": xmlText(lines[0] ?? ""), "#text": lines.map(xmlText).join("\n") };
}

function outcomeOf(checked: CheckedLog): object {
  if (checked.status === "unusable")
    return { error: fault(checked.error.code, [describeError(t, checked.error)]) };
  const { problems, unchecked } = checked.verdict;
  const faults = problems.map((problem) => describeProblem(t, problem));
  if (checked.status === "failed") {
    const type = checked.expected ? "unexpected-findings" : (problems[0]?.code as string);
    const unmet = (checked.expected?.unmet ?? []).map((one) => describeUnmet(t, one));
    return { failure: fault(type, [...unmet, ...faults]) };
  }
  const remarks = [
    ...faults.map((problem) => t("corpus.expectedFinding", { problem })),
    ...(unchecked.length ? [t("corpus.unchecked", { aspects: listUnchecked(t, checked.verdict) })] : []),
  ];
  return remarks.length ? { "system-out": remarks.map(xmlText).join("\n") } : {};
}

/** One test case for each file. */
export function junitOf(results: readonly CheckedLog[]): string {
  const count = (wanted: CheckedLog["status"]) => results.filter(({ status }) => status === wanted).length;
  const totals = {
    "@_name": "baccarat verify",
    "@_tests": results.length,
    "@_failures": count("failed"),
    "@_errors": count("unusable"),
    "@_time": results.reduce((sum, { seconds }) => sum + seconds, 0).toFixed(3),
  };
  const testcase = results.map((checked) => ({
    "@_classname": "baccarat.verify",
    "@_name": xmlText(checked.file),
    "@_time": checked.seconds.toFixed(3),
    ...outcomeOf(checked),
  }));
  const options = {
    ignoreAttributes: false,
    format: true,
    suppressEmptyNode: true,
    suppressBooleanAttributes: false,
  };
  return new XmlBuilder(options).build({
    "?xml": { "@_version": "1.0", "@_encoding": "UTF-8" },
    testsuites: { ...totals, testsuite: { ...totals, testcase } },
  });
}
