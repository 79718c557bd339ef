import { betOf, LIMITS, makeReceipt, roadsOf, shoeOfferedTo } from "@baccarat/engine";
import { changeStake, PACES, type Pace, withdrawAll } from "@baccarat/practice";
import { findSpokenBet, InputError, parseAmount, showAmount, signOfAmount } from "@baccarat/text";
import { checkOffered } from "../options/seats.js";
import { parseBetName, parseSeat } from "../options/values.js";
import { ROADS_LEGEND, roadsText } from "../text/roads.js";
import { ruleCard } from "../text/rule-card.js";
import { tableauText } from "../text/tableau.js";
import type { Sitting } from "./sitting.js";
import { helpText, offerText, tableText, toldText } from "./texts.js";
import type { Line, Verb } from "./words.js";

type Move = (sitting: Sitting, rest: string, seat: number | undefined) => void | Promise<void>;

const cannot = (message: string) => new InputError("bad-move", message);

function oneOf<Choice extends string>(verb: Verb, text: string, choices: readonly Choice[]): Choice {
  const choice = choices.find((one) => one === text.toLowerCase());
  if (choice) return choice;
  throw cannot(`Follow "${verb}" with one of: ${choices.join(", ")}.`);
}

function offeredSeat({ state }: Sitting, seat: number | undefined): number {
  const offered = shoeOfferedTo(state);
  if (offered && offered === (seat ?? offered)) return offered;
  throw cannot(`For this coup ${offerText(state)}.`);
}

async function bet(sitting: Sitting, { on, amount, seat: named }: Line & { verb: "bet" }): Promise<void> {
  const { state } = sitting;
  const { seat } = sitting.occupant(named);
  checkOffered(on, state.ruleset);
  const placed = betOf(state, seat, on)?.stake ?? 0;
  const stake = parseAmount(amount, state.ruleset) + (signOfAmount(amount) === "+" ? placed : 0);
  if (stake === placed)
    sitting.say(`  Seat ${seat} has ${showAmount(stake, state.ruleset)} on ${on} already.\n`);
  await sitting.send(changeStake(state, { seat, on, stake }));
}

const MOVES: Readonly<Record<Exclude<Verb, "quit">, Move>> = {
  deal: (sitting) => sitting.send([{ type: "deal" }]),
  again(sitting, _, named) {
    const seats = named ? [sitting.occupant(named)] : sitting.state.seats;
    const bets = seats.flatMap(({ seat }) => sitting.projection.repeatBets(seat));
    if (bets.length === 0) throw cannot("There are no bets from the last coup to put back.");
    return sitting.send(bets);
  },
  withdraw(sitting, rest, named) {
    const { seat } = sitting.occupant(named);
    const on = /^(all)?$/i.test(rest) ? undefined : (findSpokenBet(rest) ?? parseBetName(rest));
    const commands = on
      ? changeStake(sitting.state, { seat, on, stake: 0 })
      : withdrawAll(sitting.state, seat);
    if (commands.length === 0) throw cannot(`Seat ${seat} has no ${on ? `${on} ` : ""}bet to withdraw.`);
    return sitting.send(commands);
  },
  refuse: (sitting, _, seat) => sitting.send([{ type: "refuse-shoe", seat: offeredSeat(sitting, seat) }]),
  accept: (sitting, _, seat) =>
    sitting.say(`  Seat ${offeredSeat(sitting, seat)} takes the shoe. Enter deals.\n`),
  async join(sitting, rest, named) {
    const [, number, player] = /^(?:(\d+)(?:\s+|$))?(.+)?$/s.exec(rest) ?? [];
    const free = sitting.table.allowed().join;
    const seat = number ? parseSeat(number) : (named ?? free[0]);
    if (!seat) throw cannot(`All ${LIMITS.seats} seats are taken.`);
    await sitting.send([{ type: "join", seat, player, bankroll: sitting.manner.bankroll }]);
    if (free.includes(seat)) sitting.speaker = seat;
  },
  seat(sitting, rest) {
    if (!rest) throw cannot('Say which seat, as in "seat 2".');
    sitting.speaker = sitting.occupant(parseSeat(rest)).seat;
  },
  leave: (sitting, _, named) => sitting.send([{ type: "leave", seat: sitting.occupant(named).seat }]),
  money(sitting, rest, named) {
    const { state } = sitting;
    const amount = rest ? parseAmount(rest, state.ruleset) : sitting.manner.bankroll;
    return sitting.send(sitting.projection.topUp(sitting.occupant(named), amount));
  },
  words(sitting, words, named) {
    if (!words) throw cannot('Put your words after it, as in "words third time lucky".');
    return sitting.send([{ type: "add-words", seat: sitting.occupant(named).seat, words }]);
  },
  bets: (sitting) => sitting.say(ruleCard(sitting.state.ruleset)),
  table: (sitting) => sitting.say(tableText(sitting.state)),
  roads(sitting) {
    const { beads, beadsShoe } = sitting.projection;
    if (beads.length === 0) throw cannot("The roads are empty until a coup is dealt.");
    sitting.say(`Shoe ${beadsShoe}\n${roadsText(roadsOf(beads))}\n${ROADS_LEGEND}`);
  },
  why(sitting) {
    const { coup, cells, state } = sitting.projection;
    sitting.say(
      `${tableauText({ marked: cells, indent: "  " })}\n${coup.map((told) => toldText(told, state)).join("")}`,
    );
  },
  reasons(sitting, rest) {
    const { manner } = sitting;
    manner.reasons = rest ? oneOf("reasons", rest, ["on", "off"]) === "on" : !manner.reasons;
    sitting.say(`  Reasons are ${manner.reasons ? "on" : "off"}.\n`);
  },
  pace(sitting, rest) {
    sitting.manner.pace = oneOf("pace", rest, Object.keys(PACES) as Pace[]);
    sitting.say(`  The pace is now ${sitting.manner.pace}.\n`);
  },
  receipt(sitting) {
    const { head, coup } = sitting.state;
    if (!head || coup === 0) throw cannot("There is a receipt once a coup has been dealt.");
    sitting.say(
      `  Receipt for coup ${head.coup}: ${makeReceipt(head)}\n  Later, "baccarat verify LOG --receipt RECEIPT" shows that a log still holds the game up to here.\n`,
    );
  },
  help: (sitting) => sitting.say(helpText()),
};

/** Does what a line asks. Throws an `InputError`, having changed nothing, if it cannot be done. */
export async function makeMove(sitting: Sitting, line: Line): Promise<void> {
  if (line.verb === "bet") await bet(sitting, line);
  else if (line.verb !== "quit") await MOVES[line.verb](sitting, line.rest, line.seat);
}
