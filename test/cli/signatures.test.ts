import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { beforeAll, expect, it } from "vitest";
import { SignatureQueue } from "../../packages/replay-cli/src/signatures/queue.js";
import { BIN, jsonLines, workspace } from "../support/cli.js";
import { textOf } from "../support/forge.js";
import { linkOf, newSigner, resign, signedEvents } from "../support/signed.js";

const { baccarat, path } = workspace();
const [house, forger] = [newSigner(), newSigner()];
const run = (...args) => baccarat([...args, "--public-key", house.publicKey]);
const RESTING = "rests on the last signature";
// Long enough for `verify` to start its threads.
const long = signedEvents(house, 1_500);
const short = signedEvents(house, 20);

beforeAll(() => {
  const logs = {
    long,
    slips: resign(long, (coup) => (coup === 1_300 || coup === 1_310 ? forger : house)),
    short,
    slip: resign(short, (coup) => (coup === 5 ? forger : house)),
    forged: resign(short, (coup) => (coup < 5 ? house : forger)),
  };
  for (const [name, events] of Object.entries(logs)) writeFileSync(path(`${name}.jsonl`), textOf(events));
});

it("verify checks every signature, names the first false one, and goes on to the next file", () => {
  const { status, stdout } = run("verify", "slips.jsonl", "long.jsonl", "slip.jsonl", "--json");
  const fault = (events, coup) => [{ code: "bad-signature", line: linkOf(events, coup) + 1 }];
  expect(status).toBe(1);
  expect(Object.fromEntries(jsonLines(stdout).map((result) => [result.file, result]))).toMatchObject({
    "slips.jsonl": { ok: false, coups: 1_299, problems: fault(long, 1_300) },
    "long.jsonl": { ok: true, coups: 1_500, unchecked: [] },
    "slip.jsonl": { ok: false, problems: fault(short, 5) },
  });
  expect(stdout).not.toMatch(/last ?signature/i);
});

// `verify` would only be slower without it, so nothing else shows that it loads.
it("ships a worker that says yes to a good signature only", async () => {
  const queue = new SignatureQueue();
  const [bad, good] = [forger, house].map(({ sign }) => queue.add(house.publicKey, "a", sign("a")));
  const worker = new Worker(join(BIN, "../signature-worker.js"), { workerData: queue.memory });
  try {
    await expect.poll(() => queue.isGood(good), { timeout: 20_000 }).toBe(true);
    expect(queue.isGood(bad)).toBe(false);
  } finally {
    await worker.terminate();
  }
});

it.each([
  ["replay"],
  ["replay", "--json"],
  ["roads"],
  ["receipt"],
  ["report", "--coup", "3"],
  ["view", "-o", "page.html", "--force"],
])("%s says that it rests on the last signature, and names a forgery at its line", (command, ...flags) => {
  expect(run(command, "short.jsonl", ...flags)).toMatchObject({
    status: 0,
    stderr: expect.stringContaining(RESTING),
  });
  const { status, stderr } = run(command, "forged.jsonl", ...flags);
  expect(status).toBe(1);
  expect(stderr).toMatch(new RegExp(`line ${linkOf(short, 5) + 1}\\b`, "i"));
  expect(stderr).not.toContain(RESTING);
});

it("fairness says so too, in text and JSON", () => {
  expect(baccarat(["fairness", "short.jsonl"]).stdout.replace(/\s+/g, " ")).toContain(RESTING);
  const { files } = JSON.parse(baccarat(["fairness", "short.jsonl", "--json"]).stdout);
  expect(files).toMatchObject([{ verified: true, restsOnLastSignature: true }]);
});

it("hands out no receipt whose own signature is false", () => {
  expect(run("receipt", "slip.jsonl", "--coup", "5")).toMatchObject({ status: 1, stdout: "" });
  expect(JSON.parse(run("receipt", "slip.jsonl", "--coup", "6", "--json").stdout).restsOnLastSignature).toBe(
    true,
  );
});
