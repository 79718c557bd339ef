// Published as `baccarat/audit`, apart from the engine since its readers of files are large.
import { BadInput, type RoundSeeds, type Rules, resolveRules, soundSeeds } from "@baccarat/engine";
import {
  Audit,
  type AuditResult,
  AuditWording,
  asFlags,
  openRecords,
  type RecordFileOptions,
  resultOf,
  type WordedAuditFinding,
} from "@baccarat/records";
import { english, InputError } from "@baccarat/text";
import { type AuditInput, type AuditMapping, checkedMapping, chunksOf } from "./record-input.js";

export type { AuditInput, AuditMapping };
export type AuditFinding = WordedAuditFinding;

export interface AuditOptions extends RecordFileOptions {
  readonly rules?: Rules;
  readonly mapping?: AuditMapping;
  /** For the rows of a history of online rounds that lack their own. */
  readonly seeds?: Omit<RoundSeeds, "nonce">;
}

export interface AuditReport extends AuditResult {
  readonly findings: readonly AuditFinding[];
}

/** Audits a file of hands. It rejects with an `InputError` if the file cannot be read, or can be read in two ways. */
export async function audit(contents: AuditInput, options: AuditOptions = {}): Promise<AuditReport> {
  const wording = new AuditWording(english, asFlags);
  const { name = "-", sheet, encoding } = options;
  try {
    const { seeds } = options;
    if (seeds) soundSeeds({ ...seeds, nonce: 0 });
    const mapping = { ...checkedMapping(options.mapping), seeds };
    const pass = new Audit(mapping, resolveRules(options.rules));
    const source = await openRecords(chunksOf(contents), mapping, {
      name,
      sheet,
      encoding: typeof contents === "string" ? "utf-8" : encoding,
    });
    const findings: AuditFinding[] = [];
    for (const found of pass.run(source.items))
      for (const finding of found) findings.push(wording.finding(finding, pass.ruleset));
    return { findings, ...resultOf(pass, name, source, wording) };
  } catch (error) {
    throw error instanceof BadInput ? new InputError(error.code, wording.error(error)) : error;
  }
}
