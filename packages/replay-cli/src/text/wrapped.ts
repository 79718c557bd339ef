import { Help } from "commander";

const help = Object.assign(new Help(), { minWidthToWrap: 0 });

/** Text as lines of about `width` characters, broken between words. */
export function wrapped(text: string, width: number): string[] {
  return text === "" ? [] : help.boxWrap(text, width).split("\n");
}
