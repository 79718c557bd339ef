import type { CommissionAccount } from "../judge/commission.js";
import type { CoupAccount, RulingOrder } from "../judge/coup-account.js";
import { DebtBook } from "../judge/debt-book.js";
import { betEntries } from "../judge/entries.js";
import type { Finding } from "../judge/finding.js";
import { untimedBets } from "../judge/gaps.js";
import { isPayout, Recorder, recordOf, type WholeRecord } from "../judge/recorded-log.js";
import type { RoundsNote } from "../judge/round-book.js";
import { type Header, type LogEvent, RECORD_LIMITS } from "../log/events.js";
import type { Comparison } from "./comparison.js";
import { outOfSequence } from "./difference.js";
import type { Problem } from "./problem.js";

const MOST_EVENTS = 3 * RECORD_LIMITS.bets + 2 * RECORD_LIMITS.cards + 10;

interface Placed {
  readonly event: LogEvent;
  readonly line: number;
}

function readBlock(log: Comparison): Placed[] {
  const block: Placed[] = [];
  for (const ahead of log.cursor.lookAhead()) {
    const event = log.read(ahead);
    const seq = log.state.seq + block.length + 1;
    if (event.seq !== seq)
      throw log.fault(outOfSequence(seq, event.seq), { line: ahead.line, recorded: event });
    block.push({ event, line: ahead.line });
    if (event.type === "chain.linked" || block.length > MOST_EVENTS) return block;
  }
  throw log.unfinished((block.at(-1)?.line ?? 0) + 1);
}

function lineOf(finding: Finding, block: readonly Placed[]): number {
  const { code, cell, bet } = finding;
  const ofType = (...types: LogEvent["type"][]) => block.filter(({ event }) => types.includes(event.type));
  const about =
    bet !== undefined
      ? block.filter(({ event }) => isPayout(event))[bet]
      : cell
        ? ofType("natural.checked", "draw.decided").at(-1)
        : ofType(code.startsWith("wrong-") && !("round" in finding) ? "coup.called" : "coup.started")[0];
  return (about ?? (block[0] as Placed)).line;
}

/** What a log of hands that were dealt elsewhere gave nothing to check against. */
export interface RecordGaps {
  hasUncheckedPayouts: boolean;
  cardlessCoups: number;
  /** Bets whose time cannot be set against the close. */
  untimedBets: number;
  /** By currency. */
  readonly uncheckedCommission: Map<string | undefined, number>;
  rounds(): RoundsNote[];
}

/**
 * Checks a log of hands that were dealt elsewhere. It has no commands of ours, so each coup is read whole,
 * recorded again for comparison, and judged.
 */
export class RecordCheck {
  readonly gaps: RecordGaps = {
    hasUncheckedPayouts: false,
    cardlessCoups: 0,
    untimedBets: 0,
    uncheckedCommission: new Map(),
    rounds: () => this.#recorder.rounds(),
  };
  readonly book: DebtBook = new DebtBook();
  rulings = 0;
  whole: WholeRecord = {};
  readonly #log: Comparison;
  readonly #recorder: Recorder;
  readonly #problems: Problem[];
  /** The log's line for each bet and collection, since commission is judged only when its shoe ends. */
  readonly #lines = new WeakMap<object, number>();

  constructor(header: Header, log: Comparison, problems: Problem[]) {
    this.#log = log;
    this.#problems = problems;
    this.#recorder = new Recorder(header.ruleset, log);
    log.state = this.#recorder.journal.state;
    this.#recorder.open(header);
  }

  /** Checks the next entry. */
  step(): void {
    const first = this.#log.readNext();
    const { line } = this.#log.cursor;
    if (this.#log.state.closed) {
      this.#checkRuling(first);
    } else if (first.type === "table.closed") {
      this.#close(first.record);
    } else if (first.type === "row.unreadable") {
      this.#recorder.unreadable(first);
      const { ruleset } = this.#log.state;
      const code = "unreadable-row";
      this.#problems.push({ line, coup: null, code, reason: code, row: first, ruleset });
    } else {
      const block = readBlock(this.#log);
      // A close that needs a newer format comes after the raise.
      const second = first.type === "format.raised" ? block[1]?.event : undefined;
      if (second?.type === "table.closed") this.#close(second.record);
      else this.#checkCoup(block);
    }
  }

  /** Judges the commission that was waiting for more of the record. */
  finish(): void {
    this.#settle(this.#recorder.finish());
  }

  /** No finding is still to come about a coup before this one. */
  get openFrom(): number {
    return this.#recorder.openFrom;
  }

  /** Once the whole log has been checked, gives the lines of a further ruling, which its coup must allow. */
  addRuling(order: RulingOrder): string[] {
    const lines: string[] = [];
    this.#recorder.journal.writeOnTo({ hashing: this.#log.hashing, write: (_, line) => lines.push(line) });
    this.#rule(order);
    return lines;
  }

  #close(whole: WholeRecord = {}): void {
    this.#recorder.close(whole);
    this.whole = whole;
    this.finish();
  }

  /** Only rulings follow the close, the first of them with the change of format that it may need. */
  #checkRuling(first: LogEvent): void {
    const log = this.#log;
    const raises = first.type === "format.raised" && first.format > log.state.format;
    if (raises) this.#recorder.journal.emit(first);
    const recorded = raises ? log.readNext() : first;
    if (recorded.type !== "ruling.made") throw log.fault({ reason: "after-close" }, { recorded });
    const { seq, type, ...order } = recorded;
    const account = this.book.accountOf(order.coup);
    const refusal = account ? account.refusalOf(order) : "no-such-coup";
    if (refusal)
      throw log.fault(
        { reason: "impossible-ruling", refusal },
        { recorded, coup: account ? order.coup : null },
      );
    this.#rule(order);
  }

  #rule(order: RulingOrder): void {
    this.#recorder.ruling(order, this.book.accountOf(order.coup) as CoupAccount);
    this.rulings++;
  }

  #checkCoup(block: readonly Placed[]): void {
    const record = recordOf(block.map(({ event }) => event));
    const { coup, judgement, accounts = [] } = this.#recorder.hand(record);
    if (record.collections || this.#log.state.ruleset.commission) {
      const entries = [...(record.bets ?? []), ...(record.collections ?? [])];
      const placed = block.filter(({ event }) => isPayout(event) || event.type === "commission.paid");
      for (const [place, entry] of entries.entries()) this.#lines.set(entry, (placed[place] as Placed).line);
    }
    this.book.addCoup(betEntries(record, judgement));
    this.#settle(accounts);
    for (const finding of judgement.findings) this.#report(finding, coup, lineOf(finding, block));
    const { gaps } = this;
    gaps.hasUncheckedPayouts ||= judgement.claims.some(({ paid }) => paid === null);
    gaps.untimedBets += untimedBets(record);
    if (record.cardless) gaps.cardlessCoups++;
  }

  #settle(accounts: readonly CommissionAccount[]): void {
    const sums = this.gaps.uncheckedCommission;
    for (const account of accounts) {
      const { finding, coup, about, currency, unchecked, difference } = account;
      this.book.addCommission(account);
      if (finding) this.#report(finding, coup, this.#lines.get(about) as number);
      if (unchecked || difference === null) sums.set(currency, (sums.get(currency) ?? 0) + unchecked);
    }
  }

  #report(finding: Finding, coup: number, line: number): void {
    const { ruleset } = this.#log.state;
    this.#problems.push({ line, coup, code: finding.code, reason: "finding", finding, ruleset });
  }
}
