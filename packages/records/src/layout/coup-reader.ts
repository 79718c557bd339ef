import { type DrawingRules, type Hands, type Side, WINNERS, type Winner } from "@baccarat/engine";
import { isMessage, type Message, message, quote, readCalledWinner } from "@baccarat/text";
import { readBothTotals, readWinnersTotal } from "../cells/both-totals.js";
import { codeOf, readBetResult, readFlag, readTotal, readWinner } from "../cells/calls.js";
import { isInProgress } from "../cells/progress.js";
import { isVoid } from "../cells/statuses.js";
import { type Fields, firstValue, isBlank, remembering } from "../cells/values.js";
import { type CoupMapping, HandReader } from "./hand-reader.js";
import { hasCards, TOTALS_FIELDS } from "./mapping.js";
import type { Totals } from "./share-out.js";

/** What one entry says about a coup. With neither `hands` nor `fault`, it holds none. */
export interface CoupCells {
  readonly hands?: Hands;
  /** Why its cards cannot be read. */
  readonly fault?: Message;
  /** The cards so far, where `fault` is only that one hand has none. */
  readonly begun?: Hands;
  readonly playerTotal?: number;
  readonly bankerTotal?: number;
  readonly winner?: Winner;
  /** It is marked void in place of a winner. */
  readonly isVoid: boolean;
  readonly hasDoubtfulZero: boolean;
}

const NO_CARDS: Hands = { player: [], banker: [] };
const UNREADABLE = Symbol("unreadable");

/** Reads the first of some columns that holds something. A column repeats itself, so each text is read once. */
function cellReader<Meaning>(
  columns: readonly string[] = [],
  read: (value: unknown) => Meaning | undefined,
): (fields: Fields) => Meaning | typeof UNREADABLE | undefined {
  const meaningOf = (value: unknown) => (isBlank(value) ? undefined : (read(value) ?? UNREADABLE));
  const remembered = remembering(meaningOf);
  return (fields) => {
    for (const column of columns) {
      const value = fields.get(column);
      const meaning = typeof value === "string" ? remembered(value) : meaningOf(value);
      if (meaning !== undefined) return meaning;
    }
    return undefined;
  };
}

/** Reads the cards, totals and winner of each entry. */
export class CoupReader {
  readonly #columns: CoupMapping["columns"];
  readonly #words: ReadonlyMap<string, string>;
  readonly #hands: HandReader | undefined;
  readonly #total: Record<Side, ReturnType<typeof cellReader<number>>>;
  readonly #call: ReturnType<typeof cellReader<Winner | "void" | "uncalled">>;
  readonly #winnersTotal: ReturnType<typeof cellReader<number>>;
  readonly #bothTotals: readonly string[] | undefined;
  readonly #totalsField: (typeof TOTALS_FIELDS)[number] | undefined;
  readonly #hasWinnerFlags: boolean;

  constructor(mapping: CoupMapping, rules: DrawingRules) {
    const { columns } = mapping;
    const words = { ...mapping.winners, ...mapping.words };
    this.#columns = columns;
    this.#words = new Map(Object.entries(mapping.words ?? {}));
    this.#hands = hasCards(columns) ? new HandReader(mapping, rules) : undefined;
    this.#total = {
      player: cellReader(columns["player-total"], readTotal),
      banker: cellReader(columns["banker-total"], readTotal),
    };
    this.#winnersTotal = cellReader(columns.winner, readWinnersTotal);
    this.#totalsField = TOTALS_FIELDS.findLast((field) => columns[field]?.length);
    this.#bothTotals = this.#totalsField && columns[this.#totalsField];
    const hasTotals = columns.winner?.some((column) => this.#bothTotals?.includes(column));
    this.#call = cellReader(
      columns.winner,
      (value) =>
        readWinner(value, words) ??
        (isVoid(value)
          ? "void"
          : isInProgress(value) ||
              mapping.winners?.[codeOf(value)] === "none" ||
              (hasTotals && readBothTotals(value)?.areNamed)
            ? "uncalled"
            : undefined),
    );
    this.#hasWinnerFlags = !!columns["winner.player"]?.length;
  }

  #quoted(fields: Fields, field: string): string {
    return quote(firstValue(fields, this.#columns[field]));
  }

  #totalOf(side: Side, fields: Fields, faults: Message[]): number | undefined {
    const total = this.#total[side](fields);
    if (total !== UNREADABLE) return total;
    faults.push(
      message("record.fault.total", {
        side: message(`side.${side}`),
        value: this.#quoted(fields, `${side}-total`),
      }),
    );
    return undefined;
  }

  #addBothTotals(value: unknown, winner: Winner | undefined, totals: Totals, faults: Message[]): void {
    const both = readBothTotals(value);
    if (both) {
      const isBankerFirst =
        this.#totalsField === "totals-winner-first"
          ? winner === "banker"
          : this.#totalsField === "totals-banker-first";
      const isSwapped = isBankerFirst && !both.areNamed;
      totals.player ??= isSwapped ? both.banker : both.player;
      totals.banker ??= isSwapped ? both.player : both.banker;
    } else if (
      value !== undefined &&
      !isVoid(value) &&
      !isInProgress(value) &&
      (!readWinner(value) || /\d/.test(String(value)))
    )
      faults.push(message("record.fault.totals", { value: quote(value) }));
  }

  #flaggedWinner(fields: Fields, faults: Message[]): Winner | undefined {
    const flag = (winner: Winner) => firstValue(fields, this.#columns[`winner.${winner}`]);
    const marked = WINNERS.filter((winner) => readFlag(flag(winner)));
    const isTie = !this.#columns["winner.tie"]?.length && flag("player") !== undefined;
    if (marked.length > 1) faults.push(message("record.fault.severalWinners"));
    return marked.length === 1 ? marked[0] : marked.length === 0 && isTie ? "tie" : undefined;
  }

  /** The winner that the result of a bet on a hand, or on a tie, shows. Any other bet leaves it `unknown`. */
  #impliedWinner(value: unknown, fields: Fields, faults: Message[]): Winner | "unknown" | undefined {
    const result = readBetResult(value);
    if (!result && isInProgress(value)) return undefined;
    if (!result && !isVoid(value)) faults.push(message("record.fault.betResult", { value: quote(value) }));
    const bet = firstValue(fields, this.#columns.bet);
    const own = this.#words.get(codeOf(bet));
    const on = readCalledWinner(own ?? String(bet));
    if (!result || !on || (on === "tie" && result !== "win")) return "unknown";
    return result === "win" ? on : result === "push" ? "tie" : on === "player" ? "banker" : "player";
  }

  /** A total or a winner that cannot be read is added to `faults`. */
  read(fields: Fields, faults: Message[]): CoupCells {
    const before = faults.length;
    const totals: Totals = {
      player: this.#totalOf("player", fields, faults),
      banker: this.#totalOf("banker", fields, faults),
    };
    const betResult = this.#hands ? undefined : firstValue(fields, this.#columns["bet-result"]);
    const call =
      betResult !== undefined
        ? this.#impliedWinner(betResult, fields, faults)
        : this.#hasWinnerFlags
          ? this.#flaggedWinner(fields, faults)
          : this.#call(fields);
    if (call === UNREADABLE)
      faults.push(message("record.fault.winner", { value: this.#quoted(fields, "winner") }));
    const winner = call === "player" || call === "banker" || call === "tie" ? call : undefined;
    if (this.#bothTotals) this.#addBothTotals(firstValue(fields, this.#bothTotals), winner, totals, faults);
    let hands: Hands | undefined;
    let begun: Hands | undefined;
    let fault: Message | undefined;
    let hasDoubtfulZero = false;
    const read = this.#hands?.read(fields, totals, faults);
    if (!this.#hands) {
      if (winner || call === "unknown" || (totals.player !== undefined && totals.banker !== undefined))
        hands = NO_CARDS;
      else
        fault =
          faults[before] ??
          ((totals.player ?? totals.banker) === undefined ? undefined : message("record.fault.oneTotal"));
    } else if (isMessage(read)) fault = read;
    else if (read?.player.length && read.banker.length) {
      hands = read;
      hasDoubtfulZero = read.hasDoubtfulZero;
      const total = winner && this.#winnersTotal(fields);
      if (typeof total === "number") {
        if (winner !== "banker") totals.player ??= total;
        if (winner !== "player") totals.banker ??= total;
      }
    } else if (read) {
      begun = read;
      fault = message("record.fault.noCardsFor", {
        side: message(read.player.length ? "side.banker" : "side.player"),
      });
    }
    const isCalledOff =
      call === "void" || (this.#hasWinnerFlags && isVoid(firstValue(fields, this.#columns.winner)));
    return {
      hands,
      fault,
      begun,
      playerTotal: totals.player,
      bankerTotal: totals.banker,
      winner,
      isVoid: isCalledOff,
      hasDoubtfulZero,
    };
  }
}
