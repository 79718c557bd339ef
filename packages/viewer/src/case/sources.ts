import { CASE_LIMITS, type CaseSource, type SourceReading, stampOf } from "@baccarat/cases";
import { findPreset } from "@baccarat/engine";
import { readRules } from "../components/rules-text.js";
import type { OpenFile } from "../files/open-file.js";

/** How the user has the page read a file, as a case file says it. */
export function readingOf({ kind, settings }: OpenFile): SourceReading {
  const { rules, sheet, encoding, live, publicKey } = settings;
  if (kind === "log") return { live: live || undefined, publicKey: publicKey || undefined };
  const { seeds, ...mapping } = settings.mapping ?? { columns: {} };
  return {
    rules: rules === undefined || findPreset(rules) ? rules : { ...readRules(rules) },
    mapping: settings.mapping && mapping,
    ...{ sheet, encoding, seeds },
  };
}

/** A log that may be on no disk is held by the case itself, if it is small enough. */
export async function sourceOfFile(
  file: OpenFile,
  coups: readonly number[],
  isOnNoDisk: boolean = !!file.amended,
): Promise<CaseSource> {
  const { name, sha256, blob } = file;
  const text = isOnNoDisk && blob.size <= CASE_LIMITS.heldLog ? await blob.text() : undefined;
  return { name, sha256, bytes: blob.size, coups, ...readingOf(file), text };
}

/** A log that was made in the page is in no file, so the case holds it. */
export function sourceOfText(name: string, text: string, coups: readonly number[]): CaseSource {
  return { name, ...stampOf([new TextEncoder().encode(text)]), coups, text };
}
