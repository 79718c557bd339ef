import {
  appendFileSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { describe, expect, it } from "vitest";
import { workspace } from "../../../test/support/cli.js";
import { dealt } from "../../../test/support/logs.js";
import { memoryStore, openDurableTable, verifyLog } from "../../library/src/index.js";
import { storeChecks } from "../../library/src/testing/store-checks.js";
import { fileStore } from "./file-store.js";

const { folder, path } = workspace();
let files = 0;
const newPath = () => path(`table-${++files}.jsonl`);
const BET = { type: "bet", seat: 1, on: "banker", stake: 100, commandId: "one" };

async function seated(store, options) {
  const table = await openDurableTable(store, options);
  await table.send({ type: "join", seat: 1, bankroll: 1000 });
  return table;
}

describe.each([
  ["file", () => fileStore(newPath())],
  ["memory", memoryStore],
])("the %s store", (_, makeStore) => {
  for (const { name, run } of storeChecks(makeStore)) it(name, () => expect(run()).resolves.toBeUndefined());
});

it.each([
  ["loses lines", (open) => ({ ...open, append: (lines) => open.append(lines.slice(0, 100)) })],
  ["forgets the seed", (open) => ({ ...open, writeSeed: async () => {} })],
  ["takes no lock", (open) => open.close().then(() => open)],
])("the store checks fail a store that %s", async (_, spoil) => {
  const spoilt = () => {
    const store = memoryStore();
    return { open: () => store.open().then(spoil) };
  };
  const results = await Promise.allSettled(storeChecks(spoilt).map(({ run }) => run()));
  expect(results.map(({ status }) => status)).toContain("rejected");
});

it("acts once on a command sent twice at the same time, and refuses its id for another", async () => {
  const table = await seated(memoryStore());
  const [first, second] = await Promise.all([table.send(BET), table.send(BET)]);
  expect(second).toEqual({ ...first, repeated: true });
  expect(table.state.bets).toEqual([{ seat: 1, on: "banker", stake: 100 }]);
  expect((await table.send({ ...BET, stake: 200 })).refusal.message).toContain("already used");
});

it("shows and tells nothing until it is stored", async () => {
  const store = memoryStore();
  let gate = Promise.resolve();
  const slow = {
    open: () =>
      store.open().then((open) => ({ ...open, append: (lines) => gate.then(() => open.append(lines)) })),
  };
  const table = await seated(slow);
  const heard = [];
  table.subscribe((event) => heard.push(event.type));
  let letThrough = () => {};
  gate = new Promise((resolve) => {
    letThrough = resolve;
  });
  const reply = table.send(BET);
  await new Promise(setImmediate);
  expect([heard, table.state.bets]).toEqual([[], []]);
  letThrough();
  await reply;
  expect(heard).toEqual(["bet.placed"]);
});

it("keeps the seed out of the log and private, and checks it on reopening", async () => {
  const file = newPath();
  await (await seated(fileStore(file))).release();
  const log = readFileSync(file, "utf8");
  expect(log).not.toContain(readFileSync(`${file}.seed`, "utf8"));
  expect(statSync(`${file}.seed`).mode & 0o077).toBe(0);
  writeFileSync(`${file}.seed`, "another");
  await expect(openDurableTable(fileStore(file))).rejects.toMatchObject({ code: "wrong-seed" });
  rmSync(`${file}.seed`);
  await expect(openDurableTable(fileStore(file))).rejects.toMatchObject({ code: "wrong-seed" });
  expect(readFileSync(file, "utf8")).toBe(log);
});

it("neither reuses nor loses a seed whose log has gone", async () => {
  const file = newPath();
  writeFileSync(`${file}.seed`, "old");
  await (await seated(fileStore(file))).release();
  expect(readFileSync(`${file}.seed`, "utf8")).not.toBe("old");
  expect(readFileSync(`${file}.seed.old-1`, "utf8")).toBe("old");
});

it.each(['{"coup":1,"on":"ba', "\0\0\0\0"])("keeps the torn tail %j aside", async (tail) => {
  const file = newPath();
  await (await seated(fileStore(file))).release();
  appendFileSync(file, tail);
  const table = await openDurableTable(fileStore(file));
  await table.send({ type: "close" });
  await table.release();
  expect(table.warnings).toEqual([expect.stringContaining(".torn-1")]);
  expect(readFileSync(`${file}.torn-1`, "utf8")).toBe(tail);
  expect(verifyLog(readFileSync(file, "utf8")).ok).toBe(true);
});

it("plays on from a log saved without its last line end", async () => {
  const file = newPath();
  writeFileSync(file, dealt({ seed: "saved", coups: 2 }).trimEnd());
  const table = await openDurableTable(fileStore(file));
  for (const type of ["reopen", "deal", "close"]) await table.send({ type });
  await table.release();
  expect(verifyLog(readFileSync(file, "utf8"))).toMatchObject({ ok: true, coups: 3 });
});

it.each([
  "a shopping list",
  "\0\0\0 ftypmp42",
  '{"name": "torn',
  'one\n{"two',
  `${dealt({ seed: "x", coups: 1 }).replace('"count":', '"count":1')}{"se`,
])("leaves a file that is not a sound log untouched (%#)", async (text) => {
  const file = newPath();
  writeFileSync(file, text);
  await expect(openDurableTable(fileStore(file))).rejects.toMatchObject({ name: "InputError" });
  expect(readFileSync(file, "utf8")).toBe(text);
});

it("acknowledges nothing once its file has been replaced", async () => {
  const file = newPath();
  const table = await seated(fileStore(file));
  writeFileSync(`${file}.edited`, readFileSync(file));
  renameSync(`${file}.edited`, file);
  for (const command of [BET, { type: "deal" }])
    await expect(table.send(command)).rejects.toMatchObject({ code: "store-moved" });
  await table.release();
});

it("leaves no file behind when the table cannot be opened", async () => {
  await expect(openDurableTable(fileStore(path("never.jsonl")), { rules: "chemin" })).rejects.toThrow(
    "chemin",
  );
  expect(readdirSync(folder).filter((name) => name.startsWith("never"))).toEqual([]);
});
