import {
  between,
  type Frozen,
  LIMITS,
  parseJson,
  parseWith,
  type Rules,
  resolveRules,
  type ShapeFault,
} from "@baccarat/engine";
import { describeShapeFault, InputError, message, type Translator } from "@baccarat/text";
import * as z from "zod/mini";

const CASE_FORMAT = 1;
const CASE_TYPE = "baccarat.case";

export const CASE_LIMITS = Object.freeze({
  bytes: 5_000_000,
  coups: 500,
  references: 100,
  /** Characters in the complaint or the decision. */
  prose: 20_000,
  /** Characters in any other particular, a reference or a file's name. */
  line: LIMITS.textLength,
  /** Characters in a log that the case holds itself. */
  heldLog: 200_000,
});

const upTo = (most: number) => z.optional(z.string().check(z.maxLength(most)));
const line = upTo(CASE_LIMITS.line);
const object: z.ZodMiniType<object> = z.record(z.string(), z.unknown());

const readingShape = {
  /** A record is judged by these, and a log must have been dealt under them. */
  rules: z.optional(z.union([z.string(), object])),
  /** As `audit --save-mapping` writes it. */
  mapping: z.optional(object),
  sheet: line,
  encoding: line,
  seeds: z.optional(z.strictObject({ serverSeed: line, clientSeed: line, commitment: line, scheme: line })),
  live: z.optional(z.boolean()),
  publicKey: line,
  receipt: line,
};

const sourceSchema = z.strictObject({
  /** Its path from the case file's folder, with `/` between the parts. */
  name: z.string().check(z.minLength(1), z.maxLength(CASE_LIMITS.line)),
  sha256: z.string().check(z.regex(/^[0-9a-f]{64}$/)),
  bytes: between(1, Number.MAX_SAFE_INTEGER),
  coups: z.array(between(1, Number.MAX_SAFE_INTEGER)).check(z.minLength(1), z.maxLength(CASE_LIMITS.coups)),
  ...readingShape,
  /** The log itself, when it was never a file. */
  text: upTo(CASE_LIMITS.heldLog),
});

export const caseSchema = z.strictObject({
  type: z.literal(CASE_TYPE),
  format: z.literal(CASE_FORMAT),
  number: line,
  patron: line,
  /** The patron's seat, for the coups that name nobody in it. */
  seat: z.optional(between(1, LIMITS.seats)),
  complaint: upTo(CASE_LIMITS.prose),
  evidence: z.optional(
    z.array(z.string().check(z.maxLength(CASE_LIMITS.line))).check(z.maxLength(CASE_LIMITS.references)),
  ),
  decision: upTo(CASE_LIMITS.prose),
  decidedBy: line,
  files: z.array(sourceSchema).check(z.maxLength(CASE_LIMITS.coups)),
});

export type Case = Frozen<z.infer<typeof caseSchema>>;
export type Particulars = Omit<Case, "type" | "format" | "files">;
/** A file as it was when its coups were added. */
export type CaseSource = Case["files"][number];
/** How a file is read, and what it is checked against. */
export type SourceReading = Pick<CaseSource, keyof typeof readingShape>;

export const EMPTY_CASE: Case = { type: CASE_TYPE, format: CASE_FORMAT, files: [] };

export const countCoups = ({ files }: Case): number =>
  files.reduce((sum, file) => sum + file.coups.length, 0);

export const tooManyCoups = (): InputError =>
  new InputError("too-large", message("case.tooManyCoups", { limit: CASE_LIMITS.coups }));

export const caseTooLarge = (): InputError =>
  new InputError("too-large", message("case.tooLarge", { megabytes: CASE_LIMITS.bytes / 1_000_000 }));

const misshapen = (t: Translator, fault: ShapeFault) =>
  new InputError("bad-case", message("case.misshapen", { why: describeShapeFault(t, fault) }));

/** The case that a value holds, with its keys in their one order. */
function checkedCase(t: Translator, value: unknown): Case {
  const { type, format } = Object(value) as Record<string, unknown>;
  if (type !== CASE_TYPE) throw new InputError("bad-case", message("case.notACase"));
  if (typeof format === "number" && format > CASE_FORMAT)
    throw new InputError("bad-case", message("case.laterFormat", { format }));
  const parsed = parseWith(caseSchema, value);
  if (!parsed.ok) throw misshapen(t, parsed.fault);
  if (countCoups(parsed.value) > CASE_LIMITS.coups) throw tooManyCoups();
  for (const { rules } of parsed.value.files) resolveRules(rules as Rules);
  return parsed.value;
}

export function parseCase(t: Translator, text: string): Case {
  if (text.length > CASE_LIMITS.bytes) throw caseTooLarge();
  const json = parseJson(text.trim());
  if (!json.ok) throw misshapen(t, json.fault);
  return checkedCase(t, json.value);
}

const isBlank = (value: unknown) =>
  typeof value === "string" ? !value.trim() : Array.isArray(value) && value.length === 0;

/** The text of a case file. What could not be opened again is refused, and a blank particular is left out. */
export function caseText(t: Translator, whole: Case): string {
  const tidy = { ...whole, evidence: whole.evidence?.filter((reference) => !isBlank(reference)) };
  const given = Object.entries(tidy).filter(([key, value]) => key === "files" || !isBlank(value));
  const text = `${JSON.stringify(checkedCase(t, Object.fromEntries(given)), null, 2)}\n`;
  if (new TextEncoder().encode(text).length > CASE_LIMITS.bytes) throw caseTooLarge();
  return text;
}

export const baseName = (name: string): string => name.slice(name.lastIndexOf("/") + 1);

/** Whether a file is worth hashing, to see if it is this one of a case's: moved, renamed or grown. */
export const mayBe = (source: CaseSource, name: string, size: number): boolean =>
  baseName(name) === baseName(source.name) || size === source.bytes;

/** What to call a case's files. It needs no quotes in any shell. */
export function caseStem({ number = "" }: Pick<Case, "number">): string {
  const words = number.match(/[\p{L}\d]+/gu) ?? [];
  return [...words.join("-")].slice(0, 60).join("") || "untitled";
}

export const caseFileName = (whole: Pick<Case, "number">): string => `${caseStem(whole)}.case.json`;

/**
 * The case with these coups too. Given again, a file is read as it now says. One whose bytes are new gets an entry
 * of its own, so that no earlier hash is lost.
 */
export function withCoups(whole: Case, added: CaseSource): Case {
  const known = whole.files.find(({ sha256, sheet }) => sha256 === added.sha256 && sheet === added.sheet);
  const coups = [...new Set([...(known?.coups ?? []), ...added.coups])].sort((one, other) => one - other);
  const given = Object.entries(added).filter(([, value]) => value !== undefined);
  const source = { ...known, ...Object.fromEntries(given), coups } as CaseSource;
  const files = known
    ? whole.files.map((file) => (file === known ? source : file))
    : [...whole.files, source];
  const grown = { ...whole, files };
  if (countCoups(grown) > CASE_LIMITS.coups) throw tooManyCoups();
  return grown;
}

export function withoutCoups(whole: Case, isRemoved: (source: CaseSource, coup: number) => boolean): Case {
  const files = whole.files.map((file) => ({
    ...file,
    coups: file.coups.filter((coup) => !isRemoved(file, coup)),
  }));
  return { ...whole, files: files.filter(({ coups }) => coups.length > 0) };
}
