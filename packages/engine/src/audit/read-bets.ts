import { quote } from "../base/input-error.js";
import { LIMITS } from "../base/limits.js";
import type { RecordedBet } from "../dispute/record.js";
import type { BetName } from "../rules/bets.js";
import type { Currency } from "../rules/money.js";
import { readAmount } from "./amounts.js";
import { readBetName, readLabel, readTotal } from "./calls.js";
import { type Entry, type Fields, firstValue } from "./entry.js";
import { betOfTag, tagsOf } from "./find-bets.js";
import { ambiguous, type Mapping } from "./mapping.js";

/** One amount as the file has it, and the bets that it settles: usually one, but it may be a row's total. */
export interface Payment {
  readonly line: number;
  readonly bets: readonly RecordedBet[];
  readonly paid?: number;
  readonly commission?: number;
}

interface Slot {
  readonly fixed?: BetName;
  readonly bet?: readonly string[];
  readonly stake?: readonly string[];
  readonly payout?: readonly string[];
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
    }));
  }

  /** Minor units, which may have a fraction. NaN when the value is not an amount. */
  #amount(value: unknown, line: number): number | undefined {
    if (value === undefined) return undefined;
    const amount = readAmount(value, this.#mapping.decimal);
    if (amount === "ambiguous")
      throw ambiguous(
        `On line ${line}, the mark in ${quote(value)} could be a decimal mark or a thousands separator. Say which mark is the decimal one: --decimal point or --decimal comma.`,
      );
    const minor = (amount ?? Number.NaN) * this.#scale;
    // Floating point leaves dust on sums that are exact.
    return Math.abs(minor - Math.round(minor)) < 1e-3 ? Math.round(minor) + 0 : minor;
  }

  #seatOf(row: Fields, around: Fields): Pick<RecordedBet, "seat" | "player"> {
    const { columns } = this.#mapping;
    const label = (field: string) =>
      readLabel(firstValue(row, columns[field]) ?? firstValue(around, columns[field]));
    const [mark, player] = [label("seat"), label("bettor")];
    const seat = mark === undefined ? 1 : (readTotal(mark) ?? 0);
    // A log has seats 1 to 14, so any other keeps its mark as a name.
    return seat >= 1 && seat <= LIMITS.seats
      ? { seat, player }
      : { seat: 1, player: player ?? `Seat ${mark}` };
  }

  read({ fields, parts, line }: Entry, faults: string[]): Payment[] {
    if (this.#slots.length === 0) return [];
    const payments: Payment[] = [];
    const unpaid: RecordedBet[] = [];
    const faultsBefore = faults.length;
    let total: number | undefined;
    let isExact = true;
    for (const row of [fields, ...parts]) {
      for (const slot of this.#slots) {
        const [named, staked, written] = [
          firstValue(row, slot.bet),
          firstValue(row, slot.stake),
          firstValue(row, slot.payout),
        ];
        const stake = this.#amount(staked, line);
        let paid = this.#amount(written, line);
        if (paid !== undefined && !(Math.abs(paid) <= LIMITS.stake * LIMITS.pays)) {
          faults.push(`the payout ${quote(written)} is not an amount within the limits`);
          paid = undefined;
        }
        if (paid !== undefined && this.#isTotal) [total, paid] = [(total ?? 0) + paid, undefined];
        const isNone = named === undefined || NO_BET.test(String(named));
        if (stake === 0 || (stake === undefined && isNone)) {
          if (paid && slot.fixed)
            faults.push(`${quote(written)} is paid on ${slot.fixed}, which has no stake`);
          else if (paid !== undefined && !slot.fixed) total = (total ?? 0) + paid;
          continue;
        }
        const on = slot.fixed ?? readBetName(named, this.#mapping.words);
        if (!on) {
          if (named === undefined) faults.push(`the stake ${quote(staked)} is on no bet`);
          else if (!isNone || paid)
            faults.push(`${quote(named)} is not a known bet (--word TEXT=BET names one)`);
        } else if (stake === undefined || !(stake >= 1 && stake <= LIMITS.stake)) {
          faults.push(`the stake ${quote(staked ?? "")} is not an amount within the limits`);
        } else {
          const bet = { ...this.#seatOf(row, fields), on, stake: Math.round(stake) };
          const commission = this.#amount(firstValue(row, this.#mapping.columns.commission), line);
          // A stake finer than the minor unit has no exact payout.
          isExact &&= bet.stake === stake;
          if (paid === undefined) unpaid.push(bet);
          else payments.push({ line, bets: [bet], paid: bet.stake === stake ? paid : undefined, commission });
        }
      }
    }
    const isSound = faults.length === faultsBefore;
    if (unpaid.length) payments.push({ line, bets: unpaid, paid: isSound && isExact ? total : undefined });
    else if (total && isSound && payments.length === 0) faults.push("it has a payout but no bet");
    return payments;
  }
}
