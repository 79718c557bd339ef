import { BadInput, type VerifyOptions } from "@baccarat/engine";
import { AuditWording, asFlags } from "@baccarat/records";
import type { Translator } from "@baccarat/text";
import { type Case, type CaseSource, mayBe } from "./case-file.js";
import { type ReadFile, readFile } from "./case-read.js";
import { compareWith, firstBytes, type Stamp } from "./case-stamp.js";

/** A file that may be one of a case's. */
export interface FileAtHand {
  /** As the case would name it. */
  readonly name: string;
  readonly size: number;
  chunks(): Iterable<Uint8Array>;
}

/** What became of a file since it was added. Only one that is the `same`, or has `grown`, is reported on. */
export type FileState = "same" | "grown" | "changed" | "missing" | "unreadable";

export interface ExaminedFile {
  /** With the coups of all the case's entries for this file, and the hash of the earliest. */
  readonly source: CaseSource;
  readonly state: FileState;
  readonly now?: Stamp;
  readonly read?: ReadFile;
  /** Why it is `unreadable`. */
  readonly why?: string;
}

interface Located extends ExaminedFile {
  readonly file?: FileAtHand;
}

function heldBy({ name, text }: CaseSource): FileAtHand[] {
  const bytes = new TextEncoder().encode(text);
  return text ? [{ name, size: bytes.length, chunks: () => [bytes] }] : [];
}

/** A file is known by its bytes, wherever it has moved. The longest that holds them has the latest amendments. */
function locate(source: CaseSource, atHand: readonly FileAtHand[]): Located {
  const candidates = atHand
    .filter(({ name, size }) => mayBe(source, name, size))
    .sort((one, other) => other.size - one.size);
  let now: Stamp | undefined;
  for (const file of candidates) {
    const compared = compareWith(source, () => file.chunks());
    if (compared.likeness !== "changed") return { source, state: compared.likeness, now: compared.now, file };
    // A namesake in another folder is another file, and no sign that this one was altered.
    if (file.name === source.name) now = compared.now;
  }
  return { source, state: now ? "changed" : "missing", now };
}

/** Coups that were added before and after a file grew are of one file. */
function joined(located: readonly Located[]): Located[] {
  const files = new Map<unknown, Located>();
  for (const later of located) {
    const key = later.file ? JSON.stringify([later.now?.sha256, later.source.sheet]) : later;
    const first = files.get(key) ?? later;
    const { name, sha256, bytes } = first.source;
    const coups = [...new Set([...first.source.coups, ...later.source.coups])].sort((a, b) => a - b);
    files.set(key, { ...first, source: { ...first.source, ...later.source, name, sha256, bytes, coups } });
  }
  return [...files.values()];
}

export type ExamineOptions = Pick<VerifyOptions, "cryptography">;

/** Finds each of a case's files among those at hand, and verifies it. */
export async function examineCase(
  t: Translator,
  { files }: Pick<Case, "files">,
  atHand: readonly FileAtHand[],
  { cryptography }: ExamineOptions = {},
): Promise<ExaminedFile[]> {
  const examined: ExaminedFile[] = [];
  const held = files.flatMap(heldBy);
  const located = joined(files.map((source) => locate(source, source.text ? [...atHand, ...held] : atHand)));
  for (const { file, ...found } of located) {
    const { source, now } = found;
    try {
      // A live table may write on, and the report must be of the bytes that were hashed.
      const chunks = file && now && firstBytes(file.chunks(), now.bytes);
      const read = chunks && (await readFile(t, chunks, source, { numbers: source.coups }, cryptography));
      examined.push({ ...found, read });
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      examined.push({ ...found, state: "unreadable", why: new AuditWording(t, asFlags).error(error) });
    }
  }
  return examined;
}
