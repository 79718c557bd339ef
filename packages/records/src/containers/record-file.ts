import { InputError, type Message, message } from "@baccarat/text";
import type { Item } from "../layout/entry.js";
import { joined, measured } from "./chunks.js";
import { inMegabytes, RECORD_FILE_LIMITS } from "./limits.js";

export interface RecordFile {
  readonly format: "csv" | "json" | "jsonl" | "xlsx" | "xml" | "parquet";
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
export const HEAD_BYTES = 65_536;

export function allBytes(
  chunks: Iterable<Uint8Array>,
  format: Exclude<RecordFile["format"], "csv" | "jsonl">,
): Uint8Array {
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
