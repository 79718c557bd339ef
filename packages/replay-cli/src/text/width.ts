import { stripVTControlCharacters } from "node:util";

/** Nearly all that is printed. Each of these takes one column, so bulk output need not be segmented. */
const NARROW = /^[ -~♠♥♦♣]*$/;

/** How many of a terminal's columns a line takes: none for a colour, and two for a Chinese character. */
export function widthOf(text: string): number {
  const plain = stripVTControlCharacters(text);
  if (NARROW.test(plain)) return plain.length;
  // Loaded only when needed, since its Unicode tables take as long to build as a short command takes to run.
  const { default: stringWidth }: typeof import("string-width") = require("string-width");
  return stringWidth(plain);
}
