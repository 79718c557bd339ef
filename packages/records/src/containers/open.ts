import { InputError, type Message, message } from "@baccarat/text";
import type { Mapping } from "../layout/mapping.js";
import { peek } from "./chunks.js";
import { gunzip, isGzip } from "./gzip.js";
import { binaryKind, refuseKind } from "./kinds.js";
import { allBytes, HEAD_BYTES, type RecordFile, type RecordFileOptions } from "./record-file.js";

/**
 * Opens a file of hands, gzipped or not. CSV and JSON Lines are read only as their items are asked for.
 * The formats' libraries and the encodings' tables are large, so they load only when needed.
 */
export async function openRecords(
  bytes: Iterable<Uint8Array>,
  mapping: Mapping,
  options: RecordFileOptions = {},
): Promise<RecordFile> {
  const [start, given] = peek(bytes[Symbol.iterator](), HEAD_BYTES);
  const damaged = (why: string | Message) => new InputError("file", message("file.damagedGzip", { why }));
  const [head, chunks] = isGzip(start) ? peek(gunzip(given, damaged), HEAD_BYTES) : [start, given];
  const kind = await binaryKind(head);
  // What a zip file is shows in its list of parts, which comes last.
  if (kind === "zip") {
    const { openWorkbook } = await import("./workbook/open-workbook.js");
    return openWorkbook(allBytes(chunks, "xlsx"), mapping, options.sheet);
  }
  if (kind && kind !== "parquet") throw refuseKind(kind);
  if (options.sheet !== undefined) throw new InputError("bad-flags", message("file.notAWorkbook"));
  if (kind) return (await import("./parquet.js")).openParquet(allBytes(chunks, "parquet"), mapping);
  return (await import("./open-text.js")).openText(head, chunks, mapping, options);
}

/** The names of a workbook's sheets, hidden or not. Any other file has none. */
export async function sheetsOf(bytes: Iterable<Uint8Array>): Promise<string[]> {
  const [head, chunks] = peek(bytes[Symbol.iterator](), HEAD_BYTES);
  if ((await binaryKind(head)) !== "zip") return [];
  return (await import("./workbook/open-workbook.js")).sheetNames(allBytes(chunks, "xlsx"));
}
