import { safe } from "@baccarat/text";
import XmlBuilder from "fast-xml-builder";

export interface TestCase {
  readonly group: string;
  readonly name: string;
  readonly seconds?: number;
  /** None when it passes. */
  readonly outcome?: { readonly kind: "failure" | "error" | "skipped"; readonly type?: string };
  /** What went wrong, with the gist first, or remarks on a pass. */
  readonly lines: readonly string[];
}

// XML has no way to write control characters or these, even escaped, so they are spelt out.
const xmlText = (text: string) =>
  safe(text).replace(/[\ufffe\uffff\p{Surrogate}]/gu, (bad) => `\\u${bad.charCodeAt(0).toString(16)}`);

function bodyOf({ outcome, lines }: TestCase): object {
  const text = lines.map(xmlText).join("\n");
  if (!outcome) return text ? { "system-out": text } : {};
  return { [outcome.kind]: { "@_type": outcome.type, "@_message": xmlText(lines[0] ?? ""), "#text": text } };
}

/** One suite, as JUnit XML. */
export function junitXml(suite: string, tests: readonly TestCase[]): string {
  const count = (kind: string) => tests.filter(({ outcome }) => outcome?.kind === kind).length;
  const totals = {
    "@_name": xmlText(suite),
    "@_tests": tests.length,
    "@_failures": count("failure"),
    "@_errors": count("error"),
    "@_time": tests.reduce((sum, { seconds = 0 }) => sum + seconds, 0).toFixed(3),
  };
  const testcase = tests.map((test) => ({
    "@_classname": test.group,
    "@_name": xmlText(test.name),
    "@_time": (test.seconds ?? 0).toFixed(3),
    ...bodyOf(test),
  }));
  const options = {
    ignoreAttributes: false,
    format: true,
    suppressEmptyNode: true,
    suppressBooleanAttributes: false,
  };
  return new XmlBuilder(options).build({
    "?xml": { "@_version": "1.0", "@_encoding": "UTF-8" },
    testsuites: { ...totals, testsuite: { ...totals, "@_skipped": count("skipped") || undefined, testcase } },
  });
}
