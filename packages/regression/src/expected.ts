import {
  breach,
  Cursor,
  canonicalJson,
  digestSchema,
  type Frozen,
  type Hashing,
  isAboutReceipt,
  type LogInput,
  type Parsed,
  type Problem,
  parseEvent,
  parseJsonWith,
  type Verdict,
} from "@baccarat/engine";
import { english, problemMessage } from "@baccarat/text";
import * as z from "zod/mini";

const expectationSchema = z.strictObject({
  format: z.literal(1, breach({ code: "known-format" })),
  /** Verifying a table's log stops at its first fault, so without this the rest could change unseen. */
  digest: digestSchema,
  findings: z.array(
    z.strictObject({ line: z.int(), coup: z.nullable(z.int()), code: z.string(), message: z.string() }),
  ),
});

/** The findings that a log of a known misdeal is meant to have. */
export type Expectation = Frozen<z.infer<typeof expectationSchema>>;
export type SavedFinding = Expectation["findings"][number];

/** Why no saved findings can pass a log: a known misdeal is a whole record of a wrong game. */
export interface Inexcusable {
  readonly code: "receipt-not-held" | "damaged" | "unreadable-line";
}

/** A way in which a log departs from what was saved of it. */
export type UnmetExpectation =
  | Inexcusable
  | { readonly code: "not-found"; readonly finding: SavedFinding }
  | { readonly code: "not-expected"; readonly problem: Problem }
  | { readonly code: "other-order" | "log-changed" };

/** What a log comes to now. */
export interface LogFindings {
  readonly digest: string;
  readonly problems: readonly Problem[];
}

export function logFindingsOf(
  log: LogInput,
  { established, problems, rulings }: Verdict,
  hashing: Hashing,
): LogFindings | Inexcusable {
  if (problems.some(isAboutReceipt)) return { code: "receipt-not-held" };
  if (established.chain.status === "failed" || established.signature.status === "failed")
    return { code: "damaged" };
  const cursor = new Cursor(log);
  let digest = "";
  let isClosed = false;
  try {
    for (; cursor.text !== undefined; cursor.advance()) {
      const event = parseEvent(cursor.text);
      if (!event.ok) return { code: "unreadable-line" };
      // Rulings follow a record's close, and change none of its findings.
      if (rulings && isClosed && event.value.type !== "chain.linked") break;
      isClosed ||= event.value.type === "table.closed";
      digest = hashing.sha256(digest + canonicalJson(event.value));
    }
  } finally {
    cursor.close();
  }
  return { digest, problems };
}

/** The messages are for whoever reads the file. They are in English, so that it is the same whoever saves it. */
export function expectationOf({ digest, problems }: LogFindings): Expectation {
  const findings = problems.map((problem) => ({
    line: problem.line,
    coup: problem.coup,
    code: problem.code,
    message: problemMessage(english, problem),
  }));
  return { format: 1, digest, findings };
}

export function parseExpectation(text: string): Parsed<Expectation> {
  return parseJsonWith<Expectation>(expectationSchema, text);
}

const keyOf = ({ line, coup, code }: Omit<SavedFinding, "message">) => `${line} ${coup} ${code}`;

/** Findings match on code and place. One that was traced to a false card may have been saved as it first showed. */
export function unmetExpectations(saved: Expectation, { digest, problems }: LogFindings): UnmetExpectation[] {
  const wantedKeys = saved.findings.map(keyOf);
  const wanted = new Set(wantedKeys);
  const asSaved = (problem: Problem) =>
    keyOf(problem.symptom && wanted.has(keyOf(problem.symptom)) ? problem.symptom : problem);
  const seenKeys = problems.map(asSaved);
  const seen = new Set(seenKeys);

  const unmet: UnmetExpectation[] = [];
  for (const finding of saved.findings)
    if (!seen.has(keyOf(finding))) unmet.push({ code: "not-found", finding });
  for (const problem of problems)
    if (!wanted.has(asSaved(problem))) unmet.push({ code: "not-expected", problem });
  if (unmet.length === 0 && String(wantedKeys) !== String(seenKeys)) unmet.push({ code: "other-order" });
  if (saved.digest !== digest) unmet.push({ code: "log-changed" });
  return unmet;
}
