import { BadInput, type Command } from "@baccarat/engine";
import { isBroke, seatName } from "@baccarat/practice";
import { describeError, english, InputError, showAmount } from "@baccarat/text";
import { paint, safe } from "../text/terminal.js";
import { makeMove } from "./moves.js";
import type { Sitting } from "./sitting.js";
import { bettingText, FIRST_STEPS, tableText } from "./texts.js";
import { type Line, parseLine } from "./words.js";

function question({ speaking, state }: Sitting): string {
  return speaking ? `${safe(seatName(speaking))}, ${showAmount(speaking.balance, state.ruleset)}> ` : "> ";
}

function inviteBets(sitting: Sitting): void {
  const { state } = sitting;
  const { commitment, status, number } = state.shoe;
  sitting.say(bettingText(sitting.projection));
  if (state.shoeKind === "sealed" && status === "waiting") {
    const sealed = `  Shoe ${number} is sealed. To have a hand in its shuffle, type "words" and any text.`;
    sitting.say(paint.dim(`${sealed}\n  Commitment: ${commitment}\n`));
  }
  for (const { seat } of state.seats.filter((occupant) => isBroke(state, occupant))) {
    const typed = seat === sitting.speaking?.seat ? "money" : `${seat} money`;
    sitting.say(`  ${paint.yellow(`Seat ${seat} is out of play money. Type "${typed}" for more.`)}\n`);
  }
}

/** Stray empty lines at the end of a file of moves must not deal coups. */
function readLine({ prompt, state }: Sitting, text: string): Line {
  if (text || prompt.isInteractive || state.bets.length) return parseLine(text);
  throw new InputError(
    "bad-move",
    'From a pipe, an empty line deals only after a bet. Write "deal" instead.',
  );
}

async function takeMoves(sitting: Sitting): Promise<void> {
  let invitedAfter = -1;
  while (!sitting.table.check({ type: "deal" })) {
    if (sitting.prompt.isOver) return;
    if (invitedAfter !== sitting.state.coup) inviteBets(sitting);
    invitedAfter = sitting.state.coup;
    const line = await sitting.prompt.askFor(question(sitting), (text) => readLine(sitting, text));
    if (!line || line.verb === "quit") return;
    try {
      await makeMove(sitting, line);
    } catch (error) {
      if (!(error instanceof BadInput) || sitting.isStoreDown) throw error;
      sitting.say(`${paint.yellow(safe(describeError(english, error)))}\n`);
    }
  }
  sitting.say("\nThe given cards have all been dealt.\n");
}

/** Seats the players, takes their moves until they stop, and closes the table however that comes about. */
export async function playGame(sitting: Sitting, opening: readonly Command[]): Promise<void> {
  try {
    await sitting.send(opening, { isQuiet: true });
    sitting.say(`${tableText(sitting.state)}${FIRST_STEPS}\n`);
    await takeMoves(sitting);
  } finally {
    if (!sitting.isStoreDown) await sitting.send([{ type: "close" }]);
  }
}
