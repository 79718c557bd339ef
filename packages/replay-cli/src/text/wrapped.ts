import { widthOf } from "./width.js";

/** A paragraph as lines of about `width` columns, broken between words. */
export function wrapped(text: string, width: number): string[] {
  if (text === "") return [];
  if (width === Infinity || widthOf(text) <= width) return [text];
  // Loaded only when needed, as in `widthOf`.
  const { default: wrapAnsi }: typeof import("wrap-ansi") = require("wrap-ansi");
  return wrapAnsi(text, width).split("\n");
}
