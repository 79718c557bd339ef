import { type LogEvent, shoeOfferedTo, type TableState } from "@baccarat/engine";
import { seatName, type TableProjection, type Told } from "@baccarat/practice";
import { betName, counted, english, showAmount } from "@baccarat/text";
import { handsText } from "../text/cards.js";
import { columns } from "../text/columns.js";
import { paint, safe } from "../text/terminal.js";
import { VERBS } from "./words.js";

const RECENT_RESULTS = 30;
const LETTERS = { player: paint.blue("P"), banker: paint.red("B"), tie: paint.green("T") };

export const FIRST_STEPS = `Type a bet, such as "banker 25", then Enter on an empty line to deal. "help" lists the rest; "quit" ends.`;

export function helpText(): string {
  const bets = [
    ["banker 25", "bet, or change the bet to this much; b, p and t stand for the main bets"],
    ["banker +5", "add to a bet"],
    ["2 tie 5", "bet for seat 2; a seat's number can go before any command"],
  ];
  const verbs = Object.entries(VERBS).map(([verb, [follows, does]]) => [
    `${verb} ${verb === "pace" ? "PACE" : follows}`,
    verb === "pace" ? `${follows.replaceAll("|", ", ")}: ${does}` : does,
  ]);
  return columns([...bets, ...verbs], "", "  ");
}

export function offerText(state: TableState): string {
  const seat = shoeOfferedTo(state);
  return seat ? `the shoe is offered to seat ${seat}` : "the house deals";
}

export function tableText(state: TableState): string {
  const { ruleset, shoe } = state;
  const rows = state.seats.map((occupant) => [
    safe(seatName(occupant)),
    showAmount(occupant.balance, ruleset),
    state.bets
      .filter(({ seat }) => seat === occupant.seat)
      .map(({ on, stake }) => `${showAmount(stake, ruleset)} on ${betName(english, on)}`)
      .join(", "),
  ]);
  const heading = `${safe(ruleset.name)}, ${state.shoeKind} shoe ${shoe.number}, ${counted(shoe.size - shoe.used, "card")} left.`;
  return `${heading}\n${columns(rows, "lr", "  ")}`;
}

/** The line above each round of betting. */
export function bettingText({ state, beads }: TableProjection): string {
  const results = beads.slice(-RECENT_RESULTS).map(({ winner }) => LETTERS[winner]);
  const recent = results.length ? `  ${results.join("")}` : "";
  return `\n${paint.bold(`Coup ${state.coup + 1}`)}: place your bets; ${offerText(state)}.${recent}\n`;
}

function colourOf(event: LogEvent): (text: string) => string {
  if (event.type === "bet.settled" && event.net) return event.net > 0 ? paint.green : paint.red;
  if (event.type === "natural.checked" || event.type === "draw.decided") return paint.cyan;
  if (event.type === "command.refused") return paint.yellow;
  return event.type === "coup.decided" ? paint.bold : String;
}

/** An event as the table announces it. The hands are laid out above the result. */
export function toldText({ event, text }: Told, { hands }: TableState): string {
  const line = `  ${colourOf(event)(safe(text))}\n`;
  return event.type === "coup.decided" ? `\n${handsText(hands, { indent: "    " })}\n${line}` : line;
}
