import {
  breach,
  Cursor,
  canonicalJson,
  digestSchema,
  type Frozen,
  type Hashing,
  isAboutReceipt,
  type LogInput,
  parseEvent,
  parseJson,
  parseWith,
  type Verdict,
} from "@baccarat/engine";
import { describeShapeFault, english, InputError, problemMessage, withPlace } from "@baccarat/text";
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

/** Why no saved findings can pass this log, if none can: a known misdeal is a whole record of a wrong game. */
export function whyInexcusable({ established, problems }: Verdict): string | undefined {
  if (problems.some(isAboutReceipt))
    return "The log does not hold the receipt, which expected findings do not excuse.";
  const isDamaged = established.chain.status === "failed" || established.signature.status === "failed";
  return isDamaged ? "The log is damaged or unfinished, which expected findings do not excuse." : undefined;
}

/** What a log comes to now. None if one of its lines cannot be read as an event. */
export function expectationOf(log: LogInput, verdict: Verdict, hashing: Hashing): Expectation | undefined {
  const cursor = new Cursor(log);
  let digest = "";
  try {
    for (; cursor.text !== undefined; cursor.advance()) {
      const event = parseEvent(cursor.text);
      if (!event.ok) return undefined;
      digest = hashing.sha256(digest + canonicalJson(event.value));
    }
  } finally {
    cursor.close();
  }
  const findings = verdict.problems.map((problem) => ({
    line: problem.line,
    coup: problem.coup,
    code: problem.code,
    message: problemMessage(english, problem),
  }));
  return { format: 1, digest, findings };
}

export function parseExpectation(text: string): Expectation {
  const json = parseJson(text.trim());
  const parsed = json.ok ? parseWith<Expectation>(expectationSchema, json.value) : json;
  if (parsed.ok) return parsed.value;
  throw new InputError(
    "bad-expected",
    `The expected findings cannot be read: ${describeShapeFault(english, parsed.fault)}. Save them again with --save-expected --force.`,
  );
}

/** Each way in which a log departs from what was saved of it, as a sentence. */
export function unmetExpectations(saved: Expectation, found: Expectation): string[] {
  const texts = ({ findings }: Expectation) =>
    findings.map((finding) => `[${finding.code}] ${withPlace(english, finding, finding.message)}`);
  const [wanted, seen] = [texts(saved), texts(found)];
  const onlyIn = (list: string[], other: string[]) => {
    const known = new Set(other);
    return list.filter((text) => !known.has(text));
  };
  const unmet = [
    ...onlyIn(wanted, seen).map((text) => `Expected, but not found: ${text}`),
    ...onlyIn(seen, wanted).map((text) => `Found, but not expected: ${text}`),
  ];
  if (unmet.length === 0 && JSON.stringify(wanted) !== JSON.stringify(seen))
    unmet.push("The findings differ from those saved in their number or their order.");
  if (saved.digest !== found.digest) unmet.push("The log has changed since its findings were saved.");
  return unmet;
}
