import { PRESETS } from "@baccarat/engine";
import { openAsLog } from "@baccarat/records";
import { expect, it } from "vitest";
import { HANDS, nightLog, PATRON } from "../../../test/support/case.js";
import { addToCase, newCase, readCase, report, writeCase } from "./case-report.js";
import { find, statement } from "./find.js";
import { extractLog, seatView } from "./index.js";

const hands = { name: "hands.csv", contents: HANDS };
const owedOn = async (whole, files) => (await report(whole, files)).summary;

it("keeps a record's rules and mapping through the case file", async () => {
  const rules = { extends: "punto-banco", bets: { tie: { pays: 9 } } };
  const contents = HANDS.replace(",net", ",zzz");
  const file = { ...hands, contents, coups: [3], rules, mapping: { columns: { payout: "zzz" } } };
  const whole = readCase(writeCase(addToCase(newCase({ patron: PATRON }), file)));
  // 20.00 at 9 to 1, and the stake that was taken.
  expect((await owedOn(whole, [file])).owed).toMatchObject([{ player: PATRON, amount: 20_000 }]);
});

it("keeps the first hash of a file that grew, and reports on it once", async () => {
  const grown = { ...hands, contents: `${HANDS}H-5,9H KD,2C 3S,player,${PATRON},player,50,40\n` };
  const whole = addToCase(addToCase(newCase(), { ...hands, coups: [2] }), { ...grown, coups: [2, 4] });
  const { files, owed } = await owedOn(whole, [grown]);
  expect(files).toMatchObject([{ state: "grown", bytes: HANDS.length }]);
  expect(owed).toMatchObject([{ amount: 1500 + 1000 }]);
});

it("takes a last row that was made longer for a change, and a further row for growth", async () => {
  const contents = "player_cards,banker_cards,bet,stake,net\n9H KD,2C 3S,player,50,5";
  const whole = addToCase(newCase(), { ...hands, contents, coups: [1] });
  const stateWith = async (more) =>
    (await owedOn(whole, [{ ...hands, contents: contents + more }])).files[0].state;
  expect(await stateWith("0")).toBe("changed");
  expect(await stateWith("\n9H KD,2C 3S,player,50,50")).toBe("grown");
});

it("does not take a namesake in another folder for a file that changed", async () => {
  const whole = addToCase(newCase(), { name: "1/t.jsonl", contents: nightLog(), coups: [1] });
  const { files } = await owedOn(whole, [{ name: "2/t.jsonl", contents: nightLog({ seed: "x" }) }]);
  expect(files[0].state).toBe("missing");
});

it("sums neither two currencies nor strangers in one seat, and warns of a round that differs", async () => {
  const row = (round, currency) => `${round},9H KD,2C 3S,1,player,50,40,${currency}\n`;
  const head = "round,player_cards,banker_cards,seat,bet,stake,net,currency\n";
  const one = { name: "a.csv", contents: head + row("A", "EUR") + row("B", "EUR") + row("C", "USD") };
  const whole = addToCase(newCase(), { ...one, coups: [1, 2, 3] });
  const sums = async (given) =>
    (await owedOn(given, [one])).owed.map((debt) => `${debt.amount} ${debt.currency}`);
  expect(await sums(whole)).toEqual(["1000 EUR", "1000 EUR", "1000 USD"]);
  expect(await sums({ ...whole, seat: 1 })).toEqual(["2000 EUR", "1000 USD"]);
  const other = { name: "b.csv", contents: head + row("A", "EUR").replace(",40,", ",30,") };
  const { total } = await owedOn(addToCase(whole, { ...other, coups: [1] }), [one, other]);
  expect(total.at(-1)).toContain("Items 1, 4 bear the same round");
});

const caseOf = (files) => files.map((file) => ({ ...file, coups: [1] })).reduce(addToCase, newCase());

it("does not add up two files that each have one currency", async () => {
  const files = ["EUR", "USD"].map((currency) => ({
    name: `${currency}.csv`,
    contents: `round,player_cards,banker_cards,bettor,bet,stake,net,currency
${currency}-1,9H KD,2C 3S,Ann,player,50,40,${currency}\n`,
  }));
  expect((await owedOn(caseOf(files), files)).owed).toMatchObject([
    { amount: 1000, currency: "EUR" },
    { amount: 1000, currency: "USD" },
  ]);
});

it("counts like coups without cards in two records twice, and in a record and its log once", async () => {
  const day = (name, last) => ({
    name,
    contents: `round,winner,bettor,bet,stake,net\n1,player,Ann,player,50,40\n2,${last},Bo,player,5,-5\n`,
  });
  const [monday, tuesday] = [day("monday.csv", "banker"), day("tuesday.csv", "tie")];
  const apart = await owedOn(caseOf([monday, tuesday]), [monday, tuesday]);
  expect(apart).toMatchObject({ owed: [{ amount: 2000 }], complete: false });
  const { lines } = await openAsLog([Buffer.from(monday.contents)], {
    ...monday,
    ruleset: PRESETS["punto-banco"],
  });
  const log = { name: "monday.jsonl", contents: [...lines].join("\n") };
  expect((await owedOn(caseOf([monday, log]), [monday, log])).owed).toMatchObject([{ amount: 1000 }]);
});

it("owes back the commission on a win that was called wrongly, in a case and a statement alike", async () => {
  const contents = `shoe,player_cards,banker_cards,winner,bettor,bet,stake,net,commission_collected
1,9H KD,2C 3S,banker,Ann,banker,100,100,
1,9H KD,2C 3S,player,Ann,player,10,10,5
1,9H KD,2C 3S,player,Bo,player,20,20,
`;
  const file = { ...hands, contents, rules: { commission: "end-of-shoe" } };
  const whole = addToCase(newCase({ patron: "Ann" }), { ...file, coups: [1, 2] });
  // 100.00 was paid where 100.00 was lost, and 5.00 was collected on that.
  for (const copy of ["regulator", "patron"])
    expect((await report(whole, [file], { copy })).summary.owed).toMatchObject([{ amount: -20_000 + 500 }]);
  expect((await report({ ...whole, patron: "Bo" }, [file], { copy: "patron" })).summary.owed).toEqual([]);
  expect((await statement([file], { player: "Ann" })).totals).toMatchObject([
    { underpaid: 500, overpaid: 20_000 },
  ]);
});

it("refuses what it could not open again", async () => {
  expect(() => newCase({ number: "x".repeat(1001) })).toThrow('"number"');
  expect(() => addToCase(newCase(), { ...hands, coups: [0] })).toThrow("coups");
  expect(() => addToCase(newCase(), { ...hands, coups: [1], rules: "none" })).toThrow("none");
  await expect(report(newCase(), [])).rejects.toThrow("no coup");
});

it("never takes a mistyped option for the regulator's copy, or a mistyped query for every coup", async () => {
  const whole = addToCase(newCase({ patron: PATRON }), { ...hands, coups: [1] });
  for (const options of ["patron", { for: "patron" }, null])
    await expect(report(whole, [hands], options)).rejects.toThrow(/any of copy/);
  for (const query of [{ coup: 1, player: PATRON }, 1, null]) {
    for (const cut of [extractLog, seatView]) expect(() => cut(nightLog(), query)).toThrow(/any of .*round/);
    await expect(find([hands], query)).rejects.toThrow(/any of .*round/);
  }
});
