import {
  type Case,
  type CaseReport,
  COPIES,
  type Copy,
  caseFileName,
  caseText,
  copyOfCase,
  type ExaminedFile,
  parseCase,
} from "@baccarat/cases";
import { portableHashing } from "@baccarat/engine";
import { InputError, message, type Translator } from "@baccarat/text";
import { caseSheet } from "./case-sheet.js";

export interface CaseReportOptions {
  readonly copy?: Copy;
  /** What makes the report again. The default opens the case file, under the name that the page saves it by. */
  readonly command?: string;
  /** Whether the command does without a case file, whose hash is then left out. */
  readonly isUnsaved?: boolean;
}

/** `files` are the case's own, from `examineCase`. */
export function reportOnCase(
  t: Translator,
  given: Case,
  files: readonly ExaminedFile[],
  options: CaseReportOptions = {},
): CaseReport {
  // The report is of the case as it would be saved, or the command could not make it again.
  const text = caseText(t, given);
  const whole = parseCase(t, text);
  if (whole.files.length === 0) throw new InputError("no-such-coup", message("case.empty"));
  const { copy = "regulator", command = t("case.command", { name: caseFileName(whole) }) } = options;
  if (!COPIES.includes(copy))
    throw new InputError("bad-input", message("case.noSuchCopy", { copies: COPIES }));
  const laidOut = copyOfCase(t, whole, files, copy);
  const caseHash = options.isUnsaved ? undefined : portableHashing.sha256(text);
  const { summary, ok, troubles } = laidOut;
  return { html: caseSheet(t, laidOut, { command, caseHash }), summary, ok, troubles };
}
