import {
  CARD_KINDS,
  type Card,
  type CoupChances,
  DECK,
  POINT_VALUES,
  rankOf,
  SIDES,
  type Side,
  SUITS,
  suitOf,
  WINNERS,
  type Winner,
} from "@baccarat/engine";
import { copiesOfValue, VALUES } from "../kinds.js";
import type { Subject } from "../report.js";

/** One count, and what the rules lead one to expect of it. */
export class Trials {
  observed = 0;
  among = 0;
  expected = 0;

  add(isHit: boolean, chance: number): void {
    if (isHit) this.observed++;
    this.among++;
    this.expected += chance;
  }
}

export type Counted = readonly [Subject, Pick<Trials, "observed" | "among" | "expected">];

/** Streaks of this length and more are counted together. */
export const LONG_STREAK = 8;
const POOLED_FROM = [1, 3, 5, LONG_STREAK];
const TENS = ["T", "J", "Q", "K"] as const;

const trials = (count: number) => Array.from({ length: count }, () => new Trials());

/** The counts of some coups: all, or one table's or dealer's. */
export class Counter {
  readonly #cards = new Uint32Array(CARD_KINDS.length);
  readonly #winners = trials(WINNERS.length);
  readonly #totals = { player: trials(10), banker: trials(10) };
  readonly #streaks = trials(LONG_STREAK);
  readonly #tiesAfterTies = new Trials();

  addCard(kind: number): void {
    (this.#cards[kind] as number)++;
  }

  addTotal(hand: Side, total: number, { totals }: CoupChances): void {
    for (const [value, count] of this.#totals[hand].entries())
      count.add(value === total, totals[hand][value] as number);
  }

  /** `before` is how the table stood: the side whose streak it is, its length, and whether the last coup tied. */
  addWinner(
    winner: Winner,
    before: { side?: Side; length: number; hasTied: boolean },
    { winners }: CoupChances,
  ): void {
    for (const [place, side] of WINNERS.entries()) this.#winners[place]?.add(side === winner, winners[side]);
    if (before.hasTied) this.#tiesAfterTies.add(winner === "tie", winners.tie);
    if (!before.side || winner === "tie") return;
    const streak = this.#streaks[Math.min(before.length, LONG_STREAK) - 1];
    streak?.add(winner === before.side, winners[before.side] / (1 - winners.tie));
  }

  #cardsWhere(test: (card: Card, kind: number) => unknown): number {
    return CARD_KINDS.reduce(
      (sum, card, kind) => sum + (test(card, kind) ? (this.#cards[kind] as number) : 0),
      0,
    );
  }

  cards(): Counted[] {
    const share = (observed: number, among: number, chance: number) => ({
      observed,
      among,
      expected: among * chance,
    });
    const all = this.#cardsWhere(() => true);
    const suited = this.#cardsWhere(suitOf);
    const tens = TENS.map((rank) => this.#cardsWhere((card) => rankOf(card) === rank));
    // A record that has only one of the four writes it for them all.
    const ranked = tens.filter(Boolean).length > 1 ? tens.reduce((sum, count) => sum + count) : 0;
    return [
      ...POINT_VALUES.map((value): Counted => {
        const seen = this.#cardsWhere((_, kind) => VALUES[kind] === value);
        return [{ of: "value", value }, share(seen, all, copiesOfValue(value) / DECK.length)];
      }),
      ...TENS.map(
        (rank, place): Counted => [{ of: "rank", rank }, share(tens[place] as number, ranked, 1 / 4)],
      ),
      ...SUITS.map(
        (suit): Counted => [
          { of: "suit", suit },
          share(
            this.#cardsWhere((card) => suitOf(card) === suit),
            suited,
            1 / 4,
          ),
        ],
      ),
      ...DECK.map(
        (card, kind): Counted => [
          { of: "card", card },
          share(this.#cards[kind] as number, suited, 1 / DECK.length),
        ],
      ),
    ];
  }

  outcomes(): Counted[] {
    return WINNERS.map((winner, place) => [{ of: "winner", winner }, this.#winners[place] as Trials]);
  }

  totals(): Counted[] {
    return SIDES.flatMap((hand) =>
      this.#totals[hand].map((count, total): Counted => [{ of: "total", hand, total }, count]),
    );
  }

  streaks(): Counted[] {
    const pooled = (length: number) => {
      const sum = (key: keyof Counted[1]) =>
        this.#streaks.slice(length - 1).reduce((all, count) => all + count[key], 0);
      return { observed: sum("observed"), among: sum("among"), expected: sum("expected") };
    };
    return [
      ...this.#streaks
        .slice(0, -1)
        .map((count, place): Counted => [{ of: "streak", length: place + 1, orMore: false }, count]),
      ...POOLED_FROM.map((length): Counted => [{ of: "streak", length, orMore: true }, pooled(length)]),
      [{ of: "tie-after-tie" }, this.#tiesAfterTies],
    ];
  }
}
