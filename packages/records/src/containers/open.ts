import { parseJson } from "@baccarat/engine";
import { InputError, type Message, message, quote } from "@baccarat/text";
import type { TextDecoder } from "@exodus/bytes/encoding.js";
import type { Item } from "../layout/entry.js";
import { gridItems } from "../layout/grid.js";
import { type Mapping, mappedCardColumns } from "../layout/mapping.js";
import { joined, measured, peek } from "./chunks.js";
import { csvRows, findSeparator, SEPARATORS } from "./csv.js";
import { jsonItems, jsonLinesItems } from "./json.js";
import { inMegabytes, RECORD_FILE_LIMITS } from "./limits.js";
import { splitLines } from "./lines.js";

export interface RecordFile {
  readonly format: "csv" | "json" | "jsonl" | "xlsx";
  /** The format, with its separator, encoding or sheets. */
  readonly description: Message;
  readonly items: Iterable<Item>;
  /** The legacy encoding that its bytes suggested. A short file can mislead. */
  readonly guess?: string;
}

export interface RecordFileOptions {
  /** Its ending is a hint, where the contents leave the format open. */
  readonly name?: string;
  readonly encoding?: string;
  readonly sheet?: string;
}

/** How much of a file its format, encoding and separator are told from. */
const HEAD_BYTES = 65_536;

const SIGNATURES = [
  ["xlsx", [0x50, 0x4b, 0x03, 0x04]],
  ["xls", [0xd0, 0xcf, 0x11, 0xe0]],
  ["gzip", [0x1f, 0x8b]],
  ["pdf", [0x25, 0x50, 0x44, 0x46]],
] as const;

function readWhole(chunks: Iterable<Uint8Array>, format: "json" | "xlsx"): Uint8Array {
  const limit = RECORD_FILE_LIMITS[`${format}Bytes`];
  const limited = measured(chunks, (size) => {
    if (size > limit)
      throw new InputError(
        "too-large",
        message(`file.tooLarge.${format}`, { megabytes: inMegabytes(limit) }),
      );
  });
  return joined(Array.from(limited, (chunk) => new Uint8Array(chunk)));
}

function* recordLines(
  chunks: Iterable<Uint8Array>,
  decoder: InstanceType<typeof TextDecoder>,
): Generator<string> {
  const most = RECORD_FILE_LIMITS.lineLength;
  let line = 0;
  for (const batch of splitLines(chunks, decoder, most))
    for (const text of batch) {
      line++;
      if (text.length > most) throw new InputError("too-large", message("file.lineTooLong", { most, line }));
      yield text;
    }
}

/** The contents decide, since standard input has no name and names mislead. */
function formatOf(name: string, lines: readonly string[]): RecordFile["format"] {
  const filled = lines.filter((line) => line.trim()).slice(0, 20);
  const values = filled.filter((line) => /^\s*[[{]/.test(line) && parseJson(line.replaceAll("NaN", "0")).ok);
  const [first = ""] = filled;
  const opens = /^\s*(\{\s*("|\}|$)|\[\s*([[{\]]|$))/.test(first);
  if (
    filled.length > 1 &&
    (values[0] === first || (values.length > filled.length / 2 && !/[[{]\s*$/.test(first)))
  )
    return "jsonl";
  if (/\.(jsonl|ndjson)$/i.test(name) && values.length > 0 && !/^\s*[[{]\s*$/.test(first)) return "jsonl";
  return opens || (/\.json$/i.test(name) && /^\s*[[{/]/.test(first)) ? "json" : "csv";
}

/**
 * Opens a file of hands. CSV and JSON Lines are read only as their items are asked for.
 * The workbook reader and the encodings' tables are large, so they load only when needed.
 */
export async function openRecords(
  bytes: Iterable<Uint8Array>,
  mapping: Mapping,
  { name = "-", encoding: given, sheet }: RecordFileOptions = {},
): Promise<RecordFile> {
  const [head, chunks] = peek(bytes[Symbol.iterator](), HEAD_BYTES);
  const [kind] = SIGNATURES.find(([, start]) => start.every((byte, at) => head[at] === byte)) ?? [];
  if (kind === "xlsx") {
    const workbook = readWhole(chunks, kind);
    const { xlsxItems } = await import("./xlsx.js");
    const { sheets, items } = await xlsxItems(workbook, mapping, sheet);
    const description = message("file.format.xlsx", { count: sheets.length, sheets: sheets.map(quote) });
    return { format: kind, description, items };
  }
  if (kind) throw new InputError("unknown-format", message(`file.otherKind.${kind}`));
  if (sheet !== undefined) throw new InputError("bad-flags", message("file.notAWorkbook"));

  const { decoderFor, detectEncoding, namedEncoding } = await import("./encoding.js");
  const encoding = given === undefined ? detectEncoding(head) : namedEncoding(given);
  const opening = decoderFor(encoding).decode(head);
  if (!opening.trim()) throw new InputError("no-hands", message("file.empty"));
  if (opening.split("\0").length > 1 + Math.max(2, opening.length / 500))
    throw new InputError("unknown-format", message("file.notText"));
  if (/"type":\s*"table\.opened"/.test(opening) && opening.includes('"ruleset"'))
    throw new InputError("own-log", message("file.ownLog", { name }));
  const firstLines = [...recordLines([head], decoderFor(encoding))];
  const format = formatOf(name, firstLines);
  if (format === "json") {
    const text = decoderFor(encoding).decode(readWhole(chunks, format));
    return {
      format,
      description: message("file.format.json", { encoding }),
      items: jsonItems(text, mapping),
    };
  }
  const lines = recordLines(chunks, decoderFor(encoding));
  if (format === "jsonl")
    return {
      format,
      description: message("file.format.jsonl", { encoding }),
      items: jsonLinesItems(lines, mapping),
    };
  const separator = findSeparator(firstLines, mappedCardColumns(mapping));
  return {
    format,
    description: message("file.format.csv", { separator: SEPARATORS[separator], encoding }),
    items: gridItems(csvRows(lines, separator), mapping),
    guess: given || encoding.startsWith("utf") ? undefined : encoding,
  };
}
