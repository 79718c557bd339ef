import { BadInput, type Command, type Table, writeLog } from "@baccarat/engine";
import {
  describeCollected,
  describeScene,
  PlaySession,
  type Scene,
  type TableProjection,
} from "@baccarat/practice";
import { describeError, describeRefusal } from "@baccarat/text";
import type { Page } from "../shell/page.js";

/** What a game needs of the page around it. */
export interface GameHost extends Pick<Page, "t" | "announce"> {
  showsReasons(): boolean;
  /** Keeps the log. It is called before any of its new events is shown. */
  keep(log: string): void;
  changed(): void;
}

/** A play session in the page: its table, its log, and the answer to the last move. */
export class Game {
  readonly session = new PlaySession();
  readonly projection: TableProjection = this.session.projection;
  readonly #table: Table;
  readonly #host: GameHost;
  log: string;
  /** Why the last move was refused. */
  fault = "";
  /** What the last move did besides what was asked for. */
  remark = "";

  constructor(table: Table, host: GameHost) {
    this.#table = table;
    this.#host = host;
    this.log = table.log();
    for (const event of table.events) this.session.recall(event);
  }

  /** Makes a move, whose commands are worked out once the deal before it is over. Returns whether all were accepted. */
  move(commands: () => readonly Command[]): boolean {
    const { t } = this.#host;
    this.showAll();
    this.fault = "";
    this.remark = "";
    const before = this.log;
    try {
      for (const command of commands()) {
        const reply = this.#table.send({ ...command, at: new Date().toISOString() });
        this.log += writeLog(reply.events);
        this.session.queue(reply.events);
        if (!reply.ok) this.fault = describeRefusal(t, reply.refusal, this.#table.state.ruleset);
      }
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      this.fault = describeError(t, error);
    }
    if (this.log !== before) this.#host.keep(this.log);
    this.showNext();
    return !this.fault;
  }

  send(...commands: Command[]): boolean {
    return this.move(() => commands);
  }

  /** A move that changes stakes, and can be undone. */
  bet(commands: () => readonly Command[]): boolean {
    return this.session.undoably(() => this.move(commands));
  }

  undo(): void {
    if (this.session.canUndo) this.move(() => this.session.undo());
  }

  /** Says how the move just made differed from what was asked for. */
  note(remark: string): void {
    this.remark = remark;
    this.#host.announce(remark);
    this.#host.changed();
  }

  showNext(): void {
    this.#tell(this.session.showNext(this.#host.showsReasons()));
  }

  showAll(): void {
    if (this.session.isDealing) this.#tell(this.session.showAll(this.#host.showsReasons()));
  }

  #tell(scenes: readonly Scene[]): void {
    const { t, announce, changed } = this.#host;
    this.remark ||= describeCollected(t, scenes);
    const said = t.paragraph(...scenes.map((scene) => describeScene(t, scene))) || this.fault;
    if (said) announce(said);
    changed();
  }
}
