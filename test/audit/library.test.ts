import { join } from "node:path";
import { createContext, runInContext } from "node:vm";
import { build } from "esbuild";
import { expect, it } from "vitest";
import { audit } from "../../dist/audit.js";
import { InputError } from "../../dist/index.js";
import { ROOT, workspace } from "../support/cli.js";
import { sample } from "../support/items.js";

const { baccarat } = workspace();
const FILES = ["refunded.csv", "round-totals.json", "hidden-sheet.xlsx", "hands.parquet", "rows.xml"];
const asJson = (value) => JSON.parse(JSON.stringify(value));

it.each(FILES)("gives what the command gives for %s", async (file) => {
  const name = join(ROOT, "test/records", file);
  expect(asJson(await audit(sample(file), { name }))).toEqual(
    JSON.parse(baccarat(["audit", name, "--json"]).stdout),
  );
});

it("takes text, a buffer or chunks, and its own mapping again", async () => {
  const bytes = Uint8Array.from(sample("refunded.csv"));
  const report = await audit(bytes);
  for (const contents of [
    sample("refunded.csv").toString(),
    bytes.buffer,
    [bytes.subarray(0, 9), bytes.subarray(9)],
  ])
    expect((await audit(contents, { mapping: report.reading.mapping })).findings).toEqual(report.findings);
});

it.each([
  [["left,right\n9H KD,2C 3S"], "--map player=left"],
  [[sample("hands.sqlite")], "SQLite"],
  [["", { rules: "poker" }], "poker"],
  [["", { mapping: { payout: "gross" } }], "not a mapping"],
  [[null], "text or the bytes"],
])("rejects bad input with an InputError: %#", async (given, cause) => {
  const error = await audit(...given).catch((thrown) => thrown);
  expect([error instanceof InputError, error.message]).toEqual([true, expect.stringContaining(cause)]);
});

it("runs without Node, as it is published", { timeout: 60_000 }, async () => {
  const contents =
    'import { audit } from "./dist/audit.js"; globalThis.run = (bytes) => audit(Uint8Array.from(bytes));';
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: ROOT },
    bundle: true,
    platform: "browser",
    write: false,
  });
  const context = createContext({ TextDecoder, TextEncoder, setTimeout, structuredClone });
  runInContext(outputFiles[0].text, context);
  for (const file of FILES)
    expect(asJson(await context.run([...sample(file)]))).toEqual(asJson(await audit(sample(file))));
});
