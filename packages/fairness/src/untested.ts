import { type Groups, MOST_GROUPS } from "./groups.js";
import type { FairnessTest, Subject, TestName, Untested } from "./report.js";

type Kind = "table" | "dealer" | "bettor";
type Counts = Record<
  "cardless" | "resultless" | "doubtful" | "seenBefore" | "joined" | "betsLeftOut",
  number
>;

/** What the data did not allow, given the tests that it did. */
export function untestedIn(
  tests: readonly FairnessTest[],
  groups: Record<Kind, Pick<Groups<unknown>, "all" | "isFull">>,
  counts: Counts,
): Untested[] {
  const ran = (name: TestName) => tests.some((test) => test.name === name);
  const counted = (of: Subject["of"]) =>
    tests.some((test) => "counts" in test && test.counts.some(({ subject }) => subject.of === of));
  const [hasCards, hasBets] = [ran("card-counts"), ran("returns")];
  const all: [applies: unknown, Untested][] = [
    [!hasCards, { code: "no-cards" }],
    [hasCards && counts.cardless, { code: "coups-without-cards", count: counts.cardless }],
    [hasCards && !counted("suit"), { code: "no-suits" }],
    [hasCards && !counted("rank"), { code: "no-court-ranks" }],
    [counts.resultless, { code: "coups-without-result", count: counts.resultless }],
    [counts.doubtful, { code: "rows-not-coups", count: counts.doubtful }],
    [counts.joined, { code: "rows-joined", count: counts.joined }],
    [counts.seenBefore, { code: "coups-seen-before", count: counts.seenBefore }],
    [!hasBets, { code: "no-bets" }],
    [counts.betsLeftOut, { code: "bets-left-out", count: counts.betsLeftOut }],
    [hasBets && !ran("large-stakes"), { code: "even-stakes" }],
    [groups.table.all.length === 0, { code: "no-tables" }],
    [groups.dealer.all.length === 0, { code: "no-dealers" }],
    [hasBets && groups.bettor.all.length === 1, { code: "no-bettors" }],
    ...(["table", "dealer", "bettor"] as const).map((of): [boolean, Untested] => [
      groups[of].isFull,
      { code: "too-many-groups", of, most: MOST_GROUPS },
    ]),
  ];
  return all.flatMap(([applies, untested]) => (applies ? untested : []));
}
