import { copyFileSync, existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { beforeAll, expect, it } from "vitest";
import { createSigner } from "../../packages/library/src/index.js";
import { jsonLines, workspace } from "../support/cli.js";

const { baccarat, path } = workspace();
const deal = (file, ...args) =>
  baccarat([
    "deal",
    "--sealed",
    "--sign",
    "table.key",
    "--coups",
    "9",
    "--bet",
    "1:player=10",
    "-o",
    file,
    ...args,
  ]);
const verdict = (...args) => JSON.parse(baccarat(["verify", ...args, "--json"]).stdout);
const WHY = ["--by", "pit", "--reason", "exposed card"];

beforeAll(() => {
  baccarat(["keygen", "-o", "table.key"]);
  deal("signed.jsonl", "--words", "1=my own words");
});

it("keeps a private key private, and does not replace it", () => {
  expect(statSync(path("table.key")).mode & 0o077).toBe(0);
  expect(baccarat(["keygen", "-o", "table.key"]).status).toBe(2);
});

it("establishes rules, shuffle, chain and signature separately", () => {
  const statuses = (...args) =>
    Object.values(verdict("signed.jsonl", ...args).established).map(({ status }) => status);
  expect(statuses("--public-key", "table.key.pub")).toEqual(["verified", "verified", "verified", "verified"]);
  expect(statuses()).toEqual(["verified", "verified", "verified", "unchecked"]);
  expect(statuses("--public-key", "ab".repeat(32)).at(-1)).toBe("failed");
});

it("warns of sealing with a seed that could be guessed, and keeps it out of the log", () => {
  expect(deal("weak.jsonl", "--seed", "hunter2").stderr).toContain("could be guessed");
  expect(readFileSync(path("weak.jsonl"), "utf8")).not.toContain("hunter2");
});

it("hands out a receipt that only its own log holds", () => {
  const receipt = baccarat(["receipt", "signed.jsonl", "--coup", "4"]).stdout.trim();
  deal("other.jsonl");
  expect(["signed.jsonl", "other.jsonl"].map((file) => verdict(file, "--receipt", receipt).ok)).toEqual([
    true,
    false,
  ]);
  expect(baccarat(["receipt", "signed.jsonl", "--coup", "10"]).status).toBe(2);
});

it("amends a log by adding to it, and leaves it alone when the amendment is refused", () => {
  deal("amended.jsonl");
  const text = () => readFileSync(path("amended.jsonl"), "utf8");
  const before = text();
  const amend = (...args) => baccarat(["amend", "amended.jsonl", "--coup", "3", ...WHY, ...args]).status;
  expect([
    amend("--void"),
    amend("--sign", "table.key"),
    amend("--settle", "2:player=0", "--sign", "table.key"),
  ]).toEqual([2, 2, 2]);
  expect(text()).toBe(before);
  expect(amend("--settle", "1:player=-2.50", "--sign", "table.key")).toBe(0);
  expect(text().startsWith(before)).toBe(true);
  expect(verdict("amended.jsonl", "--public-key", "table.key.pub")).toMatchObject({
    ok: true,
    unchecked: ["corrections"],
  });
  expect(jsonLines(baccarat(["replay", "amended.jsonl", "--coup", "3", "--json"]).stdout)).toMatchObject([
    { bets: [{ net: -250 }], corrections: [{ by: "pit" }] },
  ]);
});

it("does not take one key of a pair for the other, or print the private one", () => {
  const secret = readFileSync(path("table.key"), "utf8").trim().slice(-64);
  const checked = baccarat(["verify", "signed.jsonl", "--public-key", "table.key"]);
  expect([checked.status, (checked.stdout + checked.stderr).includes(secret)]).toEqual([2, false]);
  expect(baccarat(["deal", "--sign", "table.key.pub"]).status).toBe(2);
});

it("does not touch, or sign, a log that was cut or added to", () => {
  const log = readFileSync(path("signed.jsonl"), "utf8");
  const added = {
    at: "2026-03-01T21:00:00Z",
    by: "x",
    coup: 1,
    reason: "x",
    seq: log.split("\n").length,
    type: "coup.voided",
  };
  const live = log.slice(0, log.indexOf('{"coup":5,"holder"'));
  for (const text of [log.slice(0, 300), `${log}${JSON.stringify(added)}\n`, live]) {
    writeFileSync(path("doubtful.jsonl"), text);
    expect(
      baccarat(["amend", "doubtful.jsonl", "--coup", "2", "--void", ...WHY, "--sign", "table.key"]).status,
    ).not.toBe(0);
    expect(readFileSync(path("doubtful.jsonl"), "utf8")).toBe(text);
  }
});

it("gives a receipt for a correction, which the log without it does not hold", () => {
  deal("before.jsonl");
  copyFileSync(path("before.jsonl"), path("after.jsonl"));
  const { stdout } = baccarat([
    "amend",
    "after.jsonl",
    "--coup",
    "9",
    "--void",
    ...WHY,
    "--sign",
    "table.key",
  ]);
  const receipt = baccarat(["receipt", "after.jsonl"]).stdout.trim();
  expect(stdout).toContain(receipt);
  expect(["after.jsonl", "before.jsonl"].map((file) => verdict(file, "--receipt", receipt).ok)).toEqual([
    true,
    false,
  ]);
  expect(existsSync(path("after.jsonl.seed"))).toBe(false);
});

it("writes a key file whose text the library takes", () => {
  const text = (file) => readFileSync(path(file), "utf8");
  expect(createSigner(text("table.key")).publicKey).toBe(text("table.key.pub").trim());
});

it("finishes a log that was cut inside a coup only for an amendment that it accepts", () => {
  const log = baccarat(["deal", "--seed", "cut", "--coups", "3", "--bet", "1:player=10"]).stdout;
  const cut = log.slice(0, log.indexOf("\n", log.lastIndexOf('"card.dealt"')));
  writeFileSync(path("cut.jsonl"), cut);
  const amend = (...args) => baccarat(["amend", "cut.jsonl", ...WHY, "--coup", ...args]);
  for (const args of [
    ["99", "--void"],
    ["1", "--void", "--at", "tonight"],
    ["1", "--settle", "1:player=lots"],
  ]) {
    expect(amend(...args)).toMatchObject({ status: 2, stderr: expect.not.stringContaining("finished") });
    expect(readFileSync(path("cut.jsonl"), "utf8")).toBe(cut);
  }
  expect(amend("3", "--void", "--at", "2026-03-01 21:04+08")).toMatchObject({
    status: 0,
    stderr: expect.stringContaining("now been finished"),
  });
  expect(verdict("cut.jsonl", "--live")).toMatchObject({ ok: true, coups: 3 });
});
