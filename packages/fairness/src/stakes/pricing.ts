import {
  type BetName,
  type CoupChances,
  coupChances,
  type Detail,
  detailFor,
  type Ruleset,
} from "@baccarat/engine";

/** All that some bettors staked on one coup. Its bets win and lose together, so it is one wager. */
export interface Wager {
  /** By a bet's place among the ruleset's. */
  readonly stakes: Map<number, number>;
  net: number;
}

/** What a wager may come to, before the coup is dealt. */
export interface Prospect {
  readonly staked: number;
  readonly mean: number;
  readonly variance: number;
  /** How far above its mean, and below, it can end at most. */
  readonly rise: number;
  readonly fall: number;
}

export interface PricedBet {
  readonly place: number;
  readonly needs: Detail;
}

/** A ruleset's exact chances, in the forms that the tests ask for at every coup. */
export class Pricing {
  readonly ruleset: Ruleset;
  readonly chances: CoupChances;
  readonly bets: ReadonlyMap<BetName, PricedBet>;
  readonly #means: number[];
  readonly #most: number[];
  readonly #covariances: number[][];

  constructor(ruleset: Ruleset, isEndless: boolean) {
    this.ruleset = ruleset;
    this.chances = coupChances(ruleset, isEndless);
    const { bets, endings } = this.chances;
    this.bets = new Map(bets.map((bet, place) => [bet, { place, needs: detailFor(ruleset, bet) }]));
    const places = [...bets.keys()];
    const meanOf = (figure: (gains: readonly number[]) => number) =>
      endings.reduce((sum, { chance, gains }) => sum + chance * figure(gains), 0);
    const means = places.map((place) => meanOf((gains) => gains[place] as number));
    const off = (gains: readonly number[], place: number) =>
      (gains[place] as number) - (means[place] as number);
    this.#means = means;
    this.#most = places.map((place) =>
      endings.reduce((most, { gains }) => Math.max(most, gains[place] as number), -1),
    );
    this.#covariances = places.map((one) =>
      places.map((other) => meanOf((gains) => off(gains, one) * off(gains, other))),
    );
  }

  prospectOf({ stakes }: Wager): Prospect {
    let [staked, mean, most, variance] = [0, 0, 0, 0];
    for (const [place, stake] of stakes) {
      staked += stake;
      mean += stake * (this.#means[place] as number);
      most += stake * (this.#most[place] as number);
      const covariances = this.#covariances[place] as number[];
      for (const [other, more] of stakes) variance += stake * more * (covariances[other] as number);
    }
    return { staked, mean, variance: Math.max(0, variance), rise: most - mean, fall: staked + mean };
  }

  /** The chance of each net that these stakes can come to, to the minor unit. */
  netsOf(stakes: Wager["stakes"]): Map<number, number> {
    const nets = new Map<number, number>();
    for (const { chance, gains } of this.chances.endings) {
      let net = 0;
      for (const [place, stake] of stakes) net += stake * (gains[place] as number);
      nets.set(Math.round(net), (nets.get(Math.round(net)) ?? 0) + chance);
    }
    return nets;
  }
}
