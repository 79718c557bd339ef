// For tasks only: the readers of records are too heavy for the main thread.
import { type AsLogOptions, AuditWording, type FileAsLog, type Mapping, openAsLog } from "@baccarat/records";
import type { Translator } from "@baccarat/text";
import { chunksOf } from "../worker/blob-chunks.js";
import { type OpenFile, rulesOf } from "./open-file.js";
import { spellIn } from "./setting-words.js";

/** How the user chose to have a file read. */
export function optionsOf(file: OpenFile): AsLogOptions & { readonly mapping: Mapping } {
  const { mapping = { columns: {} }, sheet, encoding } = file.settings;
  return { name: file.name, ruleset: rulesOf(file), mapping, sheet, encoding };
}

/** An open file as the lines of a log. `onRead` hears the share of it that has been read. */
export function readAsLog(file: OpenFile, onRead?: (share: number) => void): Promise<FileAsLog> {
  return openAsLog(chunksOf(file.blob, onRead), optionsOf(file));
}

/** Words an audit with its answers as the page offers them. */
export const wordingIn = (t: Translator): AuditWording => new AuditWording(t, spellIn(t));

/** Why a file could not be read. */
export const describeUnread = (t: Translator, error: unknown): string => wordingIn(t).error(error);
