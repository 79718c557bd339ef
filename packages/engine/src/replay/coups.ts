import { LIMITS } from "../base/limits.js";
import type { LogEvent } from "../log/events.js";
import type { LogInput } from "../log/read.js";
import type { Ruleset } from "../rules/ruleset.js";
import { Accountant, type CoupAccount } from "./account.js";
import { type CoupRecord, coupRecord } from "./coup-record.js";
import type { VerifyOptions } from "./examiner.js";
import { CoupFinder, type CoupQuery } from "./query.js";
import { LogReader } from "./reader.js";
import type { Verdict } from "./verdict.js";

export interface Ending {
  readonly verdict: Verdict;
  readonly ruleset: Ruleset;
  /** The last coup that the log starts. */
  readonly lastCoup: number;
  /** What follows that coup. */
  readonly events: readonly LogEvent[];
}

/**
 * Yields the coups that a query asks for, while verifying the whole log. Each is held back until no
 * correction can reach it any more, so it comes with all of them.
 */
export function* readAccounts(
  log: LogInput,
  query: CoupQuery = {},
  options: VerifyOptions = {},
): Generator<CoupAccount, Ending> {
  const finder = new CoupFinder<CoupAccount>(query);
  const held: CoupAccount[] = [];
  let started = 0;
  const startedAs: number[] = [];
  const accountant = new Accountant(
    (account) => {
      started++;
      if (!finder.offer(account.key, account)) return;
      held.push(account);
      startedAs.push(started);
    },
    (coup) => held.findLast(({ key }) => key.coup === coup),
  );
  // Sorting starts early enough for a whole coup to pass before the first that is wanted.
  const skipUntil = (query.from ?? 0) - 2;
  const reader = new LogReader(log, options, (event, _, before) => {
    if (before.coup >= skipUntil) accountant.hear(event, before);
  });
  try {
    while (reader.step()) {
      if (held.length === 0 || started - (startedAs[0] as number) < LIMITS.correctionCoups) continue;
      startedAs.shift();
      const account = held.shift() as CoupAccount;
      if (query.at === undefined) yield account;
    }
  } finally {
    reader.close();
  }
  yield* finder.nearest() ?? held;
  const { ruleset, coup: lastCoup } = reader.state;
  return {
    verdict: reader.verdict(),
    ruleset,
    lastCoup,
    events: accountant.current ? [] : [...accountant.apart, ...accountant.pending],
  };
}

/** The records of the coups that a query asks for (by default, all), and whether the log holds. */
export function replayLog(
  log: LogInput,
  query: CoupQuery = {},
  options: VerifyOptions = {},
): { coups: CoupRecord[]; verdict: Verdict } {
  const coups: CoupRecord[] = [];
  const accounts = readAccounts(log, query, options);
  for (let next = accounts.next(); ; next = accounts.next()) {
    if (next.done) return { coups, verdict: next.value.verdict };
    const record = coupRecord(next.value);
    if (record) coups.push(record);
  }
}
