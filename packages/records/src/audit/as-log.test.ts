import { coupRecord, logOfHand, PRESETS, readCoups, verifyLog } from "@baccarat/engine";
import { expect, test } from "vitest";
import { openAsLog } from "./as-log.js";

const ruleset = PRESETS["punto-banco"];
const bytesOf = (text) => [new TextEncoder().encode(text)];

test("a record becomes a log with its bets, and its audit says what is wrong", async () => {
  const sheet = `player cards,banker cards,winner,bettor,bet,stake,net
9H KD,2C 3S,player,P-1,player,10,10
8H KD,2C 4S,player,P-2,player,20,15
7H KD,2C 4S,player,P-1,banker,10,-10
`;
  const found = [];
  const onFindings = (findings) => found.push(...findings);
  const { lines, audit } = await openAsLog(bytesOf(sheet), { name: "march/t1.csv", ruleset, onFindings });
  const log = [...lines];
  expect(JSON.parse(log[0]).source).toEqual({ name: "t1.csv" });
  expect([...readCoups(log)].map((coup) => coupRecord(coup).bets)).toMatchObject([
    [{ player: "P-1", stake: 1000, net: 1000 }],
    [{ player: "P-2", stake: 2000, net: 1500 }],
    [{ player: "P-1", stake: 1000, net: -1000 }],
  ]);
  expect(found).toMatchObject([{ line: 3, fact: { code: "wrong-payout" }, underpaid: 500 }]);
  expect(audit.summary.coups).toBe(3);
  expect(verifyLog(log).established.chain.status).toBe("verified");
});

test("a log is given as it is", async () => {
  const log = logOfHand({ player: ["9H", "KD"], banker: ["2C", "3S"] }, ruleset, "note");
  const { lines, audit } = await openAsLog(bytesOf(log), { ruleset });
  expect([...lines]).toEqual(log.split("\n"));
  expect(audit).toBeUndefined();
});

const logOf = async (sheet) => [...(await openAsLog(bytesOf(sheet), { ruleset })).lines];
const HAND = "9H KD,2C 3S,player";

test.each([
  [
    "money in columns that were not read",
    `player,banker,winner,backed,amt down,chips back\n${HAND},P,20,15.50\n`,
  ],
  [
    "a void round's money",
    `player,banker,winner,bet,stake,net\n${HAND},player,20,20\n,,void,player,20,-20\n`,
  ],
])("a log says that it lacks %s", async (_, sheet) => {
  const log = await logOf(sheet);
  expect(verifyLog(log)).toMatchObject({ ok: true, unchecked: ["shuffle", "completeness"] });
  expect(verifyLog(log.map((line) => line.replace('"partial":true', ""))).ok).toBe(false);
});

test("a log keeps its record's one currency, and needs no newer format without one", async () => {
  const sheet = `player,banker,winner,bet,stake,net\n${HAND},player,20,20\n`;
  expect((await logOf(sheet)).join()).not.toContain("format.raised");
  const verdict = verifyLog(await logOf(sheet.replace("net", "net,currency").replace("20,20", "20,20,EUR")));
  expect(verdict).toMatchObject({ ok: true, currency: "EUR", unchecked: ["shuffle"] });
});
