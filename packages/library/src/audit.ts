// Published as `baccarat/audit`, apart from the engine since its readers of files are large.
import { BadInput, type Rules, resolveRules } from "@baccarat/engine";
import {
  Audit,
  type AuditResult,
  AuditWording,
  asFlags,
  type Mapping,
  openRecords,
  parseMapping,
  type RecordFileOptions,
  resultOf,
  type WordedAuditFinding,
} from "@baccarat/records";
import { describeShapeFault, english, InputError } from "@baccarat/text";

export type AuditFinding = WordedAuditFinding;

export interface AuditMapping extends Omit<Mapping, "columns"> {
  readonly columns?: Readonly<Record<string, string | readonly string[]>>;
}

export interface AuditOptions extends RecordFileOptions {
  readonly rules?: Rules;
  readonly mapping?: AuditMapping;
}

export interface AuditReport extends AuditResult {
  readonly findings: readonly AuditFinding[];
}

export type AuditInput = string | ArrayBuffer | Uint8Array | Iterable<Uint8Array>;

function chunksOf(contents: AuditInput): Iterable<Uint8Array> {
  if (typeof contents === "string") return [new TextEncoder().encode(contents)];
  if (ArrayBuffer.isView(contents)) return [contents];
  if (contents instanceof ArrayBuffer) return [new Uint8Array(contents)];
  if (contents?.[Symbol.iterator]) return contents;
  throw new InputError("bad-input", english("audit.notContents"));
}

function checked(mapping: AuditMapping): Mapping {
  const parsed = parseMapping(JSON.stringify(mapping));
  if (parsed.ok) return parsed.value;
  throw new InputError(
    "bad-mapping",
    english("audit.notAMapping", { why: describeShapeFault(english, parsed.fault) }),
  );
}

/** Audits a file of hands. It rejects with an `InputError` if the file cannot be read, or can be read in two ways. */
export async function audit(contents: AuditInput, options: AuditOptions = {}): Promise<AuditReport> {
  const wording = new AuditWording(english, asFlags);
  const { name = "-", sheet, encoding } = options;
  try {
    const mapping = options.mapping ? checked(options.mapping) : { columns: {} };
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
