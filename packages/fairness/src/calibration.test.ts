// BACCARAT_FAIRNESS_RUNS=1000 makes this the long run of docs/fairness.md.
import { resolveRules } from "@baccarat/engine";
import { expect, it } from "vitest";
import { generator, honestRecord, RIGGED } from "../../../test/support/casino.js";
import { FairnessTrial } from "./trial.js";

const LONG_RUN = Number(process.env.BACCARAT_FAIRNESS_RUNS ?? 0);
const OPTIONS = { tags: "sweep", timeout: LONG_RUN ? 3_600_000 : undefined };
const RULES = resolveRules();

function flagsOf(records) {
  const trial = new FairnessTrial();
  let coup = 0;
  for (const record of records) trial.add(record, RULES, { coup: ++coup });
  return trial.report().tests.flatMap(({ name, flagged }) => (flagged ? name : []));
}

function shareFlagged(what, runs, recordOf) {
  const flags = Array.from({ length: runs }, (_, seed) => flagsOf(recordOf(seed + 1))).filter(
    ({ length }) => length,
  );
  const by = {};
  for (const name of flags.flat()) by[name] = (by[name] ?? 0) + 1;
  if (LONG_RUN) console.log(`${what}: ${flags.length} of ${runs} flagged`, by);
  return flags.length / runs;
}

it("flags at most 2% of honest records", OPTIONS, () => {
  const record = (seed) => honestRecord(seed, LONG_RUN ? 100_000 : 3_000);
  expect(shareFlagged("honest", LONG_RUN || 150, record)).toBeLessThanOrEqual(0.02);
});

it.for(Object.keys(RIGGED))("flags at least 95 in 100 records with %s", OPTIONS, (what) => {
  const record = (seed) => RIGGED[what](generator(seed));
  expect(shareFlagged(what, LONG_RUN / 10 || 3, record)).toBeGreaterThanOrEqual(0.95);
});
