import { describe, expect, it } from "vitest";
import { audit, places } from "../../../../test/support/audit.js";
import { itemsOf, sample } from "../../../../test/support/items.js";
import { csv, jsonl, makeHands } from "../../../../test/support/records.js";

const HANDS = makeHands(30, { faultEvery: 7 });
const core = ({ player, banker, winner }) => ({ player: player.join(" "), banker: banker.join(" "), winner });
const bet = ({ on, stake, net }) => ({ on, stake, net });
const whole = (h) => ({ round: h.round, ...core(h), bets: [bet(h)] });
const each = (write) => HANDS.map(write).join("\n");
const attributes = (object) =>
  Object.entries(object)
    .map(([key, value]) => `${key}="${value}"`)
    .join(" ");
const elements = (object, write = (key, value) => `<${key}>${value}</${key}>`) =>
  Object.entries(object)
    .map(([key, value]) => write(key, value))
    .join("");
const flat = (h) => ({ round: h.round, ...core(h), bet: h.on, stake: h.stake, net: h.net });
const rows = [Object.keys(flat(HANDS[0])), ...HANDS.map((h) => Object.values(flat(h)))];

describe("hands, rounds and bets are read from", () => {
  it.each(
    Object.entries({
      "XML rows with no root": each((h) => `<row ${attributes(flat(h))}/>`),
      "XML elements": `<?xml version="1.0"?>\n<x:hands xmlns:x="urn:x">${each((h) => `<x:hand>${elements(flat(h))}</x:hand>`)}</x:hands>`,
      "a database's XML": `<resultset>${each((h) => `<row>${elements(flat(h), (key, value) => `<field name="${key}">${value}</field>`)}</row>`)}</resultset>`,
      "nested XML": `<report>${each(
        (h) =>
          `<round id="${h.round}" winner="${h.winner}">${["player", "banker"].map((side) => `<${side}>${h[side].map((card) => `<card rank="${card[0]}" suit="${card[1]}"/>`).join("")}</${side}>`).join("")}<bet ${attributes(bet(h))}/></round>`,
      )}</report>`,
      "JSON in XML": `<log>${each((h) => `<entry><![CDATA[${JSON.stringify(whole(h))}]]></entry>`)}</log>`,
      "JSON in a JSON string": jsonl(HANDS.map((h) => ({ level: "info", body: JSON.stringify(whole(h)) }))),
      "a list in a JSON string": JSON.stringify({ data: JSON.stringify(HANDS.map(whole)) }),
      "lines that are strings of JSON": jsonl(HANDS.map((h) => JSON.stringify(whole(h)))),
      "JSON in a CSV cell": csv([
        ["round", "data"],
        ...HANDS.map((h) => [h.round, JSON.stringify({ ...core(h), bets: [bet(h)] })]),
      ]),
      "a single column of JSON": csv([["payload"], ...HANDS.map((h) => [JSON.stringify(whole(h))])]),
      "records under their rounds": JSON.stringify(
        Object.fromEntries(HANDS.map((h) => [h.round, { ...core(h), bets: [bet(h)] }])),
      ),
      "records under keys with no digit": JSON.stringify({
        data: Object.fromEntries(HANDS.map((h) => [`-N${"x".repeat(h.round)}`, whole(h)])),
      }),
      "bets in a list of their own": JSON.stringify({
        hands: HANDS.map((h) => ({ id: h.round, ...core(h) })),
        bets: HANDS.map((h) => ({ id: 31 - h.round, hand_id: h.round, ...bet(h) })),
      }),
      "CSV that goes on with tabs": csv(rows.slice(0, 3)) + csv(rows.slice(3), "\t"),
      "CSV that goes on with another header and separator":
        csv(rows.slice(0, 9)) +
        csv(
          [rows[0], ...rows.slice(9)].map((cells) => cells.toReversed()),
          ";",
        ),
      "CSV after 130,000 returns": "\r".repeat(130_000) + csv(rows),
    }),
  )("%s", async (_, contents) => {
    const { records, findings } = await audit(contents);
    expect(
      records.map(({ round, player, banker, winner, bets }) => [
        round,
        player,
        banker,
        winner,
        bets.map(bet),
      ]),
    ).toEqual(
      HANDS.map((h) => [
        String(h.round),
        h.player,
        h.banker,
        h.winner,
        [{ on: h.on, stake: h.stake * 100, net: h.net * 100 }],
      ]),
    );
    expect(findings.map(({ coup }) => coup)).toEqual(HANDS.filter((h) => h.isFaulty).map((h) => h.round));
  });
});

it("keeps a line with both hands whole, whatever stands between them", async () => {
  expect((await audit("Player: 9H, KD | Banker: 2C, 3S\n".repeat(3))).records).toHaveLength(3);
});

it("reads Parquet", async () => {
  const { summary, findings } = await audit(sample("hands.parquet"));
  expect([summary.coups, places(findings)]).toEqual([6, [[4, "banker-should-stand"]]]);
  await expect(audit(sample("hands.parquet").subarray(0, 900))).rejects.toThrow(
    "Parquet file that cannot be read",
  );
});

it("reads Parquet's long ids, lists, decimals and floats, however they are compressed", async () => {
  expect(await itemsOf(sample("typed.parquet"))).toEqual([
    [
      1,
      { round: "1234567890123456701", player: ["9H", "KD"], banker: ["2C", "3S"], stake: 23.75, net: 23.7 },
    ],
  ]);
});

it("gives an XML record the line on which it starts", async () => {
  const hand = '<hand\n player="9H KD"\n banker="2C 3S"/>';
  expect((await itemsOf(`<a>\n${hand}\n${hand}</a>`)).map(([line]) => line)).toEqual([2, 5]);
});

describe("numbers keep their digits", () => {
  it.each([
    ["1234567890123456701", "1234567890123456701"],
    ["9007199254740991", 9007199254740991],
    ["0.00000030", 3e-7],
    ["0.000000300000000000", 3e-7],
    ["1.000000000000000001", "1.000000000000000001"],
    ["0.123456789012345678", "0.123456789012345678"],
    ["0.10000000000000001", 0.1],
    ["NaN", null],
    ['"a: NaN, 1234567890123456701"', "a: NaN, 1234567890123456701"],
  ])("%s", async (written, value) => {
    const record = `{"player":"9H KD","banker":"2C 3S","x":${written}}`;
    for (const file of [`[${record}]`, `${record}\n${record}`, JSON.stringify([record])])
      expect((await itemsOf(file))[0][1].x).toBe(value);
  });

  it("so long ids stay apart", async () => {
    const { records } = await audit(sample("long-ids.jsonl"));
    expect(records.map(({ round }) => round)).toEqual([1, 2, 3].map((last) => `123456789012345670${last}`));
  });
});

describe("a file is refused by its name", () => {
  it.each([
    [sample("hands.sqlite"), "SQLite database"],
    [sample("dump.sql"), "SQL dump"],
    [sample("text-log.txt"), "free text"],
    [
      "Round  Player  Banker  Winner\n1      9H KD   2C 3S   Player\n2      9H KD   2C 3S   Player",
      "free text",
    ],
    ["%PDF-1.4\n", "a PDF"],
    ["<!DOCTYPE html><table><tr><td>9H KD", "HTML page"],
    ["<table>\n<tr><td>9H KD", "HTML page"],
    ['<?xml version="1.0"?><Workbook xmlns="urn:schemas-microsoft-com:office:spreadsheet"/>', "Excel 2003"],
    [Buffer.from("GIF89a\x01\0\x01\0\0\0\0"), ".gif image"],
    [Buffer.from("d0cf11e0a1b11ae10000000000", "hex"), "old .xls"],
    ['<!DOCTYPE a [<!ENTITY x "9H KD">]>\n<a player="&x;" banker="2C 3S"/>', /line 2: "undefined entity"/],
    ['<hands><hand player="9H KD" banker="2C 3S"/>', "unclosed tag"],
    ["<a>".repeat(40), "levels of nesting"],
  ])("%#", async (contents, name) => {
    await expect(audit(contents)).rejects.toThrow(name);
  });

  it("but not for the letters that it starts with", async () => {
    expect((await audit("BM id,player,banker\n1,9H KD,2C 3S\n")).records).toHaveLength(1);
  });
});
