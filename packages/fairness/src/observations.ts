import {
  calledWinner,
  type Detail,
  type HandRecord,
  inDealOrder,
  POINT_VALUES,
  SIDES,
  suitOf,
  WINNERS,
} from "@baccarat/engine";
import { countTests } from "./counts/count-tests.js";
import { Counter } from "./counts/counter.js";
import { noStreak, type Streak, Streaks } from "./counts/streaks.js";
import type { Coup } from "./coups.js";
import { ALL, type PendingTest } from "./family.js";
import { Groups } from "./groups.js";
import { kindOf } from "./kinds.js";
import type { Place, Scope } from "./report.js";
import { packOrderTest } from "./sequences/pack-order.js";
import { repeatedCardsTest, repeatedResultsTest } from "./sequences/repeat-tests.js";
import { Sequence, Trail } from "./sequences/trail.js";
import { type Accounts, Books } from "./stakes/books.js";
import type { Pricing } from "./stakes/pricing.js";
import { returnTests, type ScopedAccount } from "./stakes/return-tests.js";

/** All coups, or one table's or dealer's. */
interface Part {
  readonly scope: Scope;
  readonly counter: Counter;
  readonly accounts: Accounts;
}

/** One table in one file. */
export interface Feed {
  readonly cards: Trail;
  readonly results: Trail;
  readonly streak: Streak;
  /** It gives tens and court cards by value alone. */
  lacksRanks?: boolean;
}

const partFor = (scope: Scope): Part => ({ scope, counter: new Counter(), accounts: new Map() });

/** How much of a coup its record gives. */
function detailOf(record: HandRecord, feed: Feed): Detail {
  if (record.cardless)
    return SIDES.every((hand) => POINT_VALUES.includes(record[`${hand}Total`] as number))
      ? "totals"
      : "winner";
  feed.lacksRanks ||= SIDES.some((hand) => record[hand].includes("0?"));
  return SIDES.every((hand) => record[hand].every(suitOf)) ? "suits" : feed.lacksRanks ? "values" : "ranks";
}

/** All that the tests need of the coups so far. */
export class Observations {
  readonly parts: Record<"table" | "dealer", Groups<Part>> = { table: new Groups(), dealer: new Groups() };
  readonly streaks: Streaks = new Streaks();
  readonly books: Books;
  readonly counts = { cardless: 0, resultless: 0, doubtful: 0 };
  readonly #feeds: Feed[] = [];
  readonly #whole = partFor(ALL);

  constructor(players: readonly string[]) {
    this.books = new Books(players);
  }

  openFeed(place: Place): Feed {
    const feed = { cards: new Trail(place), results: new Trail(place), streak: noStreak() };
    this.#feeds.push(feed);
    return feed;
  }

  #partsOf(record: HandRecord): Part[] {
    const parts = [this.#whole];
    for (const of of ["table", "dealer"] as const) {
      const name = record[of];
      const part = name === undefined ? undefined : this.parts[of].of(name, () => partFor({ of, name }));
      if (part) parts.push(part);
    }
    return parts;
  }

  add(coup: Coup, feed: Feed): void {
    const { record, place, isDoubtful, isSeen } = coup;
    const { chances } = coup.pricing;
    const detail = detailOf(record, feed);
    const winner = coup.isVoid ? null : calledWinner(record);
    const parts = isDoubtful || isSeen ? [] : this.#partsOf(record);
    if (winner && record.bets?.length)
      this.books.add(
        coup,
        detail,
        parts.map(({ accounts }) => accounts),
      );
    if (isSeen) return;
    if (record.cardless) this.#enterTotals(coup, detail, parts);
    else this.#enterCards(coup, feed, parts);
    if (!winner) return void this.counts.resultless++;
    if (isDoubtful) return void this.counts.doubtful++;
    for (const { counter } of parts) counter.addWinner(winner, feed.streak, chances);
    this.streaks.add(feed.streak, winner, place, chances);
    if (!record.cardless) return;
    feed.results.symbols.push(WINNERS.indexOf(winner));
    feed.results.close(place, record);
  }

  #enterTotals({ record, pricing }: Coup, detail: Detail, parts: readonly Part[]): void {
    this.counts.cardless++;
    if (detail === "winner") return;
    for (const hand of SIDES)
      for (const { counter } of parts)
        counter.addTotal(hand, record[`${hand}Total`] as number, pricing.chances);
  }

  #enterCards({ record, place }: Coup, feed: Feed, parts: readonly Part[]): void {
    for (const { card } of inDealOrder(record)) {
      const kind = kindOf(card);
      feed.cards.symbols.push(kind);
      for (const { counter } of parts) counter.addCard(kind);
    }
    feed.cards.close(place, record);
  }

  /** The tests that these coups allow. */
  tests(pricings: readonly Pricing[]): PendingTest[] {
    const decks = Math.min(...pricings.map(({ ruleset }) => ruleset.decks));
    const cards = new Sequence(this.#feeds.map((feed) => feed.cards));
    const results = new Sequence(this.#feeds.map((feed) => feed.results));
    // A sole table, dealer or bettor is the whole, and testing it twice would only thin the level.
    const several = <Item>(items: Item[]) => (items.length > 1 ? items : []);
    const parts = Object.values(this.parts).flatMap(({ all }) => several(all));
    const bettors = this.books.accounts;
    const accounts = [this.#whole, ...parts].flatMap(({ scope, accounts }) =>
      Array.from(accounts.values(), (account): ScopedAccount => [scope, account]),
    );
    return [
      ...(cards.size ? [packOrderTest(cards, decks), repeatedCardsTest(cards, decks)] : []),
      ...(results.size
        ? [
            repeatedResultsTest(
              results,
              pricings.map(({ chances }) => chances),
            ),
          ]
        : []),
      ...countTests(
        this.#whole.counter,
        parts.map(({ scope, counter }) => [scope, counter]),
      ),
      ...this.streaks.test(),
      ...returnTests([...accounts, ...(this.counts.doubtful ? bettors : several(bettors))]),
    ];
  }
}
