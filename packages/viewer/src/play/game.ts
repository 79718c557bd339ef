import {
  BadInput,
  type Bet,
  betOf,
  type Command,
  type LogEvent,
  type Table,
  writeLog,
} from "@baccarat/engine";
import { changeStake, isBeat, isReason, TableProjection, type Told } from "@baccarat/practice";
import { describeError, describeRefusal, english } from "@baccarat/text";
import { announce } from "../components/announcer.js";

/** What a game needs of the page around it. */
export interface Room {
  showsReasons(): boolean;
  /** Keeps the log. It is called before any of its new events is shown. */
  keep(log: string): void;
  changed(): void;
}

/** A table, and how much of what it has done has been shown. Draw only from `onlooker`, never from `table`. */
export class Game {
  readonly projection = new TableProjection();
  readonly #table: Table;
  readonly #room: Room;
  readonly #unshown: LogEvent[] = [];
  /** The stakes as they stood before each move of this round of betting. */
  #undo: Bet[][] = [];
  log: string;
  /** The latest coup is still on the felt. */
  isShowingCoup = false;
  /** Why the last move was refused. */
  fault = "";
  /** How the last move differed from what was asked for. */
  remark = "";

  constructor(table: Table, room: Room) {
    this.#table = table;
    this.#room = room;
    this.log = table.log();
    for (const event of table.events) this.#hear(event);
    // A log does not say which bets were one move, so those that it left standing are undone one at a time.
    this.#undo = this.projection.state.bets.map((bet) => [{ ...bet, stake: 0 }]);
  }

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

  /** Makes a move, whose commands are worked out once the deal before it is over. Returns whether all were accepted. */
  move(commands: () => readonly Command[]): boolean {
    this.showAll();
    this.fault = "";
    this.remark = "";
    const before = this.log;
    try {
      for (const command of commands()) {
        const reply = this.#table.send({ ...command, at: new Date().toISOString() });
        this.log += writeLog(reply.events);
        this.#unshown.push(...reply.events);
        if (!reply.ok) this.fault = describeRefusal(english, reply.refusal, this.#table.state.ruleset);
      }
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      this.fault = describeError(english, error);
    }
    if (this.log !== before) this.#room.keep(this.log);
    this.showNext();
    return !this.fault;
  }

  send(...commands: Command[]): boolean {
    return this.move(() => commands);
  }

  /** A move that changes stakes. As much of it as is accepted can be undone in one step. */
  bet(commands: () => readonly Command[]): boolean {
    const { state } = this.projection;
    const stakeNow = ({ seat, on }: Bet) => betOf(state, seat, on)?.stake ?? 0;
    const before = state.bets.map((bet) => ({ ...bet }));
    const isAccepted = this.move(commands);
    const added = state.bets.filter(
      (bet) => !before.some(({ seat, on }) => seat === bet.seat && on === bet.on),
    );
    const changed = [...before, ...added.map((bet) => ({ ...bet, stake: 0 }))].filter(
      (bet) => bet.stake !== stakeNow(bet),
    );
    if (changed.length) this.#undo.push(changed);
    return isAccepted;
  }

  undo(): void {
    const bets = this.#undo.pop();
    if (bets) this.move(() => bets.flatMap((bet) => changeStake(this.projection.state, bet)));
  }

  /** Says how the move just made differed from what was asked for. */
  note(remark: string): void {
    this.remark = remark;
    announce(remark);
    this.#room.changed();
  }

  /** Shows the next card or decision, and all that follows it up to the one after. */
  showNext(): void {
    const showsReasons = this.#room.showsReasons();
    const end = this.#unshown.findIndex((event, index) => index > 0 && isBeat(event, showsReasons));
    this.#show(end < 0 ? Infinity : end);
  }

  showAll(): void {
    if (this.isDealing) this.#show(Infinity);
  }

  isWorthTelling({ event }: Told): boolean {
    return event.type !== "chain.linked" && (this.#room.showsReasons() || !isReason(event));
  }

  #show(count: number): void {
    const told = this.#unshown.splice(0, count).map((event) => this.#hear(event));
    const said = told.filter((one) => this.isWorthTelling(one)).map(({ text }) => text);
    if (said.length || this.fault) announce(said.join(" ") || this.fault);
    this.#room.changed();
  }

  #hear(event: LogEvent): Told {
    const { type } = event;
    if (type === "coup.started" || type === "seat.left" || type === "table.closed") this.#undo = [];
    if (type === "coup.started") this.isShowingCoup = true;
    if (/^(bet\.(placed|withdrawn)|seat\.|table\.)/.test(type)) this.isShowingCoup = false;
    return this.projection.hear(event);
  }
}
