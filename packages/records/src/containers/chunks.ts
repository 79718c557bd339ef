export function joined(chunks: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(chunks.reduce((size, { length }) => size + length, 0));
  let at = 0;
  for (const chunk of chunks) {
    whole.set(chunk, at);
    at += chunk.length;
  }
  return whole;
}

/** The first `size` bytes, and then all of them again, whatever chunks they come in. It leaves `chunks` open. */
export function peek(
  chunks: Iterator<Uint8Array>,
  size: number,
): [head: Uint8Array, all: Generator<Uint8Array>] {
  const copies: Uint8Array[] = [];
  for (let length = 0; length < size; ) {
    const next = chunks.next();
    if (next.done) break;
    // A source may overwrite each chunk with the next.
    copies.push(new Uint8Array(next.value));
    length += next.value.length;
  }
  const start = joined(copies);
  function* all(): Generator<Uint8Array> {
    yield start;
    for (let next = chunks.next(); !next.done; next = chunks.next()) yield next.value;
  }
  return [start.subarray(0, size), all()];
}

/** Tells `onSize` how many bytes there have been, before it passes each chunk on. */
export function* measured(
  chunks: Iterable<Uint8Array>,
  onSize?: (bytes: number) => void,
): Generator<Uint8Array> {
  let size = 0;
  for (const chunk of chunks) {
    size += chunk.length;
    onSize?.(size);
    yield chunk;
  }
}
