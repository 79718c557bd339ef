declare const FileReaderSync: new () => { readAsArrayBuffer(blob: Blob): ArrayBuffer };

const CHUNK_BYTES = 1 << 20;

/** A file's bytes, as the readers take them. It works only in a task. `onRead` hears the share read so far. */
export function* chunksOf(blob: Blob, onRead?: (share: number) => void): Generator<Uint8Array> {
  const reader = new FileReaderSync();
  for (let start = 0; start < blob.size; start += CHUNK_BYTES) {
    onRead?.(start / blob.size);
    yield new Uint8Array(reader.readAsArrayBuffer(blob.slice(start, start + CHUNK_BYTES)));
  }
}
