import { strToU8, zipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { audit, places } from "../../../../../test/support/audit.js";
import { itemsOf, sample } from "../../../../../test/support/items.js";
import { xlsx } from "../../../../../test/support/records.js";

const text = (value) => `<c t="inlineStr"><is><t>${value}</t></is></c>`;
const row = (...cells) => `<row>${cells.map((cell) => (cell[0] === "<" ? cell : text(cell))).join("")}</row>`;
const book = (rows, after = "", parts = {}) =>
  xlsx(
    { One: [] },
    { "xl/worksheets/sheet0.xml": `<worksheet><sheetData>${rows}</sheetData>${after}</worksheet>`, ...parts },
  );
const HEADER = row("Player", "Banker", "Value");
const shown = async (cell, parts) =>
  (await itemsOf(book(HEADER + row("9H KD", "2C 3S", cell), "", parts)))[0][1].Value;

describe("a workbook is read as a spreadsheet shows it", () => {
  it.each(["chart-sheet", "iso-times", "no-cell-references", "formatted-last-row"])("%s", async (name) => {
    const { records, findings } = await audit(sample(`${name}.xlsx`));
    expect([records.length > 0, findings]).toEqual([true, []]);
  });

  it("takes an error for an unreadable row, and not for a missing card", async () => {
    expect(places((await audit(sample("error-cell.xlsx"))).findings)).toEqual([[10, "unreadable-row"]]);
  });

  it.each([
    ["dates-1904", "2026-03-01T21:04:05"],
    ["iso-times", "2026-03-01T21:04:05"],
  ])("has the time of %s", async (name, at) => {
    expect((await audit(sample(`${name}.xlsx`))).records[0].at).toBe(at);
  });

  it.each([
    ["<c><v>23.749999999999996</v></c>", 23.75],
    ["<c><v>2.9999999999999999E-7</v></c>", 3e-7],
    ["<c><v>1234567890123456701</v></c>", "1234567890123456701"],
    ["<c><f>A1*2</f><v>5</v></c>", 5],
    ["<c><f>A1*2</f><v/></c>", "=A1*2"],
    ['<c t="str"><f>""</f><v></v></c>', undefined],
    ['<c t="b"><v>1</v></c>', true],
    ['<c t="s"><v>1</v></c>', "Tie 庄"],
    ['<c s="1"><v>46082</v></c>', new Date("2026-03-01T00:00Z")],
    ['<c s="2"><v>46082</v></c>', 46082],
  ])("shows %s", async (cell, value) => {
    const parts = {
      "xl/sharedStrings.xml":
        "<sst><si><t/></si><si><r><t>Tie </t></r><r><t>庄</t></r><rPh><t>zhuang</t></rPh></si></sst>",
      "xl/styles.xml": `<styleSheet><numFmts><numFmt numFmtId="164" formatCode='[Red]0.00 "HKD"'/></numFmts><cellStyleXfs><xf numFmtId="14"/></cellStyleXfs><cellXfs><xf/><xf numFmtId="14"/><xf numFmtId="164"/></cellXfs></styleSheet>`,
    };
    expect(await shown(cell, parts)).toEqual(value);
  });

  it("gives a merged label to each of its rows", async () => {
    const { records } = await audit(sample("merged-cells.xlsx"));
    expect(records.map(({ table, round, bets }) => [table, round, bets.length])).toEqual([
      ["T1", "1", 2],
      ["T1", "2", 2],
      ["T1", "3", 1],
    ]);
  });

  it("counts merged cards and a merged payout once", async () => {
    const rows =
      row("Player", "Banker", "Bet", "Stake", "Payout") +
      row("9H KD", "2C 3S", "Player", "10", "5") +
      row("<c/>", "<c/>", "Tie", "5");
    const merges = ["A2:A3", "B2:B3", "E2:E3"].map((ref) => `<mergeCell ref="${ref}"/>`).join("");
    expect((await itemsOf(book(rows, merges)))[1]).toEqual([3, { Bet: "Tie", Stake: "5" }]);
  });

  it("names a hidden sheet and leaves it out, unless it is asked for", async () => {
    const { summary, reading } = await audit(sample("hidden-sheet.xlsx"));
    expect([summary.coups, summary.money.underpaid.amount]).toEqual([3, 20_000]);
    const [, sheet] = /hidden sheet "(.*)"/.exec(reading.passedOver[0].reason);
    expect((await itemsOf(sample("hidden-sheet.xlsx"), { sheet })).map(([line]) => line)).toEqual([2, 3, 4]);
  });

  it("judges a hidden row, since a filter must not hide a fault", async () => {
    const hidden = row("9H KD 2S", "2C 3S").replace("<row>", '<row hidden="1">');
    expect((await audit(book(HEADER + hidden))).codes).toEqual(["drew-on-natural"]);
  });

  it("says that the money on a sheet with no hands was not judged", async () => {
    const sheets = {
      Hands: [
        ["Player", "Banker"],
        ["9H KD", "2C 3S"],
      ],
      Bets: [
        ["Round", "Stake"],
        [1, 500],
      ],
    };
    expect((await itemsOf(xlsx(sheets))).slice(1)).toEqual([
      [1, "passed"],
      [2, "unjudged"],
    ]);
  });
});

describe("a small workbook cannot ask for much", () => {
  it("reports a far cell as its row", async () => {
    expect(places((await audit(sample("far-cell.xlsx"))).findings)).toEqual([[1_048_576, "unreadable-row"]]);
  });

  it.each([
    ["one part as many sheets", sample("many-sheets.xlsx"), "serves two sheets"],
    ["a place that is none", book('<row><c r="A1e3"><v>1</v></c></row>'), "is no place"],
    ["a cell given twice", book(`<row>${'<c r="A1"><v>1</v></c>'.repeat(2)}</row>`), "given twice"],
    ["wide rows", book('<row><c r="BXA"><v>1</v></c></row>'.repeat(5_100)), "limit of 10000000 cells"],
    ["long merges", book(HEADER, '<mergeCell ref="A1:A9999999"/>'.repeat(2)), "limit of 10000000 cells"],
    ["another zip file", zipSync({ "hands.csv": strToU8("") }), "Unpack it"],
    ["OpenDocument", zipSync({ "content.xml": strToU8("") }), ".ods format"],
  ])("refuses %s", async (_, bytes, cause) => {
    await expect(audit(bytes)).rejects.toThrow(cause);
  });
});
