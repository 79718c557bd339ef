import { BadInput } from "@baccarat/engine";
import { InputError, message, quote } from "@baccarat/text";
import { strFromU8, unzipSync, zipSync } from "fflate";
import readXlsx from "read-excel-file/universal";
import type { Item } from "../layout/entry.js";
import { gridItems } from "../layout/grid.js";
import type { Mapping } from "../layout/mapping.js";
import { inMegabytes, RECORD_FILE_LIMITS } from "./limits.js";

const { xlsxUnzippedBytes, xlsxCells } = RECORD_FILE_LIMITS;

const PLACE_OF_ROW_OR_CELL = /<(?:[^\s<>:]+:)?(?:row|c)(?=\s)[^<]*?[\s:]r\s*=\s*["']([A-Z]*)(\d*)(.)/gs;

/** The reader fills in the rectangle up to a sheet's farthest cell, so that is what has to be bounded. */
function cellsSpanned(xml: string): number {
  let [rows, columns] = [0, 1];
  for (const [, letters = "", row, next] of xml.matchAll(PLACE_OF_ROW_OR_CELL)) {
    // The reader also follows places such as `1e6` and `&#88;FD1`, which could be anywhere.
    if (next !== '"' && next !== "'") return Number.POSITIVE_INFINITY;
    rows = Math.max(rows, Number(row));
    columns = Math.max(
      columns,
      [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0),
    );
  }
  return rows * columns;
}

/** The workbook's XML parts, packed again so that none can be larger than it said it was. */
function withinLimits(bytes: Uint8Array): Uint8Array<ArrayBuffer> {
  let size = 0;
  const isNeeded = (name: string) => /\.(xml|rels)$/.test(name);
  unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (isNeeded(name)) size += originalSize;
      return false;
    },
  });
  if (size > xlsxUnzippedBytes)
    throw new InputError(
      "too-large",
      message("file.unzippedTooLarge", { megabytes: inMegabytes(xlsxUnzippedBytes) }),
    );
  const parts = unzipSync(bytes, { filter: ({ name }) => isNeeded(name) });
  const cells = Object.values(parts).reduce((sum, part) => sum + cellsSpanned(strFromU8(part)), 0);
  if (cells > xlsxCells) throw new InputError("too-large", message("file.tooManyCells", { most: xlsxCells }));
  return zipSync(parts, { level: 0 }) as Uint8Array<ArrayBuffer>;
}

async function readSheets(bytes: Uint8Array): ReturnType<typeof readXlsx<number>> {
  try {
    return await readXlsx(withinLimits(bytes).buffer);
  } catch (error) {
    if (error instanceof BadInput) throw error;
    throw new InputError("bad-xlsx", message("file.badWorkbook", { why: quote((error as Error).message) }));
  }
}

export async function xlsxItems(
  bytes: Uint8Array,
  mapping: Mapping,
  wanted: string | undefined,
): Promise<{ sheets: string[]; items: Iterable<Item> }> {
  const all = await readSheets(bytes);
  const sheets = all.filter(
    ({ sheet }) => wanted === undefined || sheet.toLowerCase() === wanted.toLowerCase(),
  );
  if (sheets.length === 0)
    throw new InputError(
      "bad-flags",
      message("file.noSuchSheet", { name: quote(wanted), sheets: all.map(({ sheet }) => quote(sheet)) }),
    );
  function* items(): Generator<Item> {
    for (const { sheet, data } of sheets)
      yield* gridItems(
        data.map((cells, index) => ({ cells, line: index + 1 })),
        mapping,
        sheets.length > 1 ? sheet : undefined,
      );
  }
  return { sheets: sheets.map(({ sheet }) => sheet), items: items() };
}
