import { BadInput } from "../base/bad-input.js";
import { parseWith } from "../base/schema.js";
import { type Command, type CommandOf, commandSchema } from "../log/commands.js";
import type { TableInputFact, Warning } from "./facts.js";
import { openCroupier, type TableOptions } from "./opening.js";
import { betOf, shoeOfferedTo } from "./seats.js";
import type { Bet } from "./state.js";

/** How a whole game is played without anyone at the table. */
export interface Plan extends TableOptions {
  /** With neither, one shoe is played, or all the stacked cards. */
  readonly coups?: number;
  readonly shoes?: number;
  readonly seats?: readonly Omit<CommandOf<"join">, "type">[];
  /** Placed before every coup, unless the stake has stayed on the table. */
  readonly bets?: readonly Bet[];
  /** Seats that refuse the shoe whenever it is offered. */
  readonly refusing?: readonly number[];
  /** Words that seats add to every sealed shoe. */
  readonly words?: readonly { readonly seat: number; readonly words: string }[];
  /** Each distinct warning, once. */
  readonly onWarning?: (warning: Warning) => void;
}

export interface LogPiece {
  /** Whole lines of the log. */
  readonly text: string;
  readonly coups: number;
  readonly shoes: number;
}

const CHUNK_CHARACTERS = 60_000;

function checked<Given extends Command>(command: Given): Given {
  const parsed = parseWith(commandSchema, command);
  if (parsed.ok) return command;
  throw new BadInput<TableInputFact>({ code: "invalid-command", type: command.type, fault: parsed.fault });
}

/** Plays to a plan and yields its log piece by piece, in memory that does not grow with its length. */
export function autoplay(plan: Plan): Generator<LogPiece> {
  // Done before the first piece is asked for, so that bad options fail before anything is written.
  const joins = (plan.seats ?? []).map((seat) => checked({ ...seat, type: "join" }));
  const bets = (plan.bets ?? []).map((bet) => checked({ ...bet, type: "bet" }));
  const words = (plan.words ?? []).map((given) => checked({ ...given, type: "add-words" }));
  let text = "";
  let lastLine = "";
  const { croupier, warnings } = openCroupier(plan, {
    write(_, line) {
      lastLine = line;
    },
    writeBlock(block) {
      text += block;
    },
  });
  const { state } = croupier;
  const { refusing = [], onWarning, coups = Infinity } = plan;
  const shoes = plan.shoes ?? (plan.coups === undefined ? 1 : Infinity);
  const firstShoe = state.shoe.number;
  for (const warning of warnings) onWarning?.(warning);

  const warned = new Set<string>();
  function send(command: Command): void {
    const code = croupier.obey(command);
    if (!code) return;
    const kind = `${code} ${"on" in command ? `${command.seat} ${command.on}` : command.type}`;
    if (warned.has(kind)) return;
    warned.add(kind);
    onWarning?.({
      code: "refused",
      coup: state.coup + 1,
      command,
      refusal: { code, command },
      ruleset: state.ruleset,
    });
  }

  function chunk(): LogPiece {
    const piece = { text, coups: state.coup, shoes: state.shoe.number - firstShoe };
    text = "";
    return piece;
  }

  function* play(): Generator<LogPiece> {
    const deal: Command = { type: "deal" };
    joins.forEach(send);
    while (state.coup < coups && state.shoe.number - firstShoe < shoes && !croupier.check(deal)) {
      if (state.shoe.status === "waiting") words.forEach(send);
      for (
        let seat = shoeOfferedTo(state);
        seat !== null && refusing.includes(seat);
        seat = shoeOfferedTo(state)
      ) {
        send({ type: "refuse-shoe", seat });
      }
      const toPlace = state.bets.length === 0 ? bets : bets.filter(({ seat, on }) => !betOf(state, seat, on));
      for (const bet of toPlace) send(bet);
      send(deal);
      if (text.length >= CHUNK_CHARACTERS) yield chunk();
    }
    if (state.coup < (plan.coups ?? 0) && plan.cards)
      onWarning?.({ code: "cards-ran-out", dealt: state.coup, planned: coups });
    send({ type: "close" });
    // No block holds the last link.
    text += `${lastLine}\n`;
    yield chunk();
  }
  return play();
}
