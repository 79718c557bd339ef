import type { FairnessTest, Scope, Sighting, TestName } from "./report.js";

export const ALL: Scope = { of: "all" };
const MOST_SIGHTINGS = 5;

/** A figure whose `p` allows for its own test's search, but not yet for the other tests. It is built only if shown. */
export interface Candidate<Figure> {
  readonly scope: Scope;
  readonly p: number;
  figure(): Figure;
}

type TestNamed<Name extends TestName> = FairnessTest & { readonly name: Name };

/** A test that the data allows, before it knows its share of the level. */
export type PendingTest = {
  [Name in TestName]: {
    readonly name: Name;
    readonly candidates: readonly Candidate<TestNamed<Name>["sightings"][number]["figure"]>[];
    hidden(level: number): number | null;
  } & Omit<TestNamed<Name>, "name" | "p" | "flagged" | "sightings" | "more" | "hidden">;
}[TestName];

/** How many times over a chance counts. The whole has half of a test's level, and its parts share the rest. */
export function searchedOver(scope: Scope, parts: number): number {
  return parts === 0 ? 1 : scope.of === "all" ? 2 : 2 * parts;
}

/** Shares the level equally among the tests, by Bonferroni's rule, which holds however they depend on each other. */
export function concludeTests(pending: readonly PendingTest[], level: number): FairnessTest[] {
  const inFamily = (p: number) => Math.min(1, p * pending.length);
  return pending.map(({ name, candidates, hidden, ...rest }) => {
    const sorted = (candidates as readonly Candidate<unknown>[]).toSorted((one, other) => one.p - other.p);
    const flagged = sorted.filter(({ p }) => inFamily(p) <= level).length;
    const sightings = sorted
      .slice(0, Math.max(1, Math.min(flagged, MOST_SIGHTINGS)))
      .map(({ scope, p, figure }): Sighting<unknown> => ({ scope, figure: figure(), p: inFamily(p) }));
    return {
      name,
      p: sightings[0]?.p ?? 1,
      flagged: flagged > 0,
      sightings,
      more: Math.max(0, flagged - MOST_SIGHTINGS),
      hidden: hidden(level / pending.length),
      ...rest,
    } as FairnessTest;
  });
}
