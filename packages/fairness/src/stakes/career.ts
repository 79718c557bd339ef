import type { Bettor, Luck, Place } from "../report.js";
import { bandOf } from "../tails.js";
import type { Account } from "./account.js";
import type { Pricing, Prospect, Wager } from "./pricing.js";
import { netOf } from "./return-tests.js";
import { chanceOfAtMost, chanceOfRun, type Repeated } from "./sum-tail.js";

/** Wagers that were alike, to about a thousandth, so that any stakes make few enough kinds to keep. */
interface Kind {
  readonly pricing: Pricing;
  readonly stakes: Wager["stakes"];
  /** The first one's whole stake, to which the others are scaled. */
  readonly staked: number;
  times: number;
}

interface Run {
  readonly kinds: Kind[];
  readonly from: Place;
  to: Place;
  lost: number;
}

const MOST_POINTS = 200;
const MOST_KINDS = 5_000;

/** After a loss, and after a win: how often the stake then rose, and how often it could have. */
class Raises {
  readonly #loss = { raised: 0, times: 0 };
  readonly #win = { raised: 0, times: 0 };

  add(net: number, isRaised: boolean): void {
    if (net === 0) return;
    const after = net < 0 ? this.#loss : this.#win;
    after.times++;
    if (isRaised) after.raised++;
  }

  get followLosses(): boolean {
    const [loss, win] = [this.#loss, this.#win];
    return loss.raised >= 3 && loss.raised / loss.times > 0.25 + win.raised / (win.times || 1);
  }
}

/** One bettor's wagers in one currency, as far as telling their luck needs them. */
export class Career {
  readonly #kinds = new Map<string, Kind>();
  #coups = 0;
  #decided = 0;
  #net = 0;
  /** The net had each wager been exactly its kind. */
  #netOfKinds = 0;
  #mean = 0;
  #variance = 0;
  /** Coups, net, mean and variance at every `#stride` coups. */
  #path: number[][] = [];
  #stride = 1;
  #run: Run | undefined;
  #longest: Run | undefined;
  #last = { staked: 0, net: 0 };
  /** Read forwards and backwards, since a history may list the newest bet first. */
  readonly #raises = [new Raises(), new Raises()] as const;

  add({ stakes, net }: Wager, { staked, mean, variance }: Prospect, pricing: Pricing, place: Place): void {
    const kind = this.#kindOf(stakes, staked, pricing);
    kind.times++;
    this.#netOfKinds += Math.round((net * kind.staked) / staked);
    this.#net += net;
    this.#mean += mean;
    this.#variance += variance;
    if (++this.#coups % this.#stride === 0 && this.#path.push(this.#point()) === MOST_POINTS) {
      this.#path = this.#path.filter((_, at) => at % 2 === 1);
      this.#stride *= 2;
    }
    this.#raises[0].add(this.#last.net, staked > this.#last.staked);
    this.#raises[1].add(net, this.#last.staked > staked);
    this.#last = { staked, net };
    if (net === 0) return;
    this.#decided++;
    this.#run = net > 0 ? undefined : (this.#run ?? { kinds: [], from: place, to: place, lost: 0 });
    if (!this.#run) return;
    this.#run.to = place;
    this.#run.lost -= net;
    if (this.#run.kinds.push(kind) > (this.#longest?.kinds.length ?? 0)) this.#longest = this.#run;
  }

  #point(): number[] {
    return [this.#coups, this.#net, this.#mean, this.#variance];
  }

  #kindOf(stakes: Wager["stakes"], staked: number, pricing: Pricing): Kind {
    const fineness = this.#kinds.size < MOST_KINDS ? 1000 : 2;
    let key = `${pricing.ruleset.name} ${fineness}`;
    for (const [place, stake] of stakes) key += ` ${place}:${Math.round(fineness * Math.log(stake))}`;
    let kind = this.#kinds.get(key);
    if (!kind) {
      kind = { pricing, stakes, staked, times: 0 };
      this.#kinds.set(key, kind);
    }
    return kind;
  }

  /** How far the result is from its mean, in standard deviations. */
  get deviations(): number {
    return Math.abs(this.#net - this.#mean) / Math.sqrt(this.#variance || 1);
  }

  luck(bettor: Bettor, account: Account): Luck {
    const nets = new Map(
      Array.from(this.#kinds.values(), (kind) => [kind, kind.pricing.netsOf(kind.stakes)]),
    );
    const sign = this.#net > this.#mean ? -1 : 1;
    const wagers = Array.from(
      nets,
      ([{ times }, chances]): Repeated => [
        new Map(Array.from(chances, ([net, chance]) => [sign * net, chance])),
        times,
      ],
    );
    const points = this.#coups % this.#stride ? [...this.#path, this.#point()] : this.#path;
    return {
      bettor,
      net: netOf(account, account.shelves),
      chance: chanceOfAtMost(wagers, sign * this.#netOfKinds),
      chasesLosses: this.#raises.some(({ followLosses }) => followLosses),
      losingRun: this.#longest && this.#losingRun(this.#longest, nets),
      path: points.map(([coups = 0, net = 0, mean = 0, variance = 0]) => ({
        coups,
        ...bandOf(net, mean, variance),
      })),
    };
  }

  #losingRun(
    { kinds, from, to, lost }: Run,
    nets: ReadonlyMap<Kind, ReadonlyMap<number, number>>,
  ): Luck["losingRun"] {
    // Losing fourteen Tie bets is no surprise, so the chance of a loss is that of the run's own bets.
    let logLoss = 0;
    for (const kind of kinds) {
      let [loses, wins] = [0, 0];
      for (const [net, chance] of nets.get(kind) ?? [])
        if (net < 0) loses += chance;
        else if (net > 0) wins += chance;
      logLoss += Math.log(loses / (loses + wins));
    }
    const { length } = kinds;
    const chance = chanceOfRun(length, this.#decided, Math.exp(logLoss / length));
    return { length, lost: Math.round(lost), from, to, chance };
  }
}
