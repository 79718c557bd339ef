import type { Prospect } from "./pricing.js";

/** Sums over wagers. `rise` and `fall` are the greatest of any one. */
export class Sums {
  deviation = 0;
  variance = 0;
  rise = 0;
  fall = 0;

  add(deviation: number, { variance, rise, fall }: Prospect, scale: number): void {
    this.deviation += deviation * scale;
    this.variance += variance * scale * scale;
    this.rise = Math.max(this.rise, rise * scale);
    this.fall = Math.max(this.fall, fall * scale);
  }
}

/** Wagers of about one size and one length of odds. */
export class Shelf {
  coups = 0;
  staked = 0;
  net = 0;
  least = Infinity;
  readonly inMoney: Sums = new Sums();
  /** With each wager scaled to a standard deviation of 1, so that a few huge ones do not drown the rest. */
  readonly alike: Sums = new Sums();
  readonly size: number;

  constructor(size: number) {
    this.size = size;
  }
}

/** What some coups' bets came to, in one currency, in memory that does not grow with them. */
export class Account {
  readonly #shelves = new Map<number, Shelf>();
  /** The first wager's standard deviation: a scale that was fixed before any result. */
  unit = 0;
  readonly currency: string | undefined;
  readonly minorDigits: number;

  constructor(currency: string | undefined, minorDigits: number) {
    this.currency = currency;
    this.minorDigits = minorDigits;
  }

  /** Largest stakes first. */
  get shelves(): Shelf[] {
    return [...this.#shelves.values()].sort((one, other) => other.size - one.size);
  }

  add(net: number, prospect: Prospect): void {
    const { staked, mean, variance, rise } = prospect;
    // Bets that cancel out, such as Player's against Banker's at even money, risk nothing.
    const spread = Math.max(Math.sqrt(variance), staked / 1e6);
    const size = Math.floor(4 * Math.log2(staked));
    const key = size * 64 + Math.ceil(2 * Math.log2(1 + rise / spread));
    let shelf = this.#shelves.get(key);
    if (!shelf) {
      shelf = new Shelf(size);
      this.#shelves.set(key, shelf);
    }
    this.unit ||= spread;
    shelf.coups++;
    shelf.staked += staked;
    shelf.net += net;
    shelf.least = Math.min(shelf.least, staked);
    shelf.inMoney.add(net - mean, prospect, 1);
    shelf.alike.add(net - mean, prospect, 1 / spread);
  }
}
