import { Auditor, type HandRecord, type Ruleset, startRecorder } from "@baccarat/engine";
import type { Item } from "../layout/entry.js";
import type { Audit } from "./audit.js";

/** How many coups on each side are searched for the rest of a shoe, and shown where no shoes are marked. */
const REACH = 5_000;
const UNMARKED_REACH = 100;

interface Hand {
  readonly coup: number;
  readonly shoe: number;
  readonly record: HandRecord;
}

export interface ShoeLog {
  readonly lines: readonly string[];
  /** The wanted coup's number in those lines. */
  readonly coup: number;
}

/**
 * The log of the shoe that one coup of a long record is in, so that what rests on the shoe is still found. It reads
 * little past that coup. Undefined if the record has no more than `whole` coups, or if the cut would lose a finding
 * or gain one.
 */
export function shoeLogOf(
  audit: Audit,
  items: Iterable<Item>,
  { coup, name, whole }: { coup: number; name: string; whole: number },
): ShoeLog | undefined {
  const near: Hand[] = [];
  const found: { coup: number | null; code: string }[] = [];
  let rules: Ruleset | undefined;
  let coups = 0;
  const run = audit.run(items, (ruleset) => {
    const auditor = new Auditor(ruleset);
    rules = ruleset;
    return {
      hand(record) {
        const audited = auditor.judge(record);
        coups = audited.coup;
        if (Math.abs(coups - coup) <= REACH) near.push({ coup: coups, shoe: audited.shoe, record });
        return audited;
      },
      unreadable: () => auditor.unreadable(),
      finish: () => auditor.finish(),
      rounds: () => auditor.rounds(),
    };
  });
  for (const findings of run) {
    for (const { coup: at, fact } of findings)
      if (at && Math.abs(at - coup) <= REACH) found.push({ coup: at, code: fact.code });
    if (coups > Math.max(whole, coup + REACH)) break;
  }
  const wanted = near.find((hand) => hand.coup === coup);
  if (coups <= whole || !wanted || !rules) return undefined;

  const reach = wanted.record.shoe === undefined ? UNMARKED_REACH : REACH;
  const hands = near.filter((hand) => hand.shoe === wanted.shoe && Math.abs(hand.coup - coup) <= reach);
  const [firstCoup, lastCoup] = [hands[0]?.coup ?? coup, hands.at(-1)?.coup ?? coup];
  // Where tables take turns in the file, the shoe's coups are no run of the source's.
  const range = lastCoup - firstCoup < hands.length ? { firstCoup, lastCoup } : {};
  const lines: string[] = [];
  const recorder = startRecorder(rules, { name, ...range }, (line) => lines.push(line));
  const audited = hands.map(({ record }) => recorder.hand(record));
  const accounts = [...audited.flatMap((hand) => hand.accounts ?? []), ...recorder.finish()];
  recorder.close({ partial: true, currency: audit.firstCurrency });

  const shown = [
    ...audited.flatMap(({ judgement }) => judgement.findings),
    ...accounts.flatMap(({ finding }) => finding ?? []),
  ];
  const kept = new Set<number | null>(hands.map((hand) => hand.coup));
  const codesOf = (list: readonly { code: string }[]) =>
    list
      .map(({ code }) => code)
      .sort()
      .join();
  if (codesOf(shown) !== codesOf(found.filter((finding) => kept.has(finding.coup)))) return undefined;
  return { lines, coup: hands.indexOf(wanted) + 1 };
}
