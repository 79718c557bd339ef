import { type HandRecord, type Ruleset, SIDES } from "@baccarat/engine";
import { type Message, message } from "@baccarat/text";
import { readLabel } from "../cells/calls.js";
import { saysInProgress } from "../cells/progress.js";
import { isMarkedVoid } from "../cells/statuses.js";
import { readTime } from "../cells/times.js";
import { type Fields, firstValue, isBlank } from "../cells/values.js";
import { type CoupCells, CoupReader } from "../layout/coup-reader.js";
import { type Entry, NOT_A_HAND } from "../layout/entry.js";
import type { Layout } from "../layout/infer-layout.js";
import { hasCards, tagsOf } from "../layout/mapping.js";
import type { BetReader } from "./bets.js";
import { excuseFor, hasTotalsLabel, isOtherEvent } from "./excuses.js";
import type { Payment } from "./payment.js";
import { OTHER_GAME, roundKey, SeedReader } from "./seed-reader.js";

/** What one entry holds: a hand, bets, both or neither. */
export interface EntryContents {
  readonly entry: Entry;
  readonly record?: HandRecord;
  /** The round was called off, so its record only holds its bets and is not judged. */
  readonly isVoid?: boolean;
  /** Why its record cannot be judged alone: a hand has no cards yet. Other rows of its round may complete it. */
  readonly begun?: Message;
  readonly round?: string;
  /** Where a row of bets alone says that they were placed. */
  readonly table?: string;
  readonly shoe?: string;
  readonly game?: string;
  readonly payments: readonly Payment[];
  readonly faults: readonly Message[];
  /** Why it does not matter, when it holds nothing. */
  readonly passed?: Message;
  /** What was doubtful or missing in it. */
  readonly caveats: readonly ("zero" | "time" | "winner")[];
}

export class EntryReader {
  readonly #mapping: Layout["mapping"];
  readonly #coups: CoupReader;
  readonly #bets: BetReader;
  readonly #seeds: SeedReader | undefined;
  readonly #noCoup: Message;
  readonly #labels: Readonly<
    Record<"round" | "table" | "shoe" | "game" | "dealer" | "time", readonly string[] | undefined>
  >;
  /** Whether a void status with no winner beside it is the whole round's. */
  readonly #isRoundStatus: boolean;

  constructor({ mapping, seeding }: Layout, ruleset: Ruleset, bets: BetReader) {
    this.#mapping = mapping;
    this.#coups = new CoupReader(mapping, ruleset);
    this.#noCoup = message(hasCards(mapping.columns) ? "record.fault.noCards" : "record.fault.noResult");
    const { round, table, shoe, game, dealer, time } = mapping.columns;
    this.#labels = { round, table, shoe, game, dealer, time };
    this.#bets = bets;
    this.#seeds = seeding && new SeedReader(mapping.columns, seeding);
    this.#isRoundStatus = !!mapping.columns.winner?.length || tagsOf(mapping.columns, "stake").length === 0;
  }

  #value(fields: Fields, field: string): unknown {
    return firstValue(fields, this.#mapping.columns[field]);
  }

  /** Whether a row with no hand and no label could be one of totals, if its amounts add up. */
  mayBeTotals({ fields, mayBeHand }: Entry): boolean {
    const isOwned = ["round", "seat", "bettor", "player", "banker"].some(
      (field) => this.#value(fields, field) !== undefined,
    );
    return mayBeHand && !isOwned && !this.#bets.namesBet(fields);
  }

  /** A row that gave no hand: bets for another, something else altogether, or a fault. */
  #withoutHand(
    entry: Entry,
    fault: Message | undefined,
    round: string | undefined,
    isCalled: boolean,
  ): EntryContents {
    const { fields } = entry;
    const nothing = { entry, round, payments: [], faults: [], caveats: [] };
    const hasBoth = SIDES.every((side) => this.#value(fields, side) !== undefined);
    const isHand = entry.mayBeHand || isCalled || hasBoth;
    const passed =
      isHand && !isCalled
        ? excuseFor(
            fields,
            fault === undefined,
            hasTotalsLabel(fields, this.#mapping.columns) && !this.#bets.namesBet(fields),
          )
        : undefined;
    if (passed) return { ...nothing, passed };
    if (fault !== undefined && isHand) return { ...nothing, faults: [fault] };
    const faults: Message[] = [];
    const payments = this.#bets.read(entry, faults);
    if (payments.length || (faults.length && round !== undefined && !isHand))
      return { ...nothing, payments, faults };
    return isCalled || (isHand && !isOtherEvent(fields))
      ? { ...nothing, faults: [this.#noCoup] }
      : { ...nothing, passed: NOT_A_HAND };
  }

  /** A row with too little to judge may be an early state of its round, or a coup that has no result yet. */
  #asBegun(row: EntryContents, coup: CoupCells): EntryContents {
    const { entry, round, table, shoe } = row;
    const begun = coup.begun ? coup.fault : row.faults.find((fault) => fault === this.#noCoup);
    const isEarly = begun !== undefined || (!hasCards(this.#mapping.columns) && !coup.fault);
    const isAwaited = isEarly && entry.mayBeHand && saysInProgress(entry.fields);
    if (!isAwaited && (!begun || round === undefined || row.passed)) return row;
    const { playerTotal, bankerTotal, winner, begun: { player = [], banker = [] } = {} } = coup;
    const record = { player, banker, playerTotal, bankerTotal, winner, line: entry.line, round, table, shoe };
    const faults: Message[] = [];
    return {
      ...row,
      record,
      begun: begun ?? this.#noCoup,
      payments: this.#bets.read(entry, faults),
      faults,
      passed: undefined,
    };
  }

  #label(fields: Fields, columns: readonly string[] | undefined): string | undefined {
    return columns && readLabel(firstValue(fields, columns));
  }

  /** A row of totals may add up the nonces too. A round whose client seed is "sum" is no such row. */
  #isTotalsOfRounds(fields: Fields): boolean {
    const isPlayed = ["player", "deal", "winner", "client-seed"].some(
      (field) => this.#value(fields, field) !== undefined,
    );
    return !isPlayed && hasTotalsLabel(fields, this.#mapping.columns) && !this.#bets.namesBet(fields);
  }

  read(entry: Entry): EntryContents {
    const { fields, line } = entry;
    const { columns, dates } = this.#mapping;
    const labels = this.#labels;
    const faults: Message[] = [];
    if (this.#seeds?.isOtherGame(fields))
      return { entry, payments: [], faults, caveats: [], passed: OTHER_GAME };
    const isRound = this.#seeds && !this.#isTotalsOfRounds(fields);
    const seeds = isRound ? this.#seeds?.read(fields, faults) : undefined;
    if (faults.length) return { entry, payments: [], faults, caveats: [] };
    const coup = this.#coups.read(fields, faults);
    const { winner } = coup;
    const hands = coup.hands ?? (seeds && !coup.fault ? { player: [], banker: [] } : undefined);
    const id = this.#label(fields, labels.round);
    const round = id ?? (seeds && roundKey(seeds));
    const table = this.#label(fields, labels.table);
    const shoe = this.#label(fields, labels.shoe);
    const game = this.#label(fields, labels.game);
    // Beside a winner, a status may be one bet's alone, so the hand is still judged.
    const isCalledOff =
      winner === undefined &&
      (coup.isVoid ||
        ((hands ?? coup.fault) !== undefined && isMarkedVoid(fields, columns.status) && this.#isRoundStatus));
    if (isCalledOff) {
      const record = { player: [], banker: [], line, table, shoe, round: id };
      const payments = this.#bets.read(entry, []);
      return { entry, record, isVoid: true, round, game, payments, faults: [], caveats: [] };
    }
    if (!hands) {
      const isCalled =
        winner !== undefined && (entry.mayBeHand || round !== undefined || coup.playerTotal !== undefined);
      const contents = this.#withoutHand(entry, coup.fault, round, isCalled);
      const placed = { ...contents, table, shoe, game };
      return faults.length ? placed : this.#asBegun(placed, coup);
    }
    const times = labels.time?.map((column) => fields.get(column)).filter((value) => !isBlank(value));
    const at = times?.length ? readTime(times, dates) : undefined;
    const record: HandRecord = {
      player: hands.player,
      banker: hands.banker,
      playerTotal: coup.playerTotal,
      bankerTotal: coup.bankerTotal,
      winner,
      line,
      table,
      dealer: this.#label(fields, labels.dealer),
      shoe,
      round: id,
      seeds,
      at,
      bets: undefined,
      cardless: hands.player.length === 0 || undefined,
    };
    const caveats: EntryContents["caveats"][number][] = [];
    if (coup.hasDoubtfulZero) caveats.push("zero");
    if (times?.length && !at) caveats.push("time");
    if (!winner && columns.winner?.length) caveats.push("winner");
    return {
      entry,
      record,
      round,
      game,
      payments: this.#bets.read(entry, faults),
      faults,
      caveats,
    };
  }
}
