import { type Command, type DurableTable, type Seat, seatAt, type TableState } from "@baccarat/engine";
import { PACES, type Pace, type PlaySession } from "@baccarat/practice";
import { describeRefusal, InputError, message } from "@baccarat/text";
import type { Prompt } from "../io/prompt.js";
import { t } from "../text/language.js";
import { paint } from "../text/terminal.js";
import { sceneText } from "./texts.js";

export interface Manner {
  pace: Pace;
  reasons: boolean;
  /** The play money that a newcomer gets. */
  readonly bankroll: number;
}

/** The people at one screen, and their table. */
export class TerminalGame {
  readonly table: DurableTable;
  readonly session: PlaySession;
  readonly prompt: Prompt;
  readonly manner: Manner;
  /** The seat that speaks when a line names none, for as long as it is occupied. */
  speaker = 0;
  /** A command could not be saved, so the game cannot go on. */
  isStoreDown = false;

  constructor(table: DurableTable, session: PlaySession, prompt: Prompt, manner: Manner) {
    this.table = table;
    this.session = session;
    this.prompt = prompt;
    this.manner = manner;
  }

  get state(): TableState {
    return this.table.state;
  }

  get speaking(): Seat | undefined {
    return this.session.actor(this.speaker);
  }

  occupant(seat: number | undefined): Seat {
    const occupant = seat === undefined ? this.speaking : seatAt(this.state, seat);
    if (occupant) return occupant;
    throw new InputError(
      "seat-empty",
      seat ? message("playPrompt.seatEmpty", { seat }) : message("playPrompt.nobodySeated"),
    );
  }

  /** Sends commands, and tells what came of each once it is on disk. */
  async send(commands: readonly Command[], { isQuiet = false } = {}): Promise<void> {
    const { session, manner } = this;
    for (const command of commands) {
      const reply = await this.table.send({ ...command, at: new Date().toISOString() }).catch((error) => {
        this.isStoreDown = true;
        throw error;
      });
      if (!reply.ok && reply.events.length === 0)
        throw new InputError("bad-move", describeRefusal(t, reply.refusal, this.table.state.ruleset));
      session.queue(reply.events);
      while (session.isDealing) {
        if (session.isAtBeat(manner.reasons)) await this.#wait();
        const scenes = session.showNext(manner.reasons);
        if (!isQuiet) this.say(scenes.map(sceneText).join(""));
      }
    }
  }

  say(text: string): void {
    process.stdout.write(text);
  }

  /** One indented line. */
  tell(sentence: string): void {
    this.say(`  ${sentence}\n`);
  }

  async #wait(): Promise<void> {
    const { prompt, manner } = this;
    if (manner.pace !== "step") await prompt.pause(PACES[manner.pace]);
    else if (
      prompt.isInteractive &&
      (await prompt.ask(paint.dim(`  ${t("playPrompt.enter")} `))) !== undefined
    ) {
      process.stdout.moveCursor?.(0, -1);
      process.stdout.clearLine?.(0);
    }
  }
}
