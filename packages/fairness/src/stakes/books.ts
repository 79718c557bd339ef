import { type Detail, isEnoughFor, isLate, payOf, type RecordedBet, settleAsCalled } from "@baccarat/engine";
import type { Coup } from "../coups.js";
import { Groups } from "../groups.js";
import type { Bettor, Luck, Place, Scope } from "../report.js";
import { Account } from "./account.js";
import { Career } from "./career.js";
import type { Wager } from "./pricing.js";
import type { ScopedAccount } from "./return-tests.js";

/** By currency. */
export type Accounts = Map<string | undefined, Account>;

interface Punter {
  readonly bettor: Bettor;
  readonly account: Account;
  readonly career: Career;
}

const MOST_DESCRIBED = 5;

function stake<Key>(wagers: Map<Key, Wager>, key: Key, place: number, amount: number, gain: number): void {
  const wager = wagers.get(key) ?? { stakes: new Map<number, number>(), net: 0 };
  wagers.set(key, wager);
  wager.stakes.set(place, (wager.stakes.get(place) ?? 0) + amount);
  wager.net += amount * gain;
}

/** Enters each coup's bets for their bettors, and in the accounts of whatever else the coup belongs to. */
export class Books {
  readonly punters: Groups<Punter> = new Groups();
  leftOut = 0;
  readonly #wanted: readonly string[];

  constructor(wanted: readonly string[]) {
    this.#wanted = wanted;
  }

  /** A bet counts only if `detail` would have settled it however the coup went, or the choice would bias the sum. */
  add({ record, pricing, place }: Coup, detail: Detail, owners: readonly Accounts[]): void {
    const { ruleset } = pricing;
    const byCurrency = new Map<string | undefined, Wager>();
    const byPunter = new Map<Punter, Wager>();
    for (const bet of record.bets ?? []) {
      const priced = pricing.bets.get(bet.on);
      const stood = bet.stake > 0 && !bet.refunded && !bet.repeated && !isLate(bet, record);
      const due =
        priced && stood && isEnoughFor(detail, priced.needs) && settleAsCalled(record, bet.on, 1, ruleset);
      if (!due || due.result === "void") {
        this.leftOut++;
        continue;
      }
      const gain = due.result === "win" ? (payOf(ruleset, bet.on, due.line) as number) : due.net;
      stake(byCurrency, bet.currency, priced.place, bet.stake, gain);
      const punter = this.#punterOf(bet, place, ruleset.minorDigits);
      if (punter) stake(byPunter, punter, priced.place, bet.stake, gain);
    }
    for (const [currency, wager] of byCurrency) {
      const prospect = pricing.prospectOf(wager);
      for (const accounts of owners) {
        if (!accounts.has(currency)) accounts.set(currency, new Account(currency, ruleset.minorDigits));
        accounts.get(currency)?.add(wager.net, prospect);
      }
    }
    for (const [{ account, career }, wager] of byPunter) {
      const prospect = pricing.prospectOf(wager);
      account.add(wager.net, prospect);
      career.add(wager, prospect, pricing, place);
    }
  }

  #punterOf(
    { player, seat, currency }: RecordedBet,
    { table, file }: Place,
    minorDigits: number,
  ): Punter | undefined {
    const key = `${currency}\n${player === undefined ? `${seat}\n${table}\n${file}` : `\n${player}`}`;
    const make = () => ({
      bettor: player === undefined ? { seat, table, file } : { player, seat },
      account: new Account(currency, minorDigits),
      career: new Career(),
    });
    return this.punters.of(key, make, player !== undefined && this.#wanted.includes(player));
  }

  get accounts(): ScopedAccount[] {
    return this.punters.all.map(({ bettor, account }): [Scope, Account] => [
      { of: "bettor", ...bettor },
      account,
    ]);
  }

  luck(): Luck[] {
    const { all } = this.punters;
    const chosen = this.#wanted.length
      ? all.filter(({ bettor: { player } }) => player !== undefined && this.#wanted.includes(player))
      : all.sort((one, other) => other.career.deviations - one.career.deviations).slice(0, MOST_DESCRIBED);
    return chosen.map(({ bettor, account, career }) => career.luck(bettor, account));
  }
}
