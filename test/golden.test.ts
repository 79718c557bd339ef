// Logs and rules as a release wrote them. Add to them, and never change or regenerate one: if a test here fails,
// the code has broken its promise to open them.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { parseRules } from "../packages/engine/src/house/house-rules.js";
import { eventSchema } from "../packages/engine/src/log/events.js";
import { PRESET_NAMES } from "../packages/engine/src/rules/presets.js";
import { resolveRules, restoreTable, verifyLog } from "../packages/library/src/index.js";
import { readLogFile } from "../packages/node/src/read.js";
import { jsonLines, ROOT } from "./support/cli.js";
import { sendAll } from "./support/logs.js";

const golden = (name) => join(ROOT, "test/golden", name);
const files = readdirSync(golden("")).filter((name) => name !== "SHA256SUMS");
const logs = files.filter((name) => name.includes(".jsonl"));
const eventsIn = (name) => jsonLines([...readLogFile(golden(name))].join("\n"));

/** The misdeals that were written into the records on purpose. */
const FAULTS = {
  "recorded.jsonl": ["banker-should-stand", "wrong-payout", "unreadable-row"],
  "recorded-money.jsonl": [
    "banker-should-stand",
    "late-bet",
    "wrong-payout",
    "repeated-bet",
    "wrong-winner",
    "wrong-commission",
  ],
  "online.jsonl": ["wrong-cards", "repeated-nonce", "wrong-commitment"],
  "disputed.jsonl": ["exposed-card", "banker-should-draw"],
};
// These are two of those, with rulings added.
FAULTS["ruled.jsonl"] = FAULTS["recorded-money.jsonl"];
FAULTS["ruled-raised.jsonl"] = FAULTS["recorded.jsonl"];

it("has the bytes that were released", () => {
  const sums = files.map(
    (name) =>
      `${createHash("sha256")
        .update(readFileSync(golden(name)))
        .digest("hex")}  ${name}`,
  );
  expect(sums.sort()).toEqual(readFileSync(golden("SHA256SUMS"), "utf8").trim().split("\n").sort());
});

it.each(logs)("reads all of %s, and finds what was there", (name) => {
  const { coups, problems } = verifyLog(readLogFile(golden(name)));
  expect(problems.map(({ code }) => code)).toEqual(FAULTS[name] ?? []);
  expect(coups).toBe(eventsIn(name).filter(({ type }) => type === "coup.started").length);
});

it.each(["early-tie.jsonl.gz", "house-rules.jsonl"])("amends and plays on from %s, in format 1", (name) => {
  const table = restoreTable(readLogFile(golden(name)));
  const voiding = { type: "void-coup", coup: 1, by: "pit", reason: "review", at: "2099-01-01T00:00:00Z" };
  sendAll(table, voiding, { type: "reopen" }, { type: "deal" }, { type: "close" });
  expect([verifyLog(table.log()).ok, table.state.format]).toEqual([true, 1]);
});

it.each(["house-rules", "house-bets"])("reads %s.json as the rules that it was dealt under", (name) => {
  expect(parseRules(readFileSync(golden(`${name}.json`), "utf8"))).toEqual(
    eventsIn(`${name}.jsonl`)[0].ruleset,
  );
});

it.each(PRESET_NAMES)("keeps the preset %s as it was released", (name) => {
  expect(resolveRules(name)).toEqual(eventsIn(`${name}.jsonl.gz`)[0].ruleset);
});

it("covers every preset and every kind of event", () => {
  const events = logs.flatMap(eventsIn);
  const kinds = eventSchema.def.options.map(({ shape }) => shape.type.def.values[0]);
  expect(new Set(events.map(({ type }) => type))).toEqual(new Set(kinds));
  expect(events.flatMap(({ ruleset }) => ruleset?.name ?? [])).toEqual(
    expect.arrayContaining([...PRESET_NAMES]),
  );
});
