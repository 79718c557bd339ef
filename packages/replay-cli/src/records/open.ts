import { statSync } from "node:fs";
import { parseJson } from "@baccarat/engine";
import { gridItems, type Item, type Mapping, mappedCardColumns } from "@baccarat/records";
import { InputError, quote } from "@baccarat/text";
import { readChunks } from "../io/read.js";
import { csvRows, findSeparator, SEPARATORS } from "./csv.js";
import { jsonItems, jsonLinesItems } from "./json.js";
import { megabytes, pastLimit, RECORD_FILE_LIMITS } from "./limits.js";
import { decode, encodingOf, linesOf } from "./text.js";

export interface Source {
  readonly format: "csv" | "json" | "jsonl" | "xlsx";
  /** The format in words, with its separator, encoding or sheets. */
  readonly description: string;
  readonly items: Iterable<Item>;
  /** The legacy encoding that its bytes suggested. A short file can mislead. */
  readonly guess?: string;
}

export interface SourceFlags {
  readonly encoding?: string;
  readonly sheet?: string;
}

/** By their first bytes. */
const OTHER_FORMATS: Readonly<Record<string, string>> = {
  d0cf11e0: "It is an old .xls workbook, or one with a password. Save it as xlsx or CSV.",
  "1f8b": "It is gzipped. Pipe it in: gunzip -c FILE | baccarat audit -",
  "25504446": "It is a PDF. Export the hands as CSV, JSON or xlsx.",
};

function whole(
  path: string,
  chunks: Iterable<Uint8Array>,
  limit: number,
  what: string,
  advice: string,
): Buffer {
  const refusal = pastLimit(
    `${megabytes(limit)} for ${what}`,
    `Save it as ${advice}, which can be of any size`,
  );
  if (path !== "-" && statSync(path).size > limit) throw refusal;
  const copies: Buffer[] = [];
  let size = 0;
  for (const chunk of chunks) {
    size += chunk.length;
    if (size > limit) throw refusal;
    copies.push(Buffer.from(chunk));
  }
  return Buffer.concat(copies);
}

/** The contents decide, since standard input has no name and names mislead. */
function formatOf(path: string, lines: readonly string[]): Source["format"] {
  const filled = lines.filter((line) => line.trim()).slice(0, 20);
  const values = filled.filter((line) => /^\s*[[{]/.test(line) && parseJson(line.replaceAll("NaN", "0")).ok);
  const [first = ""] = filled;
  const opens = /^\s*(\{\s*("|\}|$)|\[\s*([[{\]]|$))/.test(first);
  if (
    filled.length > 1 &&
    (values[0] === first || (values.length > filled.length / 2 && !/[[{]\s*$/.test(first)))
  )
    return "jsonl";
  if (/\.(jsonl|ndjson)$/i.test(path) && values.length > 0 && !/^\s*[[{]\s*$/.test(first)) return "jsonl";
  return opens || (/\.json$/i.test(path) && /^\s*[[{/]/.test(first)) ? "json" : "csv";
}

/** Opens a file of hands, or standard input. CSV and JSON Lines are read only as their items are asked for. */
export async function openRecords(path: string, mapping: Mapping, flags: SourceFlags): Promise<Source> {
  const rest = readChunks(path);
  const head = Buffer.from(rest.next().value ?? []);
  function* chunks(): Generator<Uint8Array> {
    yield head;
    yield* rest;
  }
  const magic = head.toString("hex", 0, 4);
  const other = Object.entries(OTHER_FORMATS).find(([start]) => magic.startsWith(start));
  if (other) throw new InputError("unknown-format", other[1]);
  if (magic === "504b0304") {
    const bytes = whole(path, chunks(), RECORD_FILE_LIMITS.xlsxBytes, "an xlsx workbook", "CSV");
    const { sheets, items } = await (await import("./xlsx.js")).xlsxItems(bytes, mapping, flags.sheet);
    return {
      format: "xlsx",
      description: `xlsx, ${sheets.length > 1 ? "sheets" : "sheet"} ${sheets.map(quote).join(", ")}`,
      items,
    };
  }
  if (flags.sheet !== undefined)
    throw new InputError("bad-flags", "It is not a workbook. Leave out --sheet.");

  const encoding = encodingOf(head, flags.encoding);
  const opening = [...decode([head], encoding)].join("");
  if (!opening.trim()) throw new InputError("no-hands", "It is empty. Give a file of hands.");
  if (opening.split("\0").length > 1 + Math.max(2, opening.length / 500))
    throw new InputError(
      "unknown-format",
      "It is not text. Give CSV, TSV, JSON, JSON Lines or xlsx, or name its encoding, as in --encoding utf-16le.",
    );
  if (/"type":\s*"table\.opened"/.test(opening) && opening.includes('"ruleset"'))
    throw new InputError(
      "own-log",
      `It is one of this program's own logs, which holds more than hands. Check it with: baccarat verify ${path}`,
    );
  const lines = [...linesOf([opening])];
  const format = formatOf(path, lines);
  if (format === "json") {
    const bytes = whole(path, chunks(), RECORD_FILE_LIMITS.jsonBytes, "a JSON file", "JSON Lines or CSV");
    return {
      format,
      description: `JSON, ${encoding}`,
      items: jsonItems([...decode([bytes], encoding)].join(""), mapping),
    };
  }
  const all = linesOf(decode(chunks(), encoding));
  if (format === "jsonl")
    return { format, description: `JSON Lines, ${encoding}`, items: jsonLinesItems(all, mapping) };
  const separator = findSeparator(lines, mappedCardColumns(mapping));
  return {
    format,
    description: `CSV with ${SEPARATORS[separator]}, ${encoding}`,
    items: gridItems(csvRows(all, separator), mapping),
    guess: flags.encoding || encoding.startsWith("utf") ? undefined : encoding,
  };
}
