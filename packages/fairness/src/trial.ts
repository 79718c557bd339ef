import {
  calledWinner,
  type Detail,
  type HandRecord,
  inDealOrder,
  POINT_VALUES,
  type Ruleset,
  SIDES,
  suitOf,
  WINNERS,
} from "@baccarat/engine";
import { InputError, message } from "@baccarat/text";
import { countTests } from "./counts/count-tests.js";
import { Counter } from "./counts/counter.js";
import { noStreak, type Streak, Streaks } from "./counts/streaks.js";
import { type Coup, type EntryPlace, isSameHand, mayShareCoup, Overlaps } from "./coups.js";
import { ALL, concludeTests, type PendingTest } from "./family.js";
import { Groups } from "./groups.js";
import { kindOf } from "./kinds.js";
import type { FairnessOptions, FairnessReport, Place, Scope } from "./report.js";
import { packOrderTest } from "./sequences/pack-order.js";
import { repeatedCardsTest, repeatedResultsTest } from "./sequences/repeat-tests.js";
import { Sequence, Trail } from "./sequences/trail.js";
import { type Accounts, Books } from "./stakes/books.js";
import { Pricing } from "./stakes/pricing.js";
import { returnTests, type ScopedAccount } from "./stakes/return-tests.js";
import { untestedIn } from "./untested.js";

/** Every card is kept, to be searched for repeats. */
export const MOST_COUPS = 5_000_000;

/** All coups, or one table's or dealer's. */
interface Part {
  readonly scope: Scope;
  readonly counter: Counter;
  readonly accounts: Accounts;
}

/** One table in one file. */
interface Feed {
  readonly cards: Trail;
  readonly results: Trail;
  readonly streak: Streak;
  /** The newest coup, held back in case the next row is of the same hand. */
  held?: Coup & { readonly isDoubtful: boolean };
  /** It gives tens and court cards by value alone. */
  lacksRanks?: boolean;
}

const partFor = (scope: Scope): Part => ({ scope, counter: new Counter(), accounts: new Map() });

/** Takes coups in their files' order, and tests them all together. */
export class FairnessTrial {
  readonly #level: number;
  readonly #isEndless: boolean;
  readonly #pricings = new Map<Ruleset | string, Pricing>();
  readonly #feeds: Feed[] = [];
  /** The feeds of the file in hand, by table. */
  readonly #open = new Map<string | undefined, Feed>();
  #file: string | undefined;
  readonly #whole = partFor(ALL);
  readonly #parts = { table: new Groups<Part>(), dealer: new Groups<Part>() };
  readonly #streaks = new Streaks();
  readonly #books: Books;
  readonly #overlaps = new Overlaps();
  readonly #counts = { coups: 0, cardless: 0, resultless: 0, doubtful: 0, seenBefore: 0, joined: 0 };

  constructor({ level = 0.01, endless = false, players = [] }: FairnessOptions = {}) {
    if (!(level > 0 && level < 1)) throw new InputError("bad-level", message("trial.badLevel"));
    this.#level = level;
    this.#isEndless = endless;
    this.#books = new Books(players);
  }

  add(record: HandRecord, ruleset: Ruleset, { file, coup, line, isVoid = false, isWhole }: EntryPlace): void {
    if (this.#overlaps.has(record, file)) return void this.#counts.seenBefore++;
    const place = { file, table: record.table, shoe: record.shoe, coup, line };
    if (file !== this.#file) this.#endFile();
    this.#file = file;
    const feed = this.#feedAt(place);
    const { held } = feed;
    if (held && !isWhole && isSameHand(held.record, record)) {
      this.#counts.joined++;
      feed.held = {
        ...held,
        record: { ...held.record, bets: [...(held.record.bets ?? []), ...(record.bets ?? [])] },
      };
      return;
    }
    if (++this.#counts.coups > MOST_COUPS)
      throw new InputError("too-large", message("trial.tooManyCoups", { most: MOST_COUPS }));
    this.#enter(feed);
    feed.held = {
      record,
      pricing: this.#pricingOf(ruleset),
      place,
      isVoid,
      isDoubtful: mayShareCoup(held?.record, record),
    };
  }

  #feedAt(place: Place): Feed {
    let feed = this.#open.get(place.table);
    if (!feed) {
      feed = { cards: new Trail(place), results: new Trail(place), streak: noStreak() };
      this.#open.set(place.table, feed);
      this.#feeds.push(feed);
    }
    return feed;
  }

  #endFile(): void {
    for (const feed of this.#open.values()) this.#enter(feed);
    this.#open.clear();
  }

  // Each log brings its own copy of the same rules.
  #pricingOf(ruleset: Ruleset): Pricing {
    let pricing = this.#pricings.get(ruleset);
    if (!pricing) {
      const text = JSON.stringify(ruleset);
      pricing = this.#pricings.get(text) ?? new Pricing(ruleset, this.#isEndless);
      this.#pricings.set(text, pricing).set(ruleset, pricing);
    }
    return pricing;
  }

  #partsOf(record: HandRecord): Part[] {
    const parts = [this.#whole];
    for (const of of ["table", "dealer"] as const) {
      const name = record[of];
      const part = name === undefined ? undefined : this.#parts[of].of(name, () => partFor({ of, name }));
      if (part) parts.push(part);
    }
    return parts;
  }

  #enter(feed: Feed): void {
    const { held } = feed;
    if (!held) return;
    feed.held = undefined;
    const { record, place, isDoubtful } = held;
    const { chances } = held.pricing;
    const parts = isDoubtful ? [] : this.#partsOf(record);
    const detail = record.cardless ? this.#enterTotals(held, parts) : this.#enterCards(held, feed, parts);
    const winner = held.isVoid ? null : calledWinner(record);
    if (!winner) return void this.#counts.resultless++;
    if (record.bets?.length)
      this.#books.add(
        held,
        detail,
        parts.map(({ accounts }) => accounts),
      );
    if (isDoubtful) return void this.#counts.doubtful++;
    for (const { counter } of parts) counter.addWinner(winner, feed.streak, chances);
    this.#streaks.add(feed.streak, winner, place, chances);
    if (!record.cardless) return;
    feed.results.symbols.push(WINNERS.indexOf(winner));
    feed.results.close(place, record.at);
  }

  #enterTotals({ record, pricing }: Coup, parts: readonly Part[]): Detail {
    this.#counts.cardless++;
    if (!SIDES.every((hand) => POINT_VALUES.includes(record[`${hand}Total`] as number))) return "winner";
    for (const hand of SIDES)
      for (const { counter } of parts)
        counter.addTotal(hand, record[`${hand}Total`] as number, pricing.chances);
    return "totals";
  }

  #enterCards({ record, place }: Coup, feed: Feed, parts: readonly Part[]): Detail {
    let hasSuits = true;
    for (const { card } of inDealOrder(record)) {
      const kind = kindOf(card);
      feed.cards.symbols.push(kind);
      for (const { counter } of parts) counter.addCard(kind);
      hasSuits &&= suitOf(card) !== undefined;
      feed.lacksRanks ||= card === "0?";
    }
    feed.cards.close(place, record.at);
    return hasSuits ? "suits" : feed.lacksRanks ? "values" : "ranks";
  }

  #sequenceTests(): PendingTest[] {
    const feeds = this.#feeds;
    const pricings = [...new Set(this.#pricings.values())];
    const decks = Math.min(...pricings.map(({ ruleset }) => ruleset.decks));
    const cards = new Sequence(feeds.map((feed) => feed.cards));
    const results = new Sequence(feeds.map((feed) => feed.results));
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
    ];
  }

  report(): FairnessReport {
    this.#endFile();
    // A sole table, dealer or bettor is the whole, and testing it twice would only thin the level.
    const several = <Item>(items: Item[]) => (items.length > 1 ? items : []);
    const parts = Object.values(this.#parts).flatMap(({ all }) => several(all));
    const bettors = this.#books.accounts;
    const accounts = [this.#whole, ...parts].flatMap(({ scope, accounts }) =>
      Array.from(accounts.values(), (account): ScopedAccount => [scope, account]),
    );
    const pending = [
      ...this.#sequenceTests(),
      ...countTests(
        this.#whole.counter,
        parts.map(({ scope, counter }) => [scope, counter]),
      ),
      ...this.#streaks.test(),
      ...returnTests([...accounts, ...(this.#counts.doubtful ? bettors : several(bettors))]),
    ];
    const tests = concludeTests(pending, this.#level);
    const groups = { ...this.#parts, bettor: this.#books.punters };
    return {
      coups: this.#counts.coups,
      level: this.#level,
      flagged: tests.some(({ flagged }) => flagged),
      tests,
      untested: untestedIn(tests, groups, { ...this.#counts, betsLeftOut: this.#books.leftOut }),
      streakLengths: this.#streaks.lengths(),
      luck: this.#books.luck(),
      bettors: bettors.length,
    };
  }
}
