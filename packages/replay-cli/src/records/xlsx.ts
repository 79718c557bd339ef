import { BadInput } from "@baccarat/engine";
import { gridItems, type Item, type Mapping } from "@baccarat/records";
import { describeError, english, InputError, quote } from "@baccarat/text";
import { strFromU8, unzipSync, zipSync } from "fflate";
import readXlsx from "read-excel-file/universal";
import { megabytes, pastLimit, RECORD_FILE_LIMITS } from "./limits.js";

const { xlsxUnzippedBytes, xlsxCells } = RECORD_FILE_LIMITS;
const ADVICE = "Save the sheet as CSV, which can be of any size";

/** The reader fills in the rectangle up to a sheet's farthest cell, so that is what has to be bounded. */
function cellsSpanned(xml: string): number {
  let [rows, columns] = [0, 1];
  for (const [, letters = "", row] of xml.matchAll(/\sr\s*=\s*["']([A-Z]*)(\d+)/g)) {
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
    throw pastLimit(`${megabytes(xlsxUnzippedBytes)} for an unzipped workbook`, ADVICE);
  const parts = unzipSync(bytes, { filter: ({ name }) => isNeeded(name) });
  const cells = Object.values(parts).reduce((sum, part) => sum + cellsSpanned(strFromU8(part)), 0);
  if (cells > xlsxCells) throw pastLimit(`${xlsxCells} cells in a workbook`, ADVICE);
  return zipSync(parts, { level: 0 }) as Uint8Array<ArrayBuffer>;
}

async function readSheets(bytes: Uint8Array): ReturnType<typeof readXlsx<number>> {
  try {
    return await readXlsx(withinLimits(bytes).buffer);
  } catch (error) {
    if (error instanceof BadInput) throw error;
    throw new InputError(
      "bad-xlsx",
      `It is a zip file, but not an xlsx workbook that can be read (${quote(describeError(english, error))}). Save it again as xlsx or CSV.`,
    );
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
      `It has no sheet ${quote(wanted)}. Its sheets are ${all.map(({ sheet }) => quote(sheet)).join(", ")}.`,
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
