import { type BetName, type Currency, LIMITS, type RecordedBet } from "@baccarat/engine";
import { type Message, message, quote } from "@baccarat/text";
import { currencyOf, readAmount } from "../cells/amounts.js";
import { readBetName, readLabel, readTotal } from "../cells/calls.js";
import { isLoss, isMarkedVoid, isPush, isVoid } from "../cells/statuses.js";
import { type Fields, firstValue } from "../cells/values.js";
import type { Entry } from "../layout/entry.js";
import { betOfTag, type Mapping, tagsOf } from "../layout/mapping.js";
import { ambiguous, choiceAnswer, wordAnswer } from "../layout/questions.js";

/** One amount as the file has it, and the bets that it settles: usually one, but it may be a row's total. */
export interface Payment {
  readonly line: number;
  readonly bets: readonly RecordedBet[];
  readonly paid?: number;
  /** The same payout as a second column has it, which may count in another way. */
  readonly second?: number;
  readonly commission?: number;
  readonly currency?: string;
  /** The file has a word in place of the amount: the stake was returned. */
  readonly isPush?: boolean;
  readonly isVoid?: boolean;
}

interface Slot {
  readonly fixed?: BetName;
  readonly bet?: readonly string[];
  readonly stake?: readonly string[];
  readonly payout?: readonly string[];
  readonly second?: readonly string[];
}

const NO_BET = /^\s*(no[ _-]?bet|skip(ped)?|pass|sit[ _-]?out|wait|false|0)\s*$/i;

/** Reads the bets of an entry, in minor units. What cannot be read is added to `faults`. */
export class BetReader {
  readonly #mapping: Mapping;
  readonly #scale: number;
  readonly #slots: readonly Slot[];
  /** With several stakes and one payout, the payout is for them all. */
  readonly #isTotal: boolean;

  constructor(mapping: Mapping, { minorDigits }: Currency) {
    const { columns } = mapping;
    this.#mapping = mapping;
    this.#scale = mapping.amounts === "minor" ? 1 : 10 ** minorDigits;
    const stakes = tagsOf(columns, "stake");
    const payouts = stakes.length ? tagsOf(columns, "payout") : [];
    this.#isTotal = stakes.length > 1 && payouts.every((tag) => tag === "");
    this.#slots = [...new Set([...stakes, ...payouts])].map((tag) => ({
      fixed: betOfTag(tag),
      bet: columns[`bet${tag}`],
      stake: columns[`stake${tag}`],
      payout: columns[`payout${tag}`],
      second: columns[`second-payout${tag}`],
    }));
  }

  /** Minor units, which may have a fraction. NaN when the value is not an amount. */
  #amount(value: unknown, line: number): number | undefined {
    if (value === undefined) return undefined;
    const amount = readAmount(value, this.#mapping.decimal);
    if (amount === "ambiguous")
      throw ambiguous(
        message("record.ask.decimalMark", {
          line,
          value: quote(value),
          point: choiceAnswer("decimal", "point"),
          comma: choiceAnswer("decimal", "comma"),
        }),
      );
    const minor = (amount ?? Number.NaN) * this.#scale;
    // Floating point leaves dust on sums that are exact.
    return Math.abs(minor - Math.round(minor)) < 1e-3 ? Math.round(minor) + 0 : minor;
  }

  #payout(written: unknown, line: number, faults: Message[]): number | undefined {
    if (isVoid(written)) return undefined;
    const paid = isPush(written) ? 0 : this.#amount(written, line);
    if (paid === undefined || Math.abs(paid) <= LIMITS.stake * LIMITS.pays) return paid;
    faults.push(message("record.fault.payout", { value: quote(written) }));
    return undefined;
  }

  #seatOf(row: Fields, around: Fields): Pick<RecordedBet, "seat" | "player"> {
    const { columns } = this.#mapping;
    const label = (field: string) =>
      readLabel(firstValue(row, columns[field]) ?? firstValue(around, columns[field]));
    const [mark, player] = [label("seat"), label("bettor")];
    const seat = mark === undefined ? 1 : (readTotal(mark) ?? 0);
    // A log has seats 1 to 14, so any other keeps its mark as a name, stored alike in every language.
    return seat >= 1 && seat <= LIMITS.seats
      ? { seat, player }
      : { seat: 1, player: player ?? `Seat ${mark}` };
  }

  read({ fields, parts, line }: Entry, faults: Message[]): Payment[] {
    if (this.#slots.length === 0) return [];
    const payments: Payment[] = [];
    const unpaid: RecordedBet[] = [];
    const faultsBefore = faults.length;
    const { columns } = this.#mapping;
    const shared: { -readonly [Key in "second" | "currency" | "isPush"]?: Payment[Key] } = {};
    let total: number | undefined;
    let isExact = true;
    for (const row of [fields, ...parts]) {
      const isCalledOff = isMarkedVoid(row, columns.status) || isMarkedVoid(fields, columns.status);
      for (const slot of this.#slots) {
        const [named, staked, written] = [
          firstValue(row, slot.bet),
          firstValue(row, slot.stake),
          firstValue(row, slot.payout),
        ];
        const stake = this.#amount(staked, line);
        let paid = this.#payout(written, line, faults);
        if (paid && slot.payout === columns.payout && isLoss(firstValue(row, columns.sign)))
          paid = -Math.abs(paid);
        const again = firstValue(row, slot.second);
        const second = isPush(again) ? undefined : this.#payout(again, line, faults);
        if (paid !== undefined && (this.#isTotal || (!slot.stake && !slot.fixed)))
          Object.assign(shared, { second, isPush: isPush(written) });
        if (paid !== undefined && this.#isTotal) [total, paid] = [(total ?? 0) + paid, undefined];
        const isNone = named === undefined || NO_BET.test(String(named));
        if (stake === 0 || (stake === undefined && isNone)) {
          if (paid && slot.fixed)
            faults.push(message("record.fault.paidWithoutStake", { value: quote(written), bet: slot.fixed }));
          else if (paid !== undefined && !slot.fixed) total = (total ?? 0) + paid;
          continue;
        }
        const on = slot.fixed ?? readBetName(named, this.#mapping.words);
        if (!on) {
          if (named === undefined)
            faults.push(message("record.fault.stakeOnNoBet", { value: quote(staked) }));
          else if (!isNone || paid)
            faults.push(message("record.fault.unknownBet", { value: quote(named), answer: wordAnswer() }));
        } else if (stake === undefined || !(stake >= 1 && stake <= LIMITS.stake)) {
          faults.push(message("record.fault.stake", { value: quote(staked ?? "") }));
        } else {
          const bet = { ...this.#seatOf(row, fields), on, stake: Math.round(stake) };
          const commission = this.#amount(firstValue(row, columns.commission), line);
          const currency =
            readLabel(firstValue(row, columns.currency) ?? firstValue(fields, columns.currency)) ??
            currencyOf(staked);
          // A stake finer than the minor unit has no exact payout.
          isExact &&= bet.stake === stake;
          if (isCalledOff || isVoid(written) || (this.#isTotal && isVoid(firstValue(row, columns.payout)))) {
            payments.push({ line, bets: [bet], isVoid: true });
            // A total may or may not count the stake that went back.
            isExact = false;
          } else if (paid === undefined && (second === undefined || this.#isTotal)) {
            unpaid.push(bet);
            shared.currency ??= currency;
          } else if (bet.stake !== stake) payments.push({ line, bets: [bet], currency });
          else
            payments.push({ line, bets: [bet], paid, second, commission, currency, isPush: isPush(written) });
        }
      }
    }
    const isSound = faults.length === faultsBefore;
    if (unpaid.length)
      payments.push({ line, bets: unpaid, ...(isSound && isExact && { ...shared, paid: total }) });
    else if (total && isSound && payments.length === 0) faults.push(message("record.fault.payoutOnNoBet"));
    return payments;
  }
}
