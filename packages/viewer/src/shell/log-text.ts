import { Timeline } from "@baccarat/engine";
import { logLines, MOST_VIEWED_BYTES, tooLargeToView } from "@baccarat/records";

function requireViewable(bytes: number): void {
  if (bytes > MOST_VIEWED_BYTES) throw tooLargeToView();
}

/** The text of a log, plain or gzipped. Throws `BadInput` for anything else. */
export async function logTextOf(file: File): Promise<string> {
  requireViewable(file.size);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const text = [...logLines([bytes], { onSize: requireViewable })].join("\n");
  // Trying it here means that a foreign file never takes the place of the log that is open.
  new Timeline(text);
  return text;
}
