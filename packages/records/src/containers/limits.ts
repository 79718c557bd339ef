import { InputError, message } from "@baccarat/text";

/** CSV and JSON Lines are streamed, so only their lines are limited. The other formats are read whole. */
export const RECORD_FILE_LIMITS = Object.freeze({
  lineLength: 1_000_000,
  columns: 2_000,
  /** Lines that one quoted cell may run over. */
  cellLines: 100,
  jsonBytes: 64_000_000,
  /** Objects and lists in a JSON file. Records of hands reach the limit on bytes first. */
  objects: 5_000_000,
  xmlBytes: 25_000_000,
  xlsxBytes: 25_000_000,
  parquetBytes: 25_000_000,
  /** Of a workbook or a Parquet file. */
  unpackedBytes: 100_000_000,
  cells: 10_000_000,
});

export const inMegabytes = (bytes: number): number => bytes / 1_000_000;

export function checkUnpacked(bytes: number): void {
  const most = RECORD_FILE_LIMITS.unpackedBytes;
  if (bytes > most)
    throw new InputError("too-large", message("file.unpackedTooLarge", { megabytes: inMegabytes(most) }));
}

export function checkCells(cells: number): void {
  const most = RECORD_FILE_LIMITS.cells;
  if (cells > most) throw new InputError("too-large", message("file.tooManyCells", { most }));
}
