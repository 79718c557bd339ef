import { type Candidate, type PendingTest, searchedOver } from "../family.js";
import type { Net, Scope } from "../report.js";
import { bandOf } from "../tails.js";
import type { Account, Shelf } from "./account.js";
import { ALIKE_RATES, deviationsNeeded, Evidence, MONEY_RATES } from "./evidence.js";

export type ScopedAccount = readonly [Scope, Account];

const sumOf = (shelves: readonly Shelf[], figure: (shelf: Shelf) => number) =>
  shelves.reduce((sum, shelf) => sum + figure(shelf), 0);

export function netOf({ currency, minorDigits }: Account, shelves: readonly Shelf[]): Net {
  const observed = sumOf(shelves, ({ net }) => net);
  const expected = observed - sumOf(shelves, ({ inMoney }) => inMoney.deviation);
  const band = bandOf(
    observed,
    expected,
    sumOf(shelves, ({ inMoney }) => inMoney.variance),
  );
  const staked = sumOf(shelves, (shelf) => shelf.staked);
  return {
    coups: sumOf(shelves, ({ coups }) => coups),
    staked,
    currency,
    minorDigits,
    observed: Math.round(observed),
    expected: Math.round(expected),
    low: Math.round(Math.max(band.low, -staked)),
    high: Math.round(band.high),
  };
}

interface Weighed {
  readonly p: number;
  /** How many times its evidence was looked at. */
  readonly looks: number;
  readonly shelves: readonly Shelf[];
}

function weighAll(account: Account): Weighed {
  const { shelves } = account;
  const evidence = new Evidence(MONEY_RATES, account.unit);
  for (const { inMoney } of shelves) evidence.add(inMoney);
  return { p: evidence.p, looks: 1, shelves };
}

/** Tries each size of stake as the least that is large, so long as some are smaller. None when all are of one size. */
function weighLarge({ shelves }: Account): Weighed | undefined {
  const evidence = new Evidence(ALIKE_RATES);
  const cuts = shelves.flatMap((shelf, place) => {
    evidence.add(shelf.alike);
    const next = shelves[place + 1];
    return next && next.size < shelf.size ? { p: evidence.p, count: place + 1 } : [];
  });
  const [best] = cuts.toSorted((one, other) => one.p - other.p);
  return best && { p: best.p * cuts.length, looks: cuts.length, shelves: shelves.slice(0, best.count) };
}

const TESTS = [
  { name: "returns", weigh: weighAll, rates: MONEY_RATES },
  { name: "large-stakes", weigh: weighLarge, rates: ALIKE_RATES },
] as const;

/** The return against the exact expectation: of all that was staked, and of the large stakes alone. */
export function returnTests(accounts: readonly ScopedAccount[]): PendingTest[] {
  return TESTS.flatMap(({ name, weigh, rates }) => {
    const weighed = accounts.flatMap(([scope, account]) => {
      const found = weigh(account);
      return found ? { scope, account, ...found } : [];
    });
    if (weighed.length === 0) return [];
    const wholes = weighed.filter(({ scope }) => scope.of === "all");
    const searched = (scope: Scope) =>
      searchedOver(scope, weighed.length - wholes.length) * (scope.of === "all" ? wholes.length : 1);
    const figureOf = ({ account, shelves }: (typeof weighed)[number]): Net => ({
      ...netOf(account, shelves),
      from: name === "large-stakes" ? Math.min(...shelves.map(({ least }) => least)) : undefined,
    });
    const candidates = weighed.map(
      (one): Candidate<Net> => ({
        scope: one.scope,
        p: one.p * searched(one.scope),
        figure: () => figureOf(one),
      }),
    );
    // It is stated for the account that has the most coups.
    const coupsIn = ({ account }: (typeof weighed)[number]) => sumOf(account.shelves, ({ coups }) => coups);
    const hidden = (level: number) => {
      const { scope, looks, shelves } = weighed.reduce((most, one) =>
        coupsIn(one) > coupsIn(most) ? one : most,
      );
      const spread = Math.sqrt(sumOf(shelves, ({ inMoney }) => inMoney.variance));
      const share =
        (deviationsNeeded(rates, level / looks / searched(scope)) * spread) /
        sumOf(shelves, ({ staked }) => staked);
      return share < 1 ? share : null;
    };
    return { name, candidates, hidden, nets: wholes.map(figureOf) };
  });
}
