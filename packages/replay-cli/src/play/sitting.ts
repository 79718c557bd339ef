import { type Command, type DurableTable, type Seat, seatAt, type TableState } from "@baccarat/engine";
import { isBeat, isReason, PACES, type Pace, type TableProjection } from "@baccarat/practice";
import { describeRefusal, english, InputError } from "@baccarat/text";
import type { Prompt } from "../io/prompt.js";
import { paint } from "../text/terminal.js";
import { toldText } from "./texts.js";

export interface Manner {
  pace: Pace;
  reasons: boolean;
  /** The play money that a newcomer gets. */
  readonly bankroll: number;
}

/** The people at one screen, and their table. */
export class Sitting {
  readonly table: DurableTable;
  readonly projection: TableProjection;
  readonly prompt: Prompt;
  readonly manner: Manner;
  /** The seat that speaks when a line names none, for as long as it is occupied. */
  speaker = 0;
  /** A command could not be saved, so the game cannot go on. */
  isStoreDown = false;

  constructor(table: DurableTable, projection: TableProjection, prompt: Prompt, manner: Manner) {
    this.table = table;
    this.projection = projection;
    this.prompt = prompt;
    this.manner = manner;
  }

  get state(): TableState {
    return this.table.state;
  }

  get speaking(): Seat | undefined {
    return seatAt(this.state, this.speaker) ?? this.state.seats[0];
  }

  occupant(seat: number | undefined): Seat {
    const occupant = seat === undefined ? this.speaking : seatAt(this.state, seat);
    if (occupant) return occupant;
    const message = seat
      ? `Nobody sits in seat ${seat}. Type "join ${seat}".`
      : 'Nobody is seated. Type "join".';
    throw new InputError("seat-empty", message);
  }

  /** Sends commands, and tells what came of each once it is on disk. */
  async send(commands: readonly Command[], { isQuiet = false } = {}): Promise<void> {
    const { projection, manner } = this;
    for (const command of commands) {
      const reply = await this.table.send({ ...command, at: new Date().toISOString() }).catch((error) => {
        this.isStoreDown = true;
        throw error;
      });
      if (!reply.ok && reply.events.length === 0)
        throw new InputError("bad-move", describeRefusal(english, reply.refusal, this.table.state.ruleset));
      for (const event of reply.events) {
        if (isBeat(event, manner.reasons)) await this.#wait();
        const told = projection.hear(event);
        const isHidden = isQuiet || event.type === "chain.linked" || (isReason(event) && !manner.reasons);
        if (!isHidden) this.say(toldText(told, projection.state));
      }
    }
  }

  say(text: string): void {
    process.stdout.write(text);
  }

  async #wait(): Promise<void> {
    const { prompt, manner } = this;
    if (manner.pace !== "step") await prompt.pause(PACES[manner.pace]);
    else if (prompt.isInteractive && (await prompt.ask(paint.dim("  (Enter) "))) !== undefined) {
      process.stdout.moveCursor?.(0, -1);
      process.stdout.clearLine?.(0);
    }
  }
}
