import { ALL, type Candidate, type PendingTest, searchedOver } from "../family.js";
import type { Count, Scope, Subject } from "../report.js";
import { countBand, countTail, hiddenShift } from "../tails.js";
import type { Counted, Counter } from "./counter.js";

/** For each test: its counts, and the one that its hidden bias is stated for. */
const TESTS = {
  "card-counts": ["cards", (subject: Subject) => subject.of === "value" && subject.value === 9],
  outcomes: ["outcomes", (subject: Subject) => subject.of === "winner" && subject.winner === "banker"],
  totals: ["totals", (subject: Subject) => subject.of === "total" && subject.total === 9],
  streaks: ["streaks", (subject: Subject) => subject.of === "streak" && subject.length === 4],
} as const;

const countOf = ([subject, { observed, among, expected }]: Counted): Count => ({
  subject,
  among,
  ...countBand(observed, among, expected),
});

function candidatesIn(scope: Scope, counted: readonly Counted[], parts: number): Candidate<Count>[] {
  const searched = counted.length * searchedOver(scope, parts);
  const all = counted.map((one) => ({
    scope,
    p: searched * countTail(one[1].observed, one[1].among, one[1].expected),
    figure: () => countOf(one),
  }));
  // One bias shows in several counts. In a part, the furthest says enough.
  return scope.of === "all" ? all : all.toSorted((one, other) => one.p - other.p).slice(0, 1);
}

/** The tests of counts that there is anything to count for. */
export function countTests(whole: Counter, parts: readonly (readonly [Scope, Counter])[]): PendingTest[] {
  return (Object.keys(TESTS) as (keyof typeof TESTS)[]).flatMap((name) => {
    const [kind, isYardstick] = TESTS[name];
    const countedBy = (counter: Counter) => counter[kind]().filter(([, { among }]) => among > 0);
    const overall = countedBy(whole);
    if (overall.length === 0) return [];
    const candidates = [[ALL, whole] as const, ...parts].flatMap(([scope, counter]) =>
      candidatesIn(scope, countedBy(counter), parts.length),
    );
    const hidden = (level: number) => {
      const { among = 0, expected = 0 } = overall.find(([subject]) => isYardstick(subject))?.[1] ?? {};
      const chance = expected / among;
      const shift = hiddenShift(among, chance, level / overall.length / searchedOver(ALL, parts.length));
      return shift && name === "card-counts" ? shift / chance : shift;
    };
    return { name, candidates, hidden, counts: overall.map(countOf) } as PendingTest;
  });
}
