import type { Cryptography } from "../base/signatures.js";
import { canonicalJson } from "../log/canonical.js";
import type { Link } from "../log/chain.js";
import type { LogEvent } from "../log/events.js";
import { formatOf } from "../log/format.js";
import { readPlainLink } from "../log/plain-lines.js";
import { type Cursor, parseEvent } from "../log/read.js";
import type { EventSink } from "../table/journal.js";
import { initialState, isDealing, type TableState } from "../table/state.js";
import { compareEvents, outOfSequence } from "./difference.js";
import { requireKnownFormat } from "./header.js";
import { Fault, faultOf, type ProblemPlace, type Stop } from "./problem.js";
import type { SignatureCheck } from "./signature-check.js";

/** Where events go once the log has run out, when a table is being restored. */
export interface Onward {
  write(line: string): void;
  sign(link: Link): string;
}

export interface ComparisonOptions {
  readonly cryptography: Cryptography;
  readonly onEvent: ((event: LogEvent, line: number) => void) | undefined;
  readonly onward: Onward | undefined;
}

/** A sink that writes nothing: it holds each event that the rules give against the log's next line. */
export class Comparison implements EventSink {
  readonly hashing: Cryptography;
  readonly cursor: Cursor;
  /** The state of whoever is deciding, for placing a fault. */
  state: TableState = initialState;
  sign?: (link: Link) => string;
  readonly #options: ComparisonOptions;

  constructor(cursor: Cursor, options: ComparisonOptions) {
    this.cursor = cursor;
    this.hashing = options.cryptography;
    this.#options = options;
  }

  /** True once the log has run out and a restored table is taking over. */
  get isOnward(): boolean {
    return this.cursor.text === undefined && this.#options.onward !== undefined;
  }

  write(expected: LogEvent, line: string): void {
    const { cursor } = this;
    if (cursor.text !== line) {
      if (this.isOnward) {
        this.#options.onward?.write(line);
        return;
      }
      const recorded = this.read();
      // The raw value, because a schema drops keys such as "__proto__" without a word.
      if (canonicalJson(JSON.parse(cursor.text as string)) !== line) {
        throw this.fault(compareEvents(expected, recorded), { expected, recorded });
      }
    }
    this.#options.onEvent?.(expected, cursor.line);
    cursor.advance();
  }

  /** The event on a line, by default the one in hand. */
  read({ text, line }: { text: string | undefined; line: number } = this.cursor): LogEvent {
    if (text === undefined) throw this.unfinished(line);
    const parsed = parseEvent(text);
    if (parsed.ok) {
      // A line further on may follow a change of format that has not been reached yet.
      if (line === this.cursor.line) this.#requireFormatOf(parsed.value);
      return parsed.value;
    }
    requireKnownFormat(text, line);
    const [, next] = this.cursor.lookAhead();
    const isTorn = !next && !text.endsWith("}");
    throw this.fault({ reason: isTorn ? "torn-line" : "unreadable-line", fault: parsed.fault }, { line });
  }

  #requireFormatOf(event: LogEvent): void {
    const { format } = event.type === "table.opened" ? event : this.state;
    if (formatOf(event) > format)
      throw this.fault({ reason: "unreadable-line", fault: { code: "later-format", format } });
  }

  /** The event in hand, which must be the next in sequence. */
  readNext(): LogEvent {
    const recorded = this.read();
    const seq = this.state.seq + 1;
    if (recorded.seq === seq) return recorded;
    throw this.fault(outOfSequence(seq, recorded.seq), { recorded });
  }

  /** From here on, each link must be signed. */
  requireSignatures(check: SignatureCheck): void {
    this.sign = (link) => {
      if (this.isOnward) return this.#options.onward?.sign(link) as string;
      const recorded = readPlainLink(this.cursor.text) ?? this.read();
      // Any other fault is left for the comparison to find.
      if (recorded.type !== "chain.linked") return "";
      const { hash, signature = "" } = recorded;
      if (hash !== link.hash || (signature && check.passes(link, signature))) return signature;
      throw this.fault({ reason: "bad-signature" }, { recorded });
    };
  }

  unfinished(line: number): Fault {
    const { phase, closed } = this.state;
    const reason = closed ? "no-last-link" : phase === "bet" ? "not-closed" : "mid-coup";
    const { aspect, problem } = this.fault({ reason }, { line });
    return new LogEnded(aspect, problem);
  }

  fault(stop: Stop, details: Partial<ProblemPlace> = {}): Fault {
    const { coup, closed, head, ruleset } = this.state;
    const isInCoup = isDealing(this.state);
    const { expected } = details;
    const named = expected && "coup" in expected ? expected.coup : undefined;
    const place = {
      line: this.cursor.line,
      coup: named ?? (closed || !head ? null : isInCoup ? coup : coup + 1),
      ...details,
    };
    const fault = faultOf(stop, place, ruleset);
    // A log that stops between coups has no next coup to blame.
    return fault.problem.code === "unfinished" && !isInCoup
      ? faultOf(stop, { ...place, coup: null }, ruleset)
      : fault;
  }
}

/** The one fault that a live log is allowed: it ends after a whole line. */
export class LogEnded extends Fault {}
