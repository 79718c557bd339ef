/** Plain text as lines of at most `width` characters, broken between words where it can be. */
export function wrapped(text: string, width: number): string[] {
  return text.match(new RegExp(`\\S(?:.{0,${width - 1}}(?= |$)|\\S{${width - 1}})`, "gu")) ?? [];
}
