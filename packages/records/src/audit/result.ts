import { message } from "@baccarat/text";
import type { RecordFile } from "../containers/record-file.js";
import type { Reading } from "../rows/coverage.js";
import type { Audit } from "./audit.js";
import { countFindings } from "./summary.js";
import type { AuditWording, WordedSummary } from "./wording.js";

type Beside = "unchecked" | "accounts" | "left";

/** All that a finished audit says but its findings, as JSON has it. */
export interface AuditResult extends WordedSummary, Pick<Reading<string>, Beside> {
  /** No findings. See `left` and `unchecked` for what was not judged. */
  readonly ok: boolean;
  readonly file: string;
  readonly rules: string;
  readonly decks: number;
  readonly reading: Omit<Reading<string>, Beside> & Pick<RecordFile, "format">;
}

export function resultOf(
  audit: Audit,
  file: string,
  { format }: RecordFile,
  wording: AuditWording,
): AuditResult {
  const { unchecked, accounts, left, ...reading } = wording.reading(audit.reading as Reading);
  const { summary, ruleset } = audit;
  return {
    ...wording.summary(summary),
    ok: countFindings(summary) === 0,
    file,
    rules: ruleset.name,
    decks: ruleset.decks,
    unchecked: [
      ...unchecked,
      { what: "shuffle", count: summary.coups, message: wording.say(message("audit.shuffleUntested")) },
    ],
    accounts,
    left,
    reading: { format, ...reading },
  };
}
