import normalCdf from "@stdlib/stats-base-dists-normal-cdf";

/** A wager's nets with their chances, and how many times it was made. */
export type Repeated = readonly [nets: ReadonlyMap<number, number>, times: number];

/** The most additions that are spent on an exact answer. */
const MOST_STEPS = 100_000;

function exactly(wagers: readonly Repeated[], most: number): number | undefined {
  let sums = new Map([[0, 1]]);
  let steps = 0;
  for (const [nets, times] of wagers)
    for (let time = 0; time < times; time++) {
      steps += sums.size * nets.size;
      if (steps > MOST_STEPS) return undefined;
      const next = new Map<number, number>();
      for (const [sum, chance] of sums)
        for (const [net, more] of nets) next.set(sum + net, (next.get(sum + net) ?? 0) + chance * more);
      sums = next;
    }
  let tail = 0;
  for (const [sum, chance] of sums) if (sum <= most) tail += chance;
  return tail;
}

/** The logarithm of the sum's moment generating function at `rate`, and its first two derivatives. */
function cumulants(wagers: readonly Repeated[], rate: number): [number, number, number] {
  let [log, mean, variance] = [0, 0, 0];
  for (const [nets, times] of wagers) {
    const least = Math.min(...nets.keys());
    let [weight, first, second] = [0, 0, 0];
    for (const [net, chance] of nets) {
      const tilted = chance * Math.exp(rate * (net - least));
      weight += tilted;
      first += tilted * net;
      second += tilted * net * net;
    }
    log += times * (Math.log(weight) + rate * least);
    mean += (times * first) / weight;
    variance += times * (second / weight - (first / weight) ** 2);
  }
  return [log, mean, variance];
}

/** The saddlepoint approximation, which follows long odds and uneven stakes far better than the normal one. */
function bySaddlepoint(wagers: readonly Repeated[], most: number): number {
  const spread = Math.sqrt(cumulants(wagers, 0)[2]);
  // Halving over the logarithm of the rate, which is negative for a lower tail.
  let [low, high] = [-10, 20];
  const rateAt = (power: number) => -(2 ** power) / spread;
  while (high - low > 1e-4) {
    const middle = (low + high) / 2;
    if (cumulants(wagers, rateAt(middle))[1] > most) low = middle;
    else high = middle;
  }
  const rate = rateAt(low);
  const [log, , variance] = cumulants(wagers, rate);
  const bound = Math.exp(log - rate * most);
  const root = Math.sqrt(2 * Math.max(0, rate * most - log));
  if (root < 0.01) return 0.5;
  const adjusted = root + Math.log((-rate * Math.sqrt(Math.max(0, variance))) / root) / root;
  return Math.min(bound, normalCdf(-adjusted, 0, 1));
}

/** The chance that independent wagers come to `most` or less, where that is no more than their mean. */
export function chanceOfAtMost(wagers: readonly Repeated[], most: number): number {
  return Math.min(1, exactly(wagers, most) ?? bySaddlepoint(wagers, most));
}

/** The chance of `length` losses in a row, somewhere among so many coups that are each lost with this chance. */
export function chanceOfRun(length: number, coups: number, loss: number): number {
  const run = loss ** length;
  // By coup: the chance that such a run has come by then.
  const seen = new Float64Array(coups + 1);
  seen[length] = run;
  for (let coup = length + 1; coup <= coups; coup++)
    seen[coup] = (seen[coup - 1] as number) + (1 - (seen[coup - length - 1] as number)) * (1 - loss) * run;
  return seen[coups] as number;
}
