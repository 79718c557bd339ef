import { PARTS } from "@baccarat/regression";
import { junitXml, type TestCase } from "../io/junit.js";
import { t } from "../text/language.js";
import { breakdownLines, type ConformResult, mistakeLines } from "./report.js";

const GROUP = "baccarat.conform";

/** One test case for each cell, total, winner and pay line, and one for the program's keeping to the protocol. */
export function junitOf({ rules, parts, mistakes, breakdown }: ConformResult, isStrict: boolean): string {
  const failures = new Map(
    mistakes.map((mistake) => [
      mistake.about,
      { outcome: { kind: "failure", type: mistake.slip.code }, lines: mistakeLines(mistake) } as const,
    ]),
  );
  const notChecked: Pick<TestCase, "outcome" | "lines"> = {
    outcome: isStrict ? { kind: "failure", type: "unchecked" } : { kind: "skipped" },
    lines: [t("conform.noneChecked")],
  };
  const graded = PARTS.flatMap((part) => {
    const { right, wrong, unchecked } = parts[part];
    return [...right, ...wrong, ...unchecked].sort().map((name) => ({
      group: `${GROUP}.${part}`,
      name,
      ...(failures.get(name) ?? (unchecked.includes(name) ? notChecked : { lines: [] })),
    }));
  });
  const others = [...failures]
    .filter(([about]) => !graded.some(({ name }) => name === about))
    .map(([name, failure]) => ({ group: GROUP, name, ...failure }));
  const protocol: TestCase = {
    group: GROUP,
    name: "protocol",
    outcome: breakdown ? { kind: "error", type: breakdown.code } : undefined,
    lines: breakdown ? breakdownLines(breakdown) : [],
  };
  return junitXml(`baccarat conform: ${rules}`, [protocol, ...others, ...graded]);
}
