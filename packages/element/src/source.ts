import { InputError, message, quote } from "@baccarat/text";

/** A log is held whole, and in someone else's page. */
const MOST_MEGABYTES = 50;

const tooLarge = () => new InputError("over-limit", message("embed.tooLarge", { limit: MOST_MEGABYTES }));

function bounded(stream: ReadableStream<Uint8Array>): Promise<Blob> {
  let size = 0;
  return new Promise((resolve, reject) => {
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, next) {
        size += chunk.length;
        if (size <= MOST_MEGABYTES * 1e6) return next.enqueue(chunk);
        reject(tooLarge());
        next.terminate();
      },
    });
    new Response(stream.pipeThrough(counter)).blob().then(resolve, reject);
  });
}

/** The text at an address, unzipped if it is a gzip file. */
export async function fetchText(src: string, signal: AbortSignal): Promise<string> {
  let status = 0;
  try {
    const response = await fetch(src, { signal });
    if (!response.ok) status = response.status;
    else {
      const file = await bounded(response.body ?? new Blob().stream());
      const isZipped = new Uint8Array(await file.slice(0, 1).arrayBuffer())[0] === 0x1f;
      return await (isZipped
        ? await bounded(file.stream().pipeThrough(new DecompressionStream("gzip")))
        : file
      ).text();
    }
  } catch (error) {
    if (error instanceof InputError) throw error;
  }
  throw new InputError("not-fetched", message("embed.notFetched", { src: quote(src), status }));
}

/** The text of a `log` property or of an inline script. */
export function textOf(log: unknown): string {
  const text = Array.isArray(log)
    ? log.map((line) => (typeof line === "string" ? line.trimEnd() : JSON.stringify(line))).join("\n")
    : log;
  if (typeof text !== "string") throw new InputError("bad-log", message("embed.badProperty"));
  if (text.length > MOST_MEGABYTES * 1e6) throw tooLarge();
  return text;
}
