import { quote } from "../base/input-error.js";
import type { HandRecord } from "../dispute/record.js";
import { SIDE_NAMES, SIDES, WINNERS, type Winner } from "../rules/hand.js";
import type { Ruleset } from "../rules/ruleset.js";
import { readFlag, readLabel, readTotal, readWinner } from "./calls.js";
import { countCards, readCell } from "./cards.js";
import { type Entry, type Fields, firstValue, isBlank } from "./entry.js";
import type { Layout } from "./layout.js";
import { BetReader, type Payment } from "./read-bets.js";
import { readHands, type Totals } from "./read-hands.js";
import { readTime } from "./times.js";

/** What one entry holds: a hand, bets, both or neither. */
export interface ReadRow {
  readonly entry: Entry;
  readonly record?: HandRecord;
  readonly round?: string;
  readonly game?: string;
  readonly payments: readonly Payment[];
  readonly faults: readonly string[];
  /** Why it does not matter, when it holds nothing. */
  readonly passed?: string;
  /** Keys of `CAVEATS`. */
  readonly caveats: readonly ("zero" | "time" | "winner")[];
}

const FOOTER = /^\s*((grand |sub-?)?totals?|sum|summe|average|end of|合计|合計|总计|總計)(?![\p{L}\d])/iu;
const NOT_DEALT = /^\s*(void(ed)?|cancell?ed|aborted|misdeal|no game|shuffle|new shoe)\s*$/i;

export class RowReader {
  readonly #mapping: Layout["mapping"];
  readonly #ruleset: Ruleset;
  readonly #bets: BetReader;

  constructor({ mapping }: Layout, ruleset: Ruleset) {
    this.#mapping = mapping;
    this.#ruleset = ruleset;
    this.#bets = new BetReader(mapping, ruleset);
  }

  #value(fields: Fields, field: string): unknown {
    return firstValue(fields, this.#mapping.columns[field]);
  }

  #totals(fields: Fields, faults: string[]): Totals {
    const totals: Totals = {};
    for (const side of SIDES) {
      const value = this.#value(fields, side === "player" ? "player-total" : "banker-total");
      totals[side] = value === undefined ? undefined : readTotal(value);
      if (value !== undefined && totals[side] === undefined)
        faults.push(`${SIDE_NAMES[side]}'s total ${quote(value)} is not a whole number`);
    }
    return totals;
  }

  #winner(fields: Fields, faults: string[]): Winner | undefined {
    const { columns, words } = this.#mapping;
    if (columns["winner.player"]?.length) {
      const marked = WINNERS.filter((winner) => readFlag(this.#value(fields, `winner.${winner}`)));
      const isTie = !columns["winner.tie"]?.length && this.#value(fields, "winner.player") !== undefined;
      if (marked.length > 1) faults.push("it marks more than one winner");
      return marked.length === 1 ? marked[0] : marked.length === 0 && isTie ? "tie" : undefined;
    }
    const value = this.#value(fields, "winner");
    const winner = value === undefined ? undefined : readWinner(value, words);
    if (value !== undefined && !winner)
      faults.push(`the winner ${quote(value)} is not Player, Banker or a tie`);
    return winner;
  }

  /** Why a row with no hand in it does not matter, if it does not. */
  #excuse({ fields }: Entry, isCardless: boolean): string | undefined {
    const filled = [...fields.values()].filter((value) => !isBlank(value));
    if (filled.some((value) => countCards(readCell(value)) > 1)) return undefined;
    if (typeof filled[0] === "string" && FOOTER.test(filled[0])) return "a row of totals";
    if (isCardless && filled.some((value) => typeof value === "string" && NOT_DEALT.test(value)))
      return "marked as not dealt";
    const isNote =
      filled.length === 1 &&
      typeof filled[0] === "string" &&
      /\p{L}{3}.*\s|^#|\p{Script=Han}/u.test(filled[0].trim().slice(0, 200));
    return isNote || filled.length === 0 ? "a title or a note" : undefined;
  }

  read(entry: Entry): ReadRow {
    const { fields, line } = entry;
    const { columns, dates } = this.#mapping;
    const label = (field: string) => readLabel(this.#value(fields, field));
    const faults: string[] = [];
    const [given, winner, round] = [
      this.#totals(fields, faults),
      this.#winner(fields, faults),
      label("round"),
    ];
    const read = readHands(fields, this.#mapping, given, this.#ruleset);
    if (typeof read !== "object") {
      const nothing = { entry, round, payments: [], faults: [], caveats: [] };
      const isCalled =
        winner !== undefined && (entry.mayBeHand || round !== undefined || given.player !== undefined);
      const passed = this.#excuse(entry, read === undefined);
      if (passed && entry.mayBeHand) return { ...nothing, passed };
      if (read !== undefined && (entry.mayBeHand || isCalled)) return { ...nothing, faults: [read] };
      const betFaults: string[] = [];
      const payments = this.#bets.read(entry, betFaults);
      if (payments.length || (betFaults.length && round !== undefined && !entry.mayBeHand))
        return { ...nothing, payments, faults: betFaults };
      return entry.mayBeHand || isCalled
        ? { ...nothing, faults: ["it has no cards"] }
        : { ...nothing, passed: "not a hand" };
    }
    const times = (columns.time ?? []).map((column) => fields.get(column)).filter((value) => !isBlank(value));
    const at = times.length ? readTime(times, dates) : undefined;
    const record: HandRecord = {
      player: read.hands.player,
      banker: read.hands.banker,
      playerTotal: read.totals.player,
      bankerTotal: read.totals.banker,
      winner,
      line,
      table: label("table"),
      dealer: label("dealer"),
      shoe: label("shoe"),
      round,
      at,
    };
    const caveats: ReadRow["caveats"][number][] = [];
    if (read.hasDoubtfulZero) caveats.push("zero");
    if (times.length && !at) caveats.push("time");
    if (!winner && columns.winner?.length) caveats.push("winner");
    return {
      entry,
      record,
      round,
      game: label("game"),
      payments: this.#bets.read(entry, faults),
      faults,
      caveats,
    };
  }
}
