export interface Decoder {
  decode(bytes?: Uint8Array, options?: { stream: boolean }): string;
}

/** A Windows program that writes CRLF to a file opened as text doubles the return. */
const split = (text: string) => text.split(text.includes("\r") ? /\r{0,2}\n|\r/ : "\n");

/**
 * The lines that each chunk completes, and lastly whatever follows the last line end, even if that is nothing.
 * It stops at an unfinished line of more than `longest` characters, which comes last, for the caller to refuse.
 */
export function* splitLines(
  chunks: Iterable<Uint8Array>,
  decoder: Decoder,
  longest: number,
): Generator<string[]> {
  let rest = "";
  let returns = "";
  for (const bytes of chunks) {
    const text = returns + decoder.decode(bytes, { stream: true });
    // Returns at the very end may be the start of a line end, so they wait for the next chunk.
    returns = text.slice(-2).replace(/^.*[^\r]/s, "");
    const lines = split(text.slice(0, text.length - returns.length));
    lines[0] = rest + lines[0];
    rest = lines.pop() as string;
    yield lines;
    if (rest.length > longest) break;
  }
  yield split(rest + returns + decoder.decode());
}
