/** CSV and JSON Lines are streamed, so only their lines are limited. JSON and xlsx are read whole. */
export const RECORD_FILE_LIMITS = Object.freeze({
  lineLength: 1_000_000,
  columns: 2_000,
  /** Lines that one quoted cell may run over. */
  cellLines: 100,
  jsonBytes: 64_000_000,
  xlsxBytes: 25_000_000,
  xlsxUnzippedBytes: 100_000_000,
  xlsxCells: 10_000_000,
});

export const inMegabytes = (bytes: number): number => bytes / 1_000_000;
