import {
  betEntries,
  type CommissionAccount,
  canonicalJson,
  DebtBook,
  eventsOfType,
  type Finding,
  isShoeFinding,
  recordOf,
  type ShoeFinding,
  startRecorder,
  type Verdict,
} from "@baccarat/engine";
import { InputError, message } from "@baccarat/text";
import type { Cut, Cutting } from "./cut.js";
import { ruleAgain } from "./cut-rulings.js";

const REFUSALS = {
  "too-many-copies": "extract.hidesCopies",
  "wrong-commission": "extract.changesCommission",
  "repeated-nonce": "extract.hidesNonce",
} as const satisfies Record<ShoeFinding["code"], string>;

interface Found {
  readonly coup: number;
  readonly code: ShoeFinding["code"];
  /** What must be the same in the extract. */
  readonly key: string;
}

function shoeFindings(coup: number, findings: readonly (Finding | undefined)[]): Found[] {
  return findings.flatMap((finding) => {
    if (!finding || !isShoeFinding(finding)) return [];
    const { code } = finding;
    return { coup, code, key: `${coup} ${code === "wrong-commission" ? canonicalJson(finding) : code}` };
  });
}

/** A finding that one list has more often than the other. */
function unmatched(one: readonly Found[], other: readonly Found[]): Found | undefined {
  const surplus = new Map<string, number>();
  for (const { key } of one) surplus.set(key, (surplus.get(key) ?? 0) + 1);
  for (const { key } of other) surplus.set(key, (surplus.get(key) ?? 0) - 1);
  return [...one, ...other].find(({ key }) => surplus.get(key));
}

/** Records hands from elsewhere again. It refuses a range that would lose a finding, or gain one. */
export function* cutRecorded(
  { header, coups, source, cryptography, rulings }: Cut,
  { problems, unchecked, currency }: Verdict,
): Cutting {
  const lines: string[] = [];
  const recorder = startRecorder(header.ruleset, source, (line) => lines.push(line), cryptography);
  const book = rulings.length ? new DebtBook() : undefined;
  const ofAccounts = (accounts: readonly CommissionAccount[] = []) => {
    for (const account of accounts) book?.addCommission(account);
    return accounts.flatMap(({ coup, finding }) => shoeFindings(coup + source.firstCoup - 1, [finding]));
  };
  const found: Found[] = [];
  for (const { coup, events, apart } of coups) {
    if (coup > source.firstCoup)
      for (const row of eventsOfType(apart, "row.unreadable")) recorder.unreadable(row);
    const record = recordOf(events);
    const { judgement, accounts } = recorder.hand(record);
    book?.addCoup(betEntries(record, judgement));
    found.push(...shoeFindings(coup, judgement.findings), ...ofAccounts(accounts));
    yield lines.splice(0);
  }
  const known = problems.flatMap((problem) =>
    problem.reason === "finding" &&
    problem.coup &&
    problem.coup >= source.firstCoup &&
    problem.coup <= source.lastCoup
      ? shoeFindings(problem.coup, [problem.finding])
      : [],
  );
  const odd = unmatched(known, [...found, ...ofAccounts(recorder.finish())]);
  if (odd) throw new InputError("range-too-short", message(REFUSALS[odd.code], { coup: odd.coup }));
  recorder.close({ partial: unchecked.includes("completeness") || undefined, currency });
  if (book) ruleAgain(recorder, book, rulings, source.firstCoup);
  yield lines;
  return [];
}
