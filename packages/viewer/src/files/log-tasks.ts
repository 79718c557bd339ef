import { Timeline } from "@baccarat/engine";
import { MOST_VIEWED_BYTES, tooLargeToView } from "@baccarat/records";
import { idOf } from "../shell/log-id.js";
import type { TaskContext } from "../worker/task.js";
import type { OpenFile } from "./open-file.js";
import { readAsLog } from "./read-file.js";

const LINES_PER_PART = 5_000;

async function linesOf(file: OpenFile, { tick }: TaskContext): Promise<Iterable<string>> {
  return (await readAsLog(file, (share) => tick(() => ({ share })))).lines;
}

/** A file's log, unzipped. */
export async function writeLog(file: OpenFile, context: TaskContext): Promise<Blob> {
  const [parts, lines]: [Blob[], string[]] = [[], []];
  const pack = () => parts.push(new Blob([lines.splice(0).join("")]));
  for (const line of await linesOf(file, context)) if (lines.push(`${line}\n`) === LINES_PER_PART) pack();
  pack();
  return new Blob(parts);
}

export interface Replayable {
  readonly text: string;
  readonly id: string;
}

/** A file's log as Replay takes it. */
export async function readForReplay(
  { file }: { file: OpenFile; coup?: number },
  context: TaskContext,
): Promise<Replayable> {
  if (file.kind === "log" && file.blob.size > MOST_VIEWED_BYTES) throw tooLargeToView();
  const lines: string[] = [];
  let size = 0;
  for (const line of await linesOf(file, context)) {
    size += line.length + 1;
    if (size > MOST_VIEWED_BYTES) throw tooLargeToView();
    lines.push(line);
  }
  const text = lines.join("\n");
  // Trying it here means that a foreign file never takes the place of the log that is open.
  new Timeline(text);
  return { text, id: idOf(text) };
}
