import { type DrawingRules, type Hands, SIDES, WINNERS, type Winner } from "@baccarat/engine";
import { isMessage, type Message, message, quote } from "@baccarat/text";
import { readFlag, readTotal, readWinner } from "../cells/calls.js";
import { isVoid } from "../cells/statuses.js";
import { type Fields, firstValue } from "../cells/values.js";
import type { Layout } from "../layout/infer-layout.js";
import { readHands, type Totals } from "./hands.js";

/** What one entry says about a coup. With neither `hands` nor `fault`, it holds none. */
export interface CoupCells {
  readonly hands?: Hands;
  /** Why its cards cannot be read. */
  readonly fault?: Message;
  readonly playerTotal?: number;
  readonly bankerTotal?: number;
  readonly winner?: Winner;
  /** It is marked void in place of a winner. */
  readonly isVoid: boolean;
  readonly hasDoubtfulZero: boolean;
}

/** Reads the cards, totals and winner of each entry. */
export class CoupReader {
  readonly #mapping: Layout["mapping"];
  readonly #rules: DrawingRules;

  constructor(mapping: Layout["mapping"], rules: DrawingRules) {
    this.#mapping = mapping;
    this.#rules = rules;
  }

  #value(fields: Fields, field: string): unknown {
    return firstValue(fields, this.#mapping.columns[field]);
  }

  #totals(fields: Fields, faults: Message[]): Totals {
    const totals: Totals = {};
    for (const side of SIDES) {
      const value = this.#value(fields, side === "player" ? "player-total" : "banker-total");
      totals[side] = value === undefined ? undefined : readTotal(value);
      if (value !== undefined && totals[side] === undefined)
        faults.push(message("record.fault.total", { side: message(`side.${side}`), value: quote(value) }));
    }
    return totals;
  }

  #winner(fields: Fields, faults: Message[]): Winner | undefined {
    const { columns, words } = this.#mapping;
    if (columns["winner.player"]?.length) {
      const marked = WINNERS.filter((winner) => readFlag(this.#value(fields, `winner.${winner}`)));
      const isTie = !columns["winner.tie"]?.length && this.#value(fields, "winner.player") !== undefined;
      if (marked.length > 1) faults.push(message("record.fault.severalWinners"));
      return marked.length === 1 ? marked[0] : marked.length === 0 && isTie ? "tie" : undefined;
    }
    const value = this.#value(fields, "winner");
    const winner = value === undefined ? undefined : readWinner(value, words);
    if (value !== undefined && !winner && !isVoid(value))
      faults.push(message("record.fault.winner", { value: quote(value) }));
    return winner;
  }

  /** A total or a winner that cannot be read is added to `faults`. */
  read(fields: Fields, faults: Message[]): CoupCells {
    const given = this.#totals(fields, faults);
    const winner = this.#winner(fields, faults);
    const read = readHands(fields, this.#mapping, given, this.#rules);
    const found = isMessage(read) ? undefined : read;
    const totals = found?.totals ?? given;
    return {
      hands: found?.hands,
      fault: isMessage(read) ? read : undefined,
      playerTotal: totals.player,
      bankerTotal: totals.banker,
      winner,
      isVoid: isVoid(this.#value(fields, "winner")),
      hasDoubtfulZero: found?.hasDoubtfulZero ?? false,
    };
  }
}
