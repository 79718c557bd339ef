import {
  type Claim,
  type CommissionAccount,
  type Judgement,
  type UncheckedReason,
  whyUnchecked,
} from "@baccarat/engine";
import { isMessage, type Message, message, quote } from "@baccarat/text";
import { columnsOfKind, type Mapping } from "../layout/mapping.js";
import { listNames } from "../layout/questions.js";
import { Accounts, type ColumnAccount } from "./accounts.js";
import { amountsOf, type Payment, sumOf, type Wager } from "./payment.js";
import type { Units } from "./payouts.js";
import { see, unseen, withLines } from "./seen.js";
import { TotalRows } from "./total-rows.js";
import { BESIDE_SUMS, showMoney, Unjudged, type UnjudgedPart } from "./unjudged.js";

/** What became of a file's money. */
export interface MoneyReading {
  readonly accounts: readonly ColumnAccount[];
  readonly unchecked: readonly UnjudgedPart[];
  readonly notes: readonly Message[];
  readonly left: { readonly rows: number; readonly amounts: number };
}

const JACKPOT = /jackpot|progressive|累积|累積|彩金/i;
const SUMS_SHOWN = 5;

/** Keeps track of which of a file's amounts were judged, and why the others were not. */
export class Books {
  readonly accounts: Accounts = new Accounts();
  readonly totals: TotalRows = new TotalRows(this.accounts);
  readonly unjudged: Unjudged = new Unjudged();
  readonly #seen = { disagrees: unseen(), totalled: unseen(), fromBalance: unseen() };

  note(what: "disagrees" | "totalled" | "fromBalance", line: number): void {
    see(this.#seen[what], line);
  }

  /** A payment that a later row tells again is judged there. */
  restated(payment: Payment): void {
    for (const amount of amountsOf(payment)) this.accounts.judged(amount);
  }

  /** Enters what the engine made of a coup's payments. Its claims are in the order of their bets. */
  judged(payments: readonly Payment[], judgement: Judgement, { counted }: Units): void {
    const { claims } = judgement;
    let start = 0;
    for (const payment of payments) {
      const { wagers } = payment;
      let isAnyJudged = false;
      for (let place = 0; place < wagers.length; place++)
        isAnyJudged ||= claims[start + place]?.difference !== null;
      // A total is judged with any of its bets, or else goes with the first of them.
      if (isAnyJudged) this.#judgePayouts(payment);
      for (let place = 0; place < wagers.length; place++) {
        const wager = wagers[place] as Wager;
        const why = whyUnchecked(claims[start + place] as Claim, judgement, counted);
        if (why) this.#leave(why, wager, payment, !isAnyJudged && place === 0);
        else this.accounts.judged(wager.stake);
      }
      start += wagers.length;
    }
  }

  #judgePayouts({ payouts, second, commission }: Payment): void {
    for (const payout of payouts) this.accounts.judged(payout);
    this.accounts.judged(second);
    this.accounts.judged(commission);
  }

  #leave(why: UncheckedReason, { bet, stake }: Wager, payment: Payment, withPayouts: boolean): void {
    const { payouts, second, commission, line, paid, doubt } = payment;
    const amounts =
      withPayouts && (paid !== undefined || second || commission)
        ? [stake, ...payouts, second, commission]
        : [stake];
    if (why === "unknown-bet")
      this.unjudged.add(JACKPOT.test(bet.name ?? "") ? "jackpot" : why, line, amounts, 1, bet.name);
    else if (why !== "no-payout" || (paid === undefined && !second)) this.unjudged.add(why, line, amounts);
    else this.unjudged.add(doubt ?? "lossOrPush", line, amounts);
  }

  commission({ unchecked: value, currency, line = 0 }: CommissionAccount): void {
    if (value > 0) this.unjudged.add("stillMarked", line, [{ column: "", currency, value }]);
  }

  reading({ columns }: Mapping, { given, extraPlaces }: Units): MoneyReading {
    const unit = 10 ** extraPlaces;
    const accounts = this.accounts.list(unit);
    const { first, count } = this.totals.wrong;
    const sums = first.slice(0, SUMS_SHOWN).map(({ line, amount: { column, value, currency }, sum }) =>
      message("record.money.wrongSum", {
        line,
        column: quote(column),
        said: showMoney(value / unit, currency, given),
        sum: showMoney(sum / unit, currency, given),
      }),
    );
    const wrongSums: UnjudgedPart = {
      what: "sums",
      count,
      lines: first.slice(0, SUMS_SHOWN).map(({ line }) => line),
      money: first
        .slice(0, SUMS_SHOWN)
        .map(({ amount: { column, currency, value } }) => ({ column, currency, amount: value / unit })),
      message: message("record.unchecked.totalRows", { count, sums, more: count - sums.length }),
    };
    const { disagrees, totalled, fromBalance } = this.#seen;
    const [seconds, balances] = [
      listNames(columnsOfKind(columns, "second-payout")),
      listNames(columns.balance ?? []),
    ];
    const notes = [
      extraPlaces && message("record.note.finerUnit", { places: given.minorDigits + extraPlaces }),
      totalled.count && message("record.note.totalPayouts", { count: totalled.count }),
      columns.sign?.length && message("record.note.sign", { columns: listNames(columns.sign) }),
      disagrees.count &&
        message("record.note.payoutsDisagree", { ...withLines(disagrees), columns: seconds }),
      columns.balance?.length &&
        message("record.note.balance", { columns: balances, count: fromBalance.count }),
      this.totals.compared > 0 &&
        count === 0 &&
        message("record.note.totalsAgree", { count: this.totals.compared }),
    ].filter(isMessage);
    const besides = count + this.unjudged.count(...BESIDE_SUMS);
    return {
      accounts,
      unchecked: [...this.unjudged.parts(accounts, given, unit), ...(count ? [wrongSums] : [])],
      notes,
      left: {
        rows: this.unjudged.count("voidRounds", "unfinished", "strayMoney"),
        amounts: sumOf(accounts, ({ unjudgedCells }) => unjudgedCells) + besides,
      },
    };
  }
}
