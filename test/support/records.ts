// Hands and the files that other programs would write for them. The answers come from the rule sheet.
import fc from "fast-check";
import { strToU8, zipSync } from "fflate";
import { byTheSheet, total } from "./rules.js";

const DECK = [..."SHDC"].flatMap((suit) => [..."A23456789TJQK"].map((rank) => rank + suit));

export function netOf(on, stake, winner) {
  if (on === winner) return { player: stake, banker: (stake * 95) / 100, tie: 8 * stake }[on];
  return winner === "tie" && on !== "tie" ? 0 : -stake;
}

/** Sound hands with one bet each, 40 to a shoe. Every `faultEvery`th that calls for it has Player wrongly stand. */
export function makeHands(count, { seed = 1, faultEvery = 0 } = {}) {
  const decks = Array(8).fill(DECK).flat();
  const shuffled = fc.noBias(fc.shuffledSubarray(decks, { minLength: 240, maxLength: 240 }));
  const cards = fc.sample(shuffled, { seed, numRuns: Math.ceil(count / 40) }).flat();
  return Array.from({ length: count }, (_, index) => {
    let { player, banker } = byTheSheet(cards.slice(6 * index, 6 * index + 6));
    const isFaulty = faultEvery > 0 && index % faultEvery === 0 && player.length === 3;
    if (isFaulty) player = player.slice(0, 2);
    const [playerTotal, bankerTotal] = [total(player), total(banker)];
    const winner = playerTotal === bankerTotal ? "tie" : playerTotal > bankerTotal ? "player" : "banker";
    const [on, stake] = [
      ["banker", "player", "banker", "player", "tie"][index % 5],
      [10, 25, 1500][index % 3],
    ];
    const place = { round: index + 1, shoe: 1 + Math.floor(index / 40) };
    return {
      ...place,
      player,
      banker,
      playerTotal,
      bankerTotal,
      winner,
      on,
      stake,
      net: netOf(on, stake, winner),
      isFaulty,
    };
  });
}

export function csv(rows, separator = ",") {
  const cell = (value) => {
    const text = String(value ?? "");
    return text.includes(separator) || /["\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
  };
  return rows.map((row) => `${row.map(cell).join(separator)}\n`).join("");
}

export const jsonl = (values) => values.map((value) => `${JSON.stringify(value)}\n`).join("");

/** The smallest workbook that spreadsheet programs open: `{ sheet name: rows }`. */
export function xlsx(sheets, extra = {}) {
  const names = Object.keys(sheets);
  const cell = (value, column, row) => {
    const place = `r="${String.fromCharCode(65 + column)}${row}"`;
    if (value === undefined) return "";
    return typeof value === "number"
      ? `<c ${place}><v>${value}</v></c>`
      : `<c ${place} t="inlineStr"><is><t>${value}</t></is></c>`;
  };
  const sheet = (rows) =>
    `<worksheet><sheetData>${rows.map((cells, index) => (cells.length ? `<row r="${index + 1}">${cells.map((value, column) => cell(value, column, index + 1)).join("")}</row>` : "")).join("")}</sheetData></worksheet>`;
  const RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const files = {
    "xl/workbook.xml": `<workbook xmlns:r="${RELATIONS}"><sheets>${names.map((name, index) => `<sheet name="${name}" sheetId="${index + 1}" r:id="r${index}"/>`).join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${names.map((_, index) => `<Relationship Id="r${index}" Type="${RELATIONS}/worksheet" Target="worksheets/sheet${index}.xml"/>`).join("")}</Relationships>`,
    ...Object.fromEntries(
      names.map((name, index) => [`xl/worksheets/sheet${index}.xml`, sheet(sheets[name])]),
    ),
    ...extra,
  };
  return zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, strToU8(text)])));
}
