import { BadInput } from "@baccarat/engine";
import { InputError, message, quote } from "@baccarat/text";
import { gunzipSync } from "fflate";
import { decompress } from "fzstd";
import { parquetMetadata, parquetReadObjects } from "hyparquet/src/index.js";
import { exactNumber } from "../cells/exact-json.js";
import { isObject } from "../cells/values.js";
import { namedRowItems } from "../layout/grid.js";
import type { Mapping } from "../layout/mapping.js";
import { checkCells, checkUnpacked } from "./limits.js";
import type { RecordFile } from "./record-file.js";

/** A value as JSON would give it. */
function plain(value: unknown): unknown {
  if (typeof value === "bigint") return exactNumber(String(value));
  if (typeof value === "number") return Number.isFinite(value) ? value : null;
  if (ArrayBuffer.isView(value)) return Array.from(value as Uint8Array, plain);
  if (Array.isArray(value)) return value.map(plain);
  return isObject(value)
    ? Object.fromEntries(Object.entries(value).map(([key, member]) => [key, plain(member)]))
    : value;
}

/** The shortest decimal that a 32-bit float stands for: 23.7, and not 23.700000762939453. */
function shortFloat(value: unknown): unknown {
  for (let digits = 6; typeof value === "number" && digits < 9; digits++) {
    const short = Number(value.toPrecision(digits));
    if (Math.fround(short) === value) return short;
  }
  return value;
}

async function readTable(bytes: Uint8Array): Promise<{ names: string[]; rows: unknown[][] }> {
  const file = bytes.buffer as ArrayBuffer;
  const metadata = parquetMetadata(file);
  const chunks = metadata.row_groups.flatMap(({ columns }) =>
    columns.flatMap(({ meta_data }) => meta_data ?? []),
  );
  checkCells(Number(metadata.num_rows));
  checkCells(chunks.reduce((sum, { num_values }) => sum + Number(num_values), 0));
  checkUnpacked(chunks.reduce((sum, chunk) => sum + Number(chunk.total_uncompressed_size), 0));
  let unpacked = 0;
  const room = (size: number) => {
    unpacked += size;
    checkUnpacked(unpacked);
    return new Uint8Array(size);
  };
  const records = await parquetReadObjects({
    file,
    metadata,
    compressors: {
      GZIP: (page, size) => gunzipSync(page, { out: room(size) }),
      ZSTD: (page, size) => decompress(page, room(size)),
    },
  });
  const names = Object.keys(records[0] ?? {});
  const floats = new Set(metadata.schema.filter(({ type }) => type === "FLOAT").map(({ name }) => name));
  const rows = records.map((record) =>
    names.map((name) => plain(floats.has(name) ? shortFloat(record[name]) : record[name])),
  );
  return { names, rows };
}

/** A Parquet file has no lines, so its rows are counted from 1. */
export async function openParquet(bytes: Uint8Array, mapping: Mapping): Promise<RecordFile> {
  const { names, rows } = await readTable(bytes).catch((error) => {
    if (error instanceof BadInput) throw error;
    throw new InputError("bad-parquet", message("file.badParquet", { why: quote(error.message) }));
  });
  return {
    format: "parquet",
    description: message("file.format.parquet"),
    items: namedRowItems(
      names,
      rows.map((cells, index) => ({ cells, line: index + 1 })),
      mapping,
    ),
  };
}
