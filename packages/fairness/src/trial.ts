import type { HandRecord, Ruleset } from "@baccarat/engine";
import { InputError, message } from "@baccarat/text";
import { type Coup, type EntryPlace, isSameHand, mayShareCoup } from "./coups.js";
import { concludeTests } from "./family.js";
import { type Feed, Observations } from "./observations.js";
import { Overlaps } from "./overlaps.js";
import type { FairnessOptions, FairnessReport } from "./report.js";
import { Pricing } from "./stakes/pricing.js";
import { untestedIn } from "./untested.js";

/** Every card is kept, to be searched for repeats. */
const MOST_COUPS = 5_000_000;

/** Takes coups in their files' order, and tests them all together. */
export class FairnessTrial {
  readonly #level: number;
  readonly #isEndless: boolean;
  readonly #seen: Observations;
  readonly #pricings = {
    shoe: new Map<Ruleset | string, Pricing>(),
    endless: new Map<Ruleset | string, Pricing>(),
  };
  /** By table in the file in hand: its newest coup, held back in case the next row is of the same hand. */
  readonly #held = new Map<string | undefined, { coup: Coup; readonly feed: Feed }>();
  #file: string | undefined;
  /** The file in hand has had several bets under one round, so its rounds are not each bet's own id. */
  #sharesRounds = false;
  readonly #overlaps = new Overlaps();
  readonly #counts = { coups: 0, seenBefore: 0, joined: 0 };

  constructor({ level = 0.01, endless = false, players = [] }: FairnessOptions = {}) {
    if (!(level > 0 && level < 1)) throw new InputError("bad-level", message("trial.badLevel"));
    this.#level = level;
    this.#isEndless = endless;
    this.#seen = new Observations(players);
  }

  add(given: HandRecord, ruleset: Ruleset, { file, coup, line, isVoid = false, isWhole }: EntryPlace): void {
    if (file !== this.#file) this.#endFile();
    this.#file = file;
    const newBets = this.#overlaps.newBetsIfSeen(given, file);
    const held = this.#held.get(given.table);
    const before = held?.coup.record;
    const isJoined = before && !isWhole && !held.coup.isSeen && isSameHand(before, given);
    this.#sharesRounds ||= given.round !== undefined && (!!isJoined || (given.bets?.length ?? 0) > 1);
    if (isJoined) {
      this.#counts.joined++;
      held.coup = {
        ...held.coup,
        record: { ...before, bets: [...(before.bets ?? []), ...(given.bets ?? [])] },
      };
      return;
    }
    if (newBets) this.#counts.seenBefore++;
    else if (++this.#counts.coups > MOST_COUPS)
      throw new InputError("too-large", message("trial.tooManyCoups", { most: MOST_COUPS }));
    const record = newBets ? { ...given, bets: newBets } : given;
    const place = { file, table: record.table, shoe: record.shoe, coup, line };
    const isDoubtful = !isWhole && mayShareCoup(before, record, this.#sharesRounds);
    const next = {
      record,
      pricing: this.#pricingOf(ruleset, this.#isEndless || !!record.seeds),
      place,
      isVoid,
      isDoubtful,
      isSeen: newBets !== undefined,
    };
    if (held) {
      this.#seen.add(held.coup, held.feed);
      held.coup = next;
    } else this.#held.set(record.table, { coup: next, feed: this.#seen.openFeed(place) });
  }

  #endFile(): void {
    for (const { coup, feed } of this.#held.values()) this.#seen.add(coup, feed);
    this.#held.clear();
    this.#sharesRounds = false;
  }

  // Each log brings its own copy of the same rules.
  #pricingOf(ruleset: Ruleset, isEndless: boolean): Pricing {
    const pricings = this.#pricings[isEndless ? "endless" : "shoe"];
    let pricing = pricings.get(ruleset);
    if (!pricing) {
      const text = JSON.stringify(ruleset);
      pricing = pricings.get(text) ?? new Pricing(ruleset, isEndless);
      pricings.set(text, pricing).set(ruleset, pricing);
    }
    return pricing;
  }

  report(): FairnessReport {
    this.#endFile();
    const { books, parts, streaks, counts } = this.#seen;
    const pricings = new Set(Object.values(this.#pricings).flatMap((known) => [...known.values()]));
    const tests = concludeTests(this.#seen.tests([...pricings]), this.#level);
    return {
      coups: this.#counts.coups,
      level: this.#level,
      flagged: tests.some(({ flagged }) => flagged),
      tests,
      untested: untestedIn(
        tests,
        { ...parts, bettor: books.punters },
        { ...counts, ...this.#counts, betsLeftOut: books.leftOut },
      ),
      streakLengths: streaks.lengths(),
      luck: books.luck(),
      bettors: books.punters.all.length,
    };
  }
}

/** For a caller whose answer is a yes or a no: a report of no tests must not pass for one with no flags. */
export function requireTests(report: FairnessReport): FairnessReport {
  if (report.tests.length > 0) return report;
  throw new InputError("no-hands", message(report.coups ? "fairness.noTests" : "fairness.noCoups"));
}
