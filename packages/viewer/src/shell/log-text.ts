import { MOST_VIEWED_BYTES, Timeline, tooLargeToView } from "@baccarat/engine/viewer";

/** Unzips piece by piece, so that a log past the limit is refused before it fills the memory. */
async function gunzip(zipped: ReadableStream<BufferSource>): Promise<Uint8Array<ArrayBuffer>[]> {
  const pieces: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  const collect = new WritableStream<Uint8Array<ArrayBuffer>>({
    write(piece) {
      size += piece.length;
      if (size > MOST_VIEWED_BYTES) throw tooLargeToView();
      pieces.push(piece);
    },
  });
  await zipped.pipeThrough(new DecompressionStream("gzip")).pipeTo(collect);
  return pieces;
}

/** The text of a log, plain or gzipped. Throws an `InputError` for anything else. */
export async function logTextOf(file: File): Promise<string> {
  if (file.size > MOST_VIEWED_BYTES) throw tooLargeToView();
  const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  const plain = first === 0x1f && second === 0x8b ? new Blob(await gunzip(file.stream())) : file;
  // Unlike `Blob.text`, a FileReader follows a byte-order mark.
  const reader = new FileReader();
  const text = await new Promise<string>((resolve, reject) => {
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(plain);
  });
  // Trying it here means that a foreign file never takes the place of the log that is open.
  new Timeline(text);
  return text;
}
