import {
  apply,
  type Bead,
  type Bet,
  beadOf,
  betOf,
  type Command,
  cellOf,
  emptyDraft,
  type LogEvent,
  type Seat,
  type TableState,
} from "@baccarat/engine";
import { describeEvent, english } from "@baccarat/text";
import { addMoney } from "./game.js";

/** An event, and the words for it at the moment that it happened. */
export interface Told {
  readonly event: LogEvent;
  readonly text: string;
}

export function isReason({ type }: LogEvent): boolean {
  return type === "natural.checked" || type === "draw.decided";
}

/** The steps of a deal that are worth a pause before them. */
export function isBeat(event: LogEvent, showsReasons: boolean): boolean {
  return event.type === "card.dealt" || event.type === "coup.decided" || (showsReasons && isReason(event));
}

/**
 * What someone who has watched the table knows. A table deals a whole coup at once; whatever is drawn from
 * an onlooker, who hears the events one by one, cannot give away a card that has not been shown yet.
 */
export class TableProjection {
  readonly #draft = emptyDraft();
  /** The latest coup's bets, of those who still sit where they made them. */
  #lastBets: readonly Bet[] = [];
  /** The seat that is about to be left only to be taken again with more money. */
  #toppingUp: number | undefined;
  #isDealing = false;
  /** Changed in place by each event. */
  readonly state: TableState = this.#draft;
  /** The results of the shoe that dealt the latest coup, which stay up until the next shoe deals. */
  beads: readonly Bead[] = [];
  beadsShoe = 0;
  /** The latest coup, as far as it has been shown. */
  coup: Told[] = [];

  hear(event: LogEvent): Told {
    const { state } = this;
    apply(this.#draft, event);
    const told = { event, text: describeEvent(english, event, state.ruleset, state.hands) };
    if (event.type === "coup.started") this.#start(event.shoe);
    if (event.type === "seat.left") this.#leave(event.seat);
    if (event.type === "chain.linked") this.#isDealing = false;
    if (event.type === "coup.decided")
      this.beads = this.beads.concat(beadOf({ ...state.hands, ...event }) ?? []);
    if (event.type === "coup.voided") this.beads = this.beads.filter(({ coup }) => coup !== event.coup);
    if (this.#isDealing) this.coup.push(told);
    return told;
  }

  #start(shoe: number): void {
    if (shoe !== this.beadsShoe) [this.beads, this.beadsShoe] = [[], shoe];
    [this.coup, this.#isDealing] = [[], true];
    this.#lastBets = this.state.bets.map((bet) => ({ ...bet }));
  }

  #leave(seat: number): void {
    if (seat !== this.#toppingUp) this.#lastBets = this.#lastBets.filter((bet) => bet.seat !== seat);
    this.#toppingUp = undefined;
  }

  /** The commands that give a seat more money. Its occupant is no newcomer afterwards, and can repeat bets. */
  topUp(occupant: Seat, amount: number): Command[] {
    const commands = addMoney(this.state, occupant, amount);
    this.#toppingUp = occupant.seat;
    return commands;
  }

  /** The cells of the tableau that the latest coup has gone through. */
  get cells(): string[] {
    return this.coup.flatMap(({ event }) => (event.type === "draw.decided" ? cellOf(event) : []));
  }

  /** The commands that put back a seat's bets of the latest coup. A stake that is already on the table is not doubled. */
  repeatBets(seat: number): Command[] {
    return this.#lastBets
      .filter((bet) => bet.seat === seat && !betOf(this.state, seat, bet.on))
      .map((bet) => ({ type: "bet", ...bet }));
  }
}
