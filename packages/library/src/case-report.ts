import {
  type Case,
  type CaseReport,
  type Copy,
  caseText,
  EMPTY_CASE,
  examineCase,
  type Particulars,
  parseCase,
  type SourceReading,
  stampOf,
  withCoups,
} from "@baccarat/cases";
import type { Rules } from "@baccarat/engine";
import { english, requireKnownKeys } from "@baccarat/text";
import { reportOnCase } from "@baccarat/ui";
import { withMessages } from "./errors.js";
import { type AuditInput, type AuditMapping, checkedMapping, chunksOf } from "./record-input.js";

export interface CaseEvidence {
  /** Its path from the folder that the case file will be in. */
  readonly name: string;
  readonly contents: AuditInput;
}

export interface CaseAddition extends CaseEvidence, Omit<SourceReading, "rules" | "mapping"> {
  readonly coups: readonly number[];
  /** A record is judged by these, and a log must have been dealt under them. */
  readonly rules?: Rules;
  readonly mapping?: AuditMapping;
}

/** The case in a case file's text. */
export const readCase: (text: string) => Case = withMessages((text: string) => parseCase(english, text));

/** The text of a case file, which the CLI and the page open too. */
export const writeCase: (whole: Case) => string = withMessages((whole: Case) => caseText(english, whole));

export function newCase(particulars: Particulars = {}): Case {
  return readCase(writeCase({ ...EMPTY_CASE, ...particulars }));
}

/** The case with these coups of a log or a record too, and that file's hash. */
export function addToCase(whole: Case, { contents, rules, mapping, ...source }: CaseAddition): Case {
  const { seeds, ...columns } = checkedMapping(mapping);
  const reading = { rules: rules as SourceReading["rules"], mapping: mapping && columns };
  return readCase(writeCase(withCoups(whole, { ...source, ...reading, ...stampOf(chunksOf(contents)) })));
}

/** A case's report. A file that is not among `files`, or has changed, is said to be so in it. */
export const report: (
  whole: Case,
  files: readonly CaseEvidence[],
  options?: { readonly copy?: Copy },
) => Promise<CaseReport> = withMessages(
  async (whole: Case, files: readonly CaseEvidence[], options: { copy?: Copy } = {}) => {
    requireKnownKeys(options, ["copy"]);
    const atHand = files.map(({ name, contents }) => {
      // Each is read more than once, and an iterator may reuse its buffer.
      const chunks = Array.from(chunksOf(contents), (chunk) => new Uint8Array(chunk));
      return { name, size: chunks.reduce((size, { length }) => size + length, 0), chunks: () => chunks };
    });
    return reportOnCase(
      english,
      whole,
      await examineCase(english, readCase(writeCase(whole)), atHand),
      options,
    );
  },
);
