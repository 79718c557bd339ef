import { safe } from "@baccarat/text";
import Papa from "papaparse";

/** A spreadsheet would run a cell that starts with one of these, even after spaces. An amount below zero is no formula. */
const FORMULA = /^(?!-\d+(\.\d+)?$)\s*[=+\-@＝＋－＠]/;

/** One line of CSV, in which users' text stays text. */
export function csvLine(cells: readonly unknown[]): string {
  const row = cells.map((cell) => (typeof cell === "string" ? safe(cell) : cell));
  return `${Papa.unparse([row], { escapeFormulae: FORMULA })}\n`;
}
