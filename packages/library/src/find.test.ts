import { expect, test } from "vitest";
import {
  BANKER_WINS,
  bet,
  deal,
  MONDAY,
  PLAYER_WINS,
  SHEET,
  sit,
  T1,
  tableLog,
} from "../../../test/support/month.js";
import { find, statement, statementCsv } from "./cases.js";
import { createSigner, extractLog } from "./index.js";

const named = (files) => Object.entries(files).map(([name, contents]) => ({ name, contents }));
const monday = tableLog(T1, MONDAY);
const places = ({ matches }) => matches.map(({ file, coup }) => `${file} ${coup}`);
const money = ({ entries }) => entries.map(({ kind, seat, stake, net }) => [kind, seat, stake, net]);
const said = ({ notes }, code) =>
  notes
    .filter((note) => note.code === code)
    .map(({ message }) => message)
    .join("\n");
const correction = {
  type: "correct-settlement",
  coup: 1,
  seat: 1,
  on: "banker",
  net: 1000,
  by: "Pit",
  reason: "goodwill",
};

test("every part of a query must match, in logs and records alike", async () => {
  const files = named({ monday, "sheet.csv": SHEET });
  expect(places(await find(files, { player: "bo", table: "t2" }))).toEqual(["sheet.csv 3", "sheet.csv 5"]);
  expect(places(await find(files, { player: "Cy" }))).toEqual(["monday 2"]);
  expect(places(await find(files, { from: "2026-03-02 21:10", to: "2026-03-03" }))).toEqual([
    "monday 2",
    "sheet.csv 1",
    "sheet.csv 2",
    "sheet.csv 3",
  ]);
  const [match] = (await find(files, { round: "R2" })).matches;
  expect(match.bets).toMatchObject([
    { seat: 1, player: "Cy", net: 9900 },
    { seat: 3, player: "Ann", net: -3000 },
  ]);
});

test("a statement follows a player from seat to seat, and a correction to whoever sat there then", async () => {
  const files = named({ monday: tableLog(T1, [...MONDAY, correction]) });
  const ann = await statement(files, { player: "ann" });
  expect(money(ann)).toEqual([
    ["bet", 1, 1000, 950],
    ["refusal", 1, 700, 0],
    ["correction", 1, 1000, 50],
    ["withdrawal", 3, 200, 0],
    ["bet", 3, 3000, -3000],
  ]);
  expect(ann).toMatchObject({
    player: "Ann",
    ok: true,
    days: [{ day: "2026-03-02", table: "T1", bets: 2, staked: 4000, net: -2000 }],
  });
  expect(money(await statement(files, { player: "Cy" }))).toEqual([["bet", 1, 9900, 9900]]);
});

test("a player is found by a refused bet alone, even one after the last coup", async () => {
  const visit = (player) => [sit(1, player), bet(1, "dragon-7", 500), { type: "leave", seat: 1 }];
  const files = named({ log: tableLog(T1, [...visit("Di"), deal("R1"), ...visit("Ed")]) });
  expect((await find(files, { player: "Di" })).matches).toMatchObject([
    { coup: 1, entries: [{ kind: "refusal" }] },
  ]);
  expect(said(await find(files, { player: "Ed" }), "after-last-coup")).toContain(
    "1 entry after the last coup of log",
  );
  expect((await statement(files, { player: "Ed" })).entries).toMatchObject([
    { kind: "refusal", coup: null, table: "T1" },
  ]);
});

test("stakes that went back, or are still on an open table, are not counted as played", async () => {
  const commands = [
    sit(1, "Ann"),
    bet(1, "tie", 100),
    { type: "leave", seat: 1 },
    sit(2, "Ann"),
    bet(2, "tie", 200),
  ];
  const of = async (isClosed) =>
    statement(named({ log: tableLog(T1, commands, { isClosed }) }), { player: "Ann" }, { live: true });
  expect(money(await of(true))).toEqual([
    ["return", 1, 100, 0],
    ["return", 2, 200, 0],
  ]);
  expect(money(await of(false))).toEqual([
    ["return", 1, 100, 0],
    ["unsettled", 2, 200, 0],
  ]);
  expect((await of(true)).totals).toMatchObject([{ bets: 0, staked: 0, net: 0 }]);
});

test("commission that is collected later is in the net, once", async () => {
  const options = { ...T1, rules: { commission: "end-of-shoe" }, coups: Array(3).fill(BANKER_WINS) };
  const commands = [
    sit(1, "Ann"),
    bet(1, "banker", 1000),
    deal("R1"),
    { type: "leave", seat: 1 },
    sit(1, "Bo"),
    bet(1, "banker", 4000),
    deal("R2"),
  ];
  const log = tableLog(options, commands);
  const open = tableLog(options, commands, { isClosed: false });
  const files = named({ extract: extractLog(log, { from: 2, to: 2 }).log, log, copy: log });
  expect(money(await statement(files, { player: "Ann" }))).toEqual([
    ["bet", 1, 1000, 1000],
    ["commission", 1, undefined, -50],
  ]);
  expect((await statement(files, { player: "Bo" })).totals).toMatchObject([{ bets: 1, net: 3800 }]);
  const live = await statement(named({ open }), { player: "Bo" }, { live: true });
  expect(live.totals).toMatchObject([{ net: 4000 }]);
  expect(said(live, "uncollected")).toContain("2.00");
});

test("a record gives what was paid and what is owed, and units are never added together", async () => {
  const yen = tableLog({ ...T1, table: "T3", rules: { minorDigits: 0 } }, MONDAY);
  const ann = await statement(named({ "sheet.csv": SHEET, monday, yen }), { player: "Ann" });
  expect(
    ann.days.map(({ day, table, currency, staked, net, underpaid }) => [
      day,
      table,
      currency,
      staked,
      net,
      underpaid,
    ]),
  ).toEqual([
    ["2026-03-02", "T1", undefined, 4000, -2050, 0],
    ["2026-03-02", "T3", undefined, 4000, -2050, 0],
    ["2026-03-03", "T2", "EUR", 3000, 2500, 500],
    ["2026-03-04", "T2", "EUR", 4000, -4000, 0],
  ]);
  expect(ann.totals.map(({ currency, minorDigits, net }) => [currency, minorDigits, net])).toEqual([
    ["EUR", 2, -1500],
    [undefined, 0, -2050],
    [undefined, 2, -2050],
  ]);
  expect(ann.entries.at(-1)).toMatchObject({ round: "15" });
  expect(said(ann, "unreadable-rows")).toMatch(/sheet.csv has a row .* line 5\./);
  expect(ann.ok).toBe(false);
});

test("a coup in several files is counted once, from the copy that verifies and was corrected", async () => {
  const files = named({
    forged: monday.replace('"net":950', '"net":99950'),
    monday,
    amended: tableLog(T1, [...MONDAY, correction]),
    early: tableLog(T1, MONDAY.slice(0, 14), { isClosed: false }),
    extract: extractLog(monday, { from: 2, to: 2 }).log,
  });
  const ann = await statement(files, { player: "Ann" }, { live: true });
  expect(ann.totals).toMatchObject([{ bets: 2, staked: 4000, net: -2000 }]);
  expect(ann.entries.map(({ kind }) => kind)).toEqual(["bet", "refusal", "correction", "withdrawal", "bet"]);
  expect(ann.entries.filter(({ unverified }) => unverified)).toEqual([]);
  expect(said(ann, "repeated")).toMatch(/The money differs in 1/);
  const { matches } = await find(files, { round: "R2" }, { live: true });
  expect(matches[0]).toMatchObject({ file: "forged", unverified: true });
  expect(matches.at(-1)).toMatchObject({ file: "extract", coup: 1, sourceCoup: 2, sameAs: { coup: 2 } });
});

test("a damaged copy adds nothing to the coups that a sound one holds, whatever was changed in it", async () => {
  const lines = monday.split("\n");
  const cutAtCard = (nth) => {
    const line = lines.flatMap((text, place) => (text.includes("card.dealt") ? place : []))[nth];
    return `${lines.slice(0, line).join("\n")}\n`;
  };
  const copies = [
    monday.replaceAll('"stake":1000', '"stake":4000'),
    monday.replace('"card":"2D"', '"card":"3D"'),
    monday.replace('"round":"R1"', '"round":"R7"'),
    cutAtCard(1),
    cutAtCard(5),
  ];
  for (const copy of copies) {
    const ann = await statement(named({ copy, monday }), { player: "Ann" });
    expect(ann.totals).toMatchObject([{ bets: 2, staked: 4000, net: 950 - 3000 }]);
    expect(ann.entries.map(({ file, kind }) => `${file} ${kind}`)).toEqual(
      ["bet", "refusal", "withdrawal", "bet"].map((kind) => `monday ${kind}`),
    );
    expect(said(await find(named({ copy, monday }), { player: "Ann" }), "after-last-coup")).toBe("");
  }
});

test.each([
  ["no table or time", "round,player cards,banker cards", "R1,2D 3H,8S QC", true],
  ["local time and no suits", "time,round,player cards,banker cards", "2026-03-03 05:06,r1,2 3,8 Q", true],
  ["no round", "time,table,player cards,banker cards", "2026-03-02 21:06:00,T1,2D 3H,8S QC", true],
  ["another table", "table,round,player cards,banker cards", "T2,R1,2D 3H,8S QC", false],
  ["another week", "time,round,player cards,banker cards", "2026-03-09 21:06,R1,2D 3H,8S QC", false],
])("says whether a hand in an export with %s may be counted twice", async (_, head, row, mayBe) => {
  const sheet = `${head},bettor,bet,stake,net\n${row},Ann,banker,10,9.50\n`;
  const ann = await statement(named({ monday, sheet }), { player: "Ann" });
  expect(ann.totals).toMatchObject([{ bets: 3 }]);
  expect(said(ann, "maybe-repeated").includes("may be counted twice")).toBe(mayBe);
});

test("counts a coup from its source rather than an extract, and gives the extract's coup both numbers", async () => {
  const files = named({ extract: extractLog(monday, { from: 2, to: 2 }).log, monday });
  expect((await statement(files, { player: "Ann" })).entries.at(-1).file).toBe("monday");
  const { matches } = await find(files, { round: "R2" });
  expect(matches[1].sameAs).toEqual({ file: "extract", coup: 1, sourceCoup: 2 });
});

test("a key is held against logs, and a record keeps its findings and says that it is unsigned", async () => {
  const publicKey = createSigner("7".repeat(64)).publicKey;
  const { files } = await find(named({ monday, sheet: SHEET }), {}, { publicKey });
  expect(files).toMatchObject([
    { status: "damaged" },
    { status: "findings", unchecked: expect.arrayContaining(["signature"]) },
  ]);
});

test("coups that only look alike are all counted", async () => {
  const again = [sit(1, "Ann"), bet(1, "player", 100), deal(), bet(1, "player", 100), deal()];
  const at = (table, start) => tableLog({ table, start, coups: [PLAYER_WINS, PLAYER_WINS] }, again);
  const logs = named({
    a: at("T1"),
    b: at("T2"),
    c: at("T1", "2026-03-02T10:00:00Z"),
    d: at("T1", "2026-03-03T10:00:00Z"),
  });
  expect((await statement(logs, { player: "Ann" })).totals).toMatchObject([{ bets: 8 }]);
  const results =
    "round,winner,bettor,bet,stake,net\n1,player,Ann,player,10,10\n2,banker,Ann,player,10,-10\n";
  const both = await statement(named({ "a.csv": results, "b.csv": results }), { player: "Ann" });
  expect(both.totals).toMatchObject([{ bets: 4 }]);
  expect(said(both, "maybe-repeated")).toContain("2 coups alike");
});

test("no match says what was not searched, and what was near", async () => {
  const untimed = tableLog({ coups: [PLAYER_WINS] }, [sit(1), bet(1, "tie", 100), deal()]);
  const cut = monday.split("\n").toSpliced(5, 1, "{").join("\n");
  const files = named({ monday, untimed, cut, "notes.txt": "Dear Sir,\nI wish to complain.\n", empty: "" });
  const found = await find(files, { player: "Anne", from: "2026-03-01" });
  expect(found).toMatchObject({ matches: [], ok: false });
  expect(found.files.map(({ status }) => status)).toEqual([
    "holds",
    "holds",
    "damaged",
    "unreadable",
    "unreadable",
  ]);
  expect(said(found, "near-miss")).toBe(
    'Nothing that was searched names the player "Anne". The nearest is "Ann".',
  );
  expect(said(found, "not-searched")).toBe(
    "Not searched: 1 coup with bets that name no player, in untimed.\nNot searched: 1 coup with no time, in untimed.",
  );
  expect(said(found, "damaged")).toContain("could not be read from line 6 on");
  expect(
    said(await find(files, { player: "Ann", table: "T1", round: "R1", to: "2025-01" }), "near-miss"),
  ).toBe("");
});

test("a round that its record marks as void is not silently missed", async () => {
  const sheet = "round,player cards,banker cards,status\n1,9H KD,2C 3S,ok\n2,,,void\n3,8H KD,2C 3D,ok\n";
  const found = await find(named({ "a.csv": sheet }), { round: "2" });
  expect(found.matches).toEqual([]);
  expect(said(found, "left-out")).toMatch(/a row that was not searched, as marked void.*line 3/);
});

test("a statement's CSV keeps users' text from running, and amounts as numbers", async () => {
  const log = tableLog({ ...T1, table: "=cmd()" }, [sit(1, "@Ann"), bet(1, "player", 1050), deal("-1+1")]);
  const [header, row] = statementCsv(await statement(named({ log }), { player: "@ann" })).split("\n");
  const cells = Object.fromEntries(header.split(",").map((name, place) => [name, row.split(",")[place]]));
  expect(cells).toMatchObject({
    player: `"'@Ann"`,
    table: `"'=cmd()"`,
    round: `"'-1+1"`,
    stake: "10.50",
    net: "-10.50",
  });
});

test.each([
  [() => find(monday), /as a list/],
  [() => find([monday]), /contents|text/],
  [() => find([], { table: " " }), /table to search for is empty/],
  [() => statement([], {}), /one player/],
])("bad input is refused: %#", async (call, why) => {
  await expect(call()).rejects.toThrow(why);
});

test("says why a record's times could not be searched", async () => {
  const sheet = SHEET.replace(/2026-03-0(\d)/g, "0$1/05/2026");
  const found = await find(named({ sheet }), { from: "2026-03" });
  expect(found.matches).toEqual([]);
  expect(said(found, "unread-times")).toContain("--dates dmy");
});

test("an accent matches however it is encoded", async () => {
  const sheet = SHEET.replaceAll("Ann", "Zoe\u0308");
  expect((await statement(named({ sheet }), { player: "Zo\u00eb" })).totals).toMatchObject([{ bets: 3 }]);
});

test("a query with a key that it does not know is refused, and does not match everything", async () => {
  await expect(find(named({ monday }), { patron: "Ann" })).rejects.toThrow('"patron"');
});

test("a sum says when it rests on a log that does not verify", async () => {
  const forged = monday.replace('"net":950', '"net":99950');
  const ann = await statement(named({ forged, sheet: SHEET }), { player: "Ann" });
  expect(ann.days.map(({ unverified }) => unverified)).toEqual([true, undefined, undefined]);
  expect(statementCsv(ann)).toMatch(/^total,Ann,.*,969\.50,.*,true,/m);
});
