import { parseJson, SEAT_VIEW } from "@baccarat/engine";
import { InputError, message } from "@baccarat/text";
import { gridItems } from "../layout/grid.js";
import { HEADER_ROWS, isAnyHeader } from "../layout/header.js";
import { type Mapping, mappedCardColumns } from "../layout/mapping.js";
import { isResultList, resultListItems } from "../layout/result-list.js";
import { holdsCards, isDatum } from "../layout/row-contents.js";
import { csvRows, type Dialect, findDialect, SEPARATORS } from "./csv.js";
import { decoderFor, detectEncoding, namedEncoding } from "./encoding.js";
import { jsonItems, jsonLinesItems } from "./json.js";
import { refuseKind, textKind } from "./kinds.js";
import { RECORD_FILE_LIMITS } from "./limits.js";
import { splitLines } from "./lines.js";
import { allBytes, HEAD_BYTES, type RecordFile, type RecordFileOptions } from "./record-file.js";

function* recordLines(chunks: Iterable<Uint8Array>, encoding: string): Generator<string> {
  const most = RECORD_FILE_LIMITS.lineLength;
  let line = 0;
  for (const batch of splitLines(chunks, decoderFor(encoding), most))
    for (const text of batch) {
      line++;
      if (text.length > most) throw new InputError("too-large", message("file.lineTooLong", { most, line }));
      yield text;
    }
}

/** The contents decide, since standard input has no name and names mislead. */
function formatOf(name: string, lines: readonly string[]): "csv" | "json" | "jsonl" | "xml" {
  const filled = lines
    .map((line) => line.trim())
    .filter(Boolean)
    .slice(0, 20);
  const [first = ""] = filled;
  if (/^<(\?xml|!--|!DOCTYPE\s|[\p{L}_][^\s<>,;]*(\s|\/?>\s*(<|$)|$))/u.test(first)) return "xml";
  const values = filled.filter(
    (line) => /^([[{]|"[[{])/.test(line) && parseJson(line.replaceAll("NaN", "0")).ok,
  );
  const opens = /^(\{\s*("|\}|$)|\[\s*("?[[{]|\]|$))/.test(first);
  if (
    filled.length > 1 &&
    (values[0] === first || (values.length > filled.length / 2 && !/[[{]$/.test(first)))
  )
    return "jsonl";
  if (/\.(jsonl|ndjson)$/i.test(name) && values.length > 0 && !/^[[{]$/.test(first)) return "jsonl";
  return opens || (/\.json$/i.test(name) && /^[[{/]/.test(first)) ? "json" : "csv";
}

/** Whether lines are sentences: none is a header, and most have words and no value of their own. */
function isProse(lines: readonly string[], dialect: Dialect, mapping: Mapping): boolean {
  if (Object.keys(mapping.columns).length > 0) return false;
  const filled = lines.filter((line) => line.trim()).slice(0, HEADER_ROWS);
  const rows = Array.from(csvRows(filled, dialect, mapping), ({ cells }) => cells);
  const isSentence = (cells: readonly unknown[]) =>
    !cells.some(isDatum) && (/\p{L}{3}.{0,99}[\s:]\S/u.test(cells.join()) || holdsCards(cells));
  // Over cards among words, a header of one cell is that of columns lined up with spaces.
  const least = rows.some(holdsCards) ? 2 : 1;
  const hasHeader = rows.some(
    (cells) => cells.length >= least && isAnyHeader(cells, mapping) && !/[:：]/.test(cells.join()),
  );
  return !hasHeader && rows.filter(isSentence).length > rows.length / 2;
}

/** `Player, Banker` alone is a header, and not two results. */
const isList = (lines: readonly string[]) =>
  isResultList(lines) && [...resultListItems(lines, lines)].length > 2;

/** XML names its own encoding. */
function declaredEncoding(head: Uint8Array): string | undefined {
  const opening = String.fromCharCode(...head.subarray(0, 200));
  const label = /^<\?xml[^>]* encoding=["'](?!utf)([\w-]+)/i.exec(opening)?.[1];
  return label && namedEncoding(label);
}

function checkText(opening: string, isWhole: boolean, name: string): void {
  if (isWhole && !opening.trim()) throw new InputError("no-hands", message("file.empty"));
  if (opening.split("\0").length > 1 + Math.max(2, opening.length / 500))
    throw new InputError("unknown-format", message("file.notText"));
  if (opening.includes(`"${SEAT_VIEW}"`)) throw new InputError("seat-view", message("error.seat-view"));
  if (/"type":\s*"table\.opened"/.test(opening) && opening.includes('"ruleset"'))
    throw new InputError("own-log", message("file.ownLog", { name }));
}

/** Opens a file that is text. `head` is the start of its `chunks`. */
export async function openText(
  head: Uint8Array,
  chunks: Iterable<Uint8Array>,
  mapping: Mapping,
  { name = "-", encoding: given }: RecordFileOptions,
): Promise<RecordFile> {
  const encoding =
    given === undefined ? (declaredEncoding(head) ?? detectEncoding(head)) : namedEncoding(given);
  const opening = decoderFor(encoding).decode(head);
  checkText(opening, head.length < HEAD_BYTES, name);
  const firstLines = [...recordLines([head], encoding)];
  const format = formatOf(name, firstLines);
  const kind = format === "csv" || format === "xml" ? textKind(opening) : undefined;
  if (kind) throw refuseKind(kind);
  if (format === "json" || format === "xml") {
    const text = decoderFor(encoding).decode(allBytes(chunks, format));
    const read = format === "json" ? jsonItems : (await import("./xml.js")).xmlItems;
    return {
      format,
      description: message(`file.format.${format}`, { encoding }),
      items: read(text, mapping),
    };
  }
  const lines = recordLines(chunks, encoding);
  if (format === "jsonl")
    return {
      format,
      description: message("file.format.jsonl", { encoding }),
      items: jsonLinesItems(lines, mapping),
    };
  const guess = given || encoding.startsWith("utf") ? undefined : encoding;
  if (!mappedCardColumns(mapping).length && isList(firstLines))
    return {
      format,
      description: message("file.format.list", { encoding }),
      items: resultListItems(lines, firstLines),
      guess,
    };
  const dialect = findDialect(firstLines, mapping);
  if (!guess && isProse(firstLines, dialect, mapping)) throw refuseKind("txt");
  return {
    format,
    description: message("file.format.csv", { separator: SEPARATORS[dialect.separator], encoding }),
    items: gridItems(csvRows(lines, dialect, mapping), mapping),
    guess,
  };
}
