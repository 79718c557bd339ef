import { PRESETS } from "@baccarat/engine";
import { openAsLog } from "@baccarat/records";
import { expect, it } from "vitest";
import { MONDAY, T1, tableLog } from "../../../test/support/month.js";
import { addToCase, newCase, report } from "./cases.js";
import { extractLog, verifyLog } from "./index.js";

const shortPaid = (name, ...bettors) => ({
  name,
  contents: `round,player_cards,banker_cards,bettor,bet,stake,net\n${bettors
    .map((bettor, place) => `${name}${place},9H KD,2C 3S,${bettor},player,50,40\n`)
    .join("")}`,
  coups: bettors.map((_, place) => place + 1),
});

it.each(["patron", "regulator"])(
  "sums the patron over files that spell the id otherwise, in the %s's copy",
  async (copy) => {
    const files = [shortPaid("a", "P-7"), shortPaid("b", "p-7")];
    const { summary } = await report(files.reduce(addToCase, newCase({ patron: "P-7" })), files, { copy });
    expect(summary).toMatchObject({ complete: true, owed: [{ player: "P-7", amount: 2000 }] });
  },
);

it("keeps apart two spellings in one file, and says that the patron's sum is not final", async () => {
  const file = shortPaid("a", "P-7", "p-7");
  const whole = addToCase(newCase({ patron: "P-7" }), file);
  const { summary, html } = await report(whole, [file], { copy: "patron" });
  expect(summary).toMatchObject({ complete: false, owed: [{ player: "P-7", amount: 1000 }] });
  expect(summary.total.at(-1)).toContain("item 2 has an id that differs");
  expect(html).not.toContain("p-7");
});

it("shows a coup from the log that voided it, and not from an earlier extract", async () => {
  const voiding = { type: "void-coup", coup: 2, by: "Pit", reason: "exposed card" };
  const files = [
    { name: "extract", contents: extractLog(tableLog(T1, MONDAY), { from: 2, to: 2 }).log, coups: [1] },
    { name: "log", contents: tableLog(T1, [...MONDAY, voiding]), coups: [2] },
  ];
  const { coups } = (await report(files.reduce(addToCase, newCase()), files)).summary;
  expect(coups.map(({ sameAs }) => sameAs)).toEqual([2, undefined]);
  expect(coups.map(({ finding }) => finding).join()).not.toContain("stands");
});

it("keeps currencies apart, and says what was left, when it has only extracts of the records' logs", async () => {
  const files = [];
  for (const currency of ["EUR", "USD"]) {
    const sheet = `round,player_cards,banker_cards,winner,bettor,bet,stake,net,currency
${currency}1,9H KD,2C 3S,player,Ann,player,50,40,${currency}
${currency}2,,,void,Ann,player,50,-50,${currency}
`;
    const { lines } = await openAsLog([new TextEncoder().encode(sheet)], { ruleset: PRESETS["punto-banco"] });
    const { log } = extractLog([...lines], { to: 1 });
    expect(verifyLog(log).unchecked).toContain("completeness");
    files.push({ name: `${currency}.jsonl`, contents: log, coups: [1] });
  }
  expect((await report(files.reduce(addToCase, newCase()), files)).summary.owed).toMatchObject([
    { player: "Ann", currency: "EUR", amount: 1000 },
    { player: "Ann", currency: "USD", amount: 1000 },
  ]);
});
