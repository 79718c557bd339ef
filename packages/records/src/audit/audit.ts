import {
  type AuditedHand,
  Auditor,
  type Finding,
  type HandRecord,
  type Judgement,
  outcomeOf,
  type Ruleset,
} from "@baccarat/engine";
import type { Message } from "@baccarat/text";
import type { Item } from "../layout/entry.js";
import type { Mapping } from "../layout/mapping.js";
import type { Reading } from "../rows/coverage.js";
import { RecordReader } from "../rows/record-reader.js";
import { type Summary, Tally } from "./summary.js";

/** What is wrong, and where in the file. */
export interface AuditFinding {
  readonly line: number;
  /** Null for a row that could not be read. */
  readonly coup: number | null;
  readonly fact: Finding | { readonly code: "unreadable-row"; readonly reason: Message };
  readonly sheet?: string;
  readonly table?: string;
  readonly round?: string;
  readonly remedy?: "reconstruct" | "void";
  /** What the coup's bets were paid too little and too much. Only its first finding has them, so they add up. */
  readonly underpaid?: number;
  readonly overpaid?: number;
}

/** What judges the hands, and may also write them down. */
export interface HandJudge {
  hand(record: HandRecord): AuditedHand;
  unreadable(line: number, reason: Message): void;
}

function plainJudge(ruleset: Ruleset): HandJudge {
  const auditor = new Auditor(ruleset);
  return { hand: (record) => auditor.judge(record), unreadable: () => {} };
}

const outBy = ({ claims }: Judgement, sign: number) =>
  claims.reduce((sum, { difference }) => sum + Math.max(0, sign * (difference ?? 0)), 0) || undefined;

/** One pass over a file of hands. */
export class Audit {
  readonly #reader: RecordReader;
  readonly #tally = new Tally();
  readonly #rules: Ruleset;

  constructor(mapping: Mapping, ruleset: Ruleset) {
    this.#reader = new RecordReader(mapping, ruleset);
    this.#rules = ruleset;
  }

  get reading(): Reading | undefined {
    return this.#reader.reading;
  }

  get summary(): Summary {
    return this.#tally.summary;
  }

  /** The rules, with as many decks as the file or its mapping says. */
  get ruleset(): Ruleset {
    return { ...this.#rules, decks: this.#reader.decks ?? this.#rules.decks };
  }

  /** The findings of each hand or unreadable row, in the file's order. A sound hand gives an empty list. */
  *run(
    items: Iterable<Item>,
    judgeFor: (ruleset: Ruleset) => HandJudge = plainJudge,
  ): Generator<AuditFinding[]> {
    let judge: HandJudge | undefined;
    for (const found of this.#reader.read(items)) {
      judge ??= judgeFor(this.ruleset);
      const { line, sheet } = found;
      if ("reason" in found) {
        const { reason } = found;
        judge.unreadable(line, reason);
        this.#tally.count("unreadable-row");
        yield [{ line, coup: null, fact: { code: "unreadable-row", reason }, sheet }];
        continue;
      }
      const { record, betLines } = found;
      const { coup, judgement } = judge.hand(record);
      this.#tally.add(judgement, record.winner ?? outcomeOf(record).winner);
      const { action } = judgement.remedy;
      yield judgement.findings.map((fact, index) => ({
        line: fact.bet === undefined ? line : (betLines[fact.bet] ?? line),
        coup,
        fact,
        sheet,
        table: record.table,
        round: record.round,
        remedy: action === "stands" || index > 0 ? undefined : action,
        underpaid: index === 0 ? outBy(judgement, 1) : undefined,
        overpaid: index === 0 ? outBy(judgement, -1) : undefined,
      }));
    }
  }
}
