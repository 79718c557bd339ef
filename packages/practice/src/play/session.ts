import {
  type Bet,
  betOf,
  type Command,
  isDecision,
  type LogEvent,
  type Seat,
  seatAt,
} from "@baccarat/engine";
import { changeStake } from "./stakes.js";
import { type Scene, TableProjection } from "./table-projection.js";

/** Milliseconds between the steps of a deal. At `step`, each one is asked for. */
export const PACES = { step: Infinity, slow: 1_500, normal: 650, instant: 0 } as const;
export type Pace = keyof typeof PACES;

/** The steps of a deal that are worth a pause before them. */
export function isBeat(event: LogEvent, showsReasons: boolean): boolean {
  return event.type === "card.dealt" || event.type === "coup.decided" || (showsReasons && isDecision(event));
}

export function isWorthTelling({ event }: Scene, showsReasons: boolean): boolean {
  return event.type !== "chain.linked" && (showsReasons || !isDecision(event));
}

/**
 * A game, and how much of what its table has done has been shown. A front end sends the commands, queues the
 * events that come of them, and shows those a beat at a time. It draws only from `projection`.
 */
export class PlaySession {
  readonly projection = new TableProjection();
  readonly #unshown: LogEvent[] = [];
  /** The stakes as they stood before each move of this round of betting. */
  #undo: Bet[][] = [];
  /** The latest coup is still on the felt. */
  isShowingCoup = false;

  get isDealing(): boolean {
    return this.#unshown.length > 0;
  }

  /** A stacked shoe has run out. */
  get isSpent(): boolean {
    const { shoe, shoeKind } = this.projection.state;
    return shoeKind === "stacked" && shoe.used === shoe.size && !this.isDealing;
  }

  get canUndo(): boolean {
    return this.#undo.length > 0;
  }

  /** Who acts: the seat that was chosen while it is occupied, and otherwise the first that is. */
  actor(chosen: number): Seat | undefined {
    const { state } = this.projection;
    return seatAt(state, chosen) ?? state.seats[0];
  }

  /** Takes in an event from before this session, which is not shown. */
  recall(event: LogEvent): void {
    this.#hear(event);
    // A log does not say which bets were one move, so those that it left standing are undone one at a time.
    this.#undo = this.projection.state.bets.map((bet) => [{ ...bet, stake: 0 }]);
  }

  queue(events: readonly LogEvent[]): void {
    this.#unshown.push(...events);
  }

  isAtBeat(showsReasons: boolean): boolean {
    const [next] = this.#unshown;
    return next !== undefined && isBeat(next, showsReasons);
  }

  /** Shows the next card or decision, and all that follows it up to the one after. Returns what is to be told. */
  showNext(showsReasons: boolean): Scene[] {
    const end = this.#unshown.findIndex((event, index) => index > 0 && isBeat(event, showsReasons));
    return this.#show(end < 0 ? Infinity : end, showsReasons);
  }

  showAll(showsReasons: boolean): Scene[] {
    return this.#show(Infinity, showsReasons);
  }

  /** Makes and shows a move that changes stakes. As much of it as is accepted can be undone in one step. */
  undoably<Result>(move: () => Result): Result {
    const { state } = this.projection;
    const stakeNow = ({ seat, on }: Bet) => betOf(state, seat, on)?.stake ?? 0;
    const before = state.bets.map((bet) => ({ ...bet }));
    const result = move();
    const added = state.bets.filter(
      (bet) => !before.some(({ seat, on }) => seat === bet.seat && on === bet.on),
    );
    const changed = [...before, ...added.map((bet) => ({ ...bet, stake: 0 }))].filter(
      (bet) => bet.stake !== stakeNow(bet),
    );
    if (changed.length) this.#undo.push(changed);
    return result;
  }

  /** Forgets the latest undoable move, and returns the commands that take it back. */
  undo(): Command[] {
    return (this.#undo.pop() ?? []).flatMap((bet) => changeStake(this.projection.state, bet));
  }

  #show(count: number, showsReasons: boolean): Scene[] {
    const scenes = this.#unshown.splice(0, count).map((event) => this.#hear(event));
    return scenes.filter((scene) => isWorthTelling(scene, showsReasons));
  }

  #hear(event: LogEvent): Scene {
    const { type } = event;
    if (type === "coup.started" || type === "seat.left" || type === "table.closed") this.#undo = [];
    if (type === "coup.started") this.isShowingCoup = true;
    if (/^(bet\.(placed|withdrawn)|seat\.|table\.)/.test(type)) this.isShowingCoup = false;
    return this.projection.hear(event);
  }
}
