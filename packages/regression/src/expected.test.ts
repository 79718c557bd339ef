import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { portableCryptography } from "../../engine/src/base/signatures.js";
import { verifyLog } from "../../engine/src/verify/verifier.js";
import { expectationOf, logFindingsOf, parseExpectation, unmetExpectations } from "./expected.js";

// These files were saved by the first release, and are never saved again.
const read = (name) => readFileSync(new URL(`../../../test/saved/${name}`, import.meta.url), "utf8");
const savedOf = (name) => parseExpectation(read(`${name}.jsonl.expected.json`)).value;
const findingsOf = (log) => logFindingsOf(log, verifyLog(log), portableCryptography);
const unmet = (saved, log) => unmetExpectations(saved, findingsOf(log)).map(({ code }) => code);

describe.each(["changed-payout", "changed-sealed-card", "misdeal"])("the findings saved for %s", (name) => {
  const [log, saved] = [read(`${name}.jsonl`), savedOf(name)];
  const changed = (change) => ({
    ...saved,
    findings: saved.findings.with(0, { ...saved.findings[0], ...change }),
  });

  it("pass, whatever their wording", () => {
    expect(unmet(saved, log)).toEqual([]);
    expect(unmet(changed({ message: "换了" }), log)).toEqual([]);
  });

  it.each([{ code: "wrong-shoe" }, { line: 1 }, { coup: 9 }])("fail with %j", (change) => {
    expect(unmet(changed(change), log)).toEqual(["not-found", "not-expected"]);
  });

  it("fail when one is repeated, or the digest is another's", () => {
    expect(unmet({ ...saved, findings: [...saved.findings, saved.findings[0]] }, log)).toEqual([
      "other-order",
    ]);
    expect(unmet({ ...saved, digest: "0".repeat(64) }, log)).toEqual(["log-changed"]);
  });

  it("are saved again with the same fields and digest", () => {
    const again = expectationOf(findingsOf(log));
    expect({ ...again, findings: again.findings.map(Object.keys) }).toEqual({
      ...saved,
      findings: saved.findings.map(Object.keys),
    });
    expect(unmet(again, log)).toEqual([]);
  });
});

it("takes a false sealed card on its own line or where it first shows, but not as both", () => {
  const [log, saved] = [read("changed-sealed-card.jsonl"), savedOf("changed-sealed-card")];
  const findings = [...expectationOf(findingsOf(log)).findings, ...saved.findings];
  expect(findings).toMatchObject([
    { line: 10, code: "wrong-card" },
    { line: 14, code: "wrong-total" },
  ]);
  expect(unmet({ ...saved, findings }, log)).toEqual(["not-found"]);
});
