import { accessSync, constants, existsSync } from "node:fs";
import { dirname } from "node:path";
import { type DrillResult, resultCsv } from "@baccarat/practice";
import { reading } from "../io/file-error.js";
import { checkDestination, type Destination, print, writeOutput } from "../io/write.js";
import { t } from "../text/language.js";
import { jsonLine, note } from "../text/terminal.js";

/** Call it before the first question, so that nobody sits an exam whose result has nowhere to go. */
export function checkResultFile(destination: Destination): void {
  const { output } = destination;
  if (output === undefined) return;
  checkDestination(destination);
  reading(output, () => accessSync(existsSync(output) ? output : dirname(output), constants.W_OK));
}

/** CSV if the file's name says so, and otherwise JSON. */
export async function saveResult(destination: Destination, result: DrillResult): Promise<void> {
  const { output } = destination;
  if (output === undefined) return;
  const text = /\.csv$/i.test(output) ? resultCsv(result) : jsonLine(result);
  try {
    await writeOutput(destination, text);
  } catch (error) {
    // The answers cannot be given again, so they must not go down with the file.
    await print(text);
    throw error;
  }
  note(t("drill.terminal.resultSaved", { path: output }));
}
