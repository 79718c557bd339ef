import { type Card, showCard } from "../cards/card.js";
import { describeDecision } from "../coup/reason.js";
import { describeWinner } from "../dispute/judge.js";
import type { Command } from "../log/commands.js";
import type { EventOf, Header, LogEvent } from "../log/events.js";
import { BETS, type BetName } from "../rules/bets.js";
import { type Hands, handTotal, SIDE_NAMES, type Side, type Winner } from "../rules/hand.js";
import { showAmount, showNet } from "../rules/money.js";
import type { Ruleset } from "../rules/ruleset.js";
import { bearsCommission } from "../rules/settle.js";
import { shoeKindOf } from "../table/evolve.js";
import { describeRefusal } from "../table/refusal.js";

/** `1 coup`, `2 coups`. */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count.toLocaleString("en-US")} ${count === 1 ? noun : plural}`;
}

const stakeOn = ({ stake, on }: { stake: number; on: BetName }, ruleset: Ruleset) =>
  `${showAmount(stake, ruleset)} on ${BETS[on].label}`;
const bettor = ({ seat, player }: { seat: number; player?: string }) => player ?? `Seat ${seat}`;

/** A card going to a hand. Given the hands once it has landed, it says the new total too. */
export function describeCard({ hand, card }: { hand: Side; card: Card }, hands?: Hands): string {
  const cards = hands?.[hand] ?? [];
  const third = cards.length === 3 ? " as a third card" : "";
  return `${SIDE_NAMES[hand]} is dealt ${showCard(card)}${third}${cards.length > 1 ? `, making ${handTotal(cards)}` : ""}.`;
}

export function describeResult(result: {
  winner: Winner | null;
  playerTotal: number;
  bankerTotal: number;
}): string {
  const { winner, playerTotal, bankerTotal } = result;
  if (winner === null) return "The cards ran out, so the coup is void and its stakes are returned.";
  if (winner === "tie") return `Tie, ${playerTotal} to ${bankerTotal}.`;
  return winner === "player"
    ? `Player wins, ${playerTotal} to ${bankerTotal}.`
    : `Banker wins, ${bankerTotal} to ${playerTotal}.`;
}

function describeOpening(header: Header): string {
  const { source } = header;
  const cutFrom = source?.hash
    ? `, cut from coups ${source.firstCoup} to ${source.lastCoup} of the log ${source.hash}`
    : "";
  const shoes = {
    seeded: `${counted(header.ruleset.decks, "deck")} shuffled from the seed "${header.seed}"`,
    sealed: `${counted(header.ruleset.decks, "deck")} in sealed shoes`,
    stacked: `a stacked shoe${cutFrom}`,
    recorded: `hands that were dealt elsewhere${source?.name ? `, from ${source.name}` : ""}`,
  };
  const dealer = header.dealer ? ` The dealer is ${header.dealer}.` : "";
  return `${header.table ? `Table ${header.table}` : "The table"} opens under ${header.ruleset.name}, with ${shoes[shoeKindOf(header)]}.${dealer}`;
}

/** What one bet won or lost, and by which line of its pay table. */
export function describePayout(
  event: Omit<EventOf<"bet.settled">, "seq" | "type" | "coup" | "balance">,
  ruleset: Ruleset,
): string {
  const { seat, on, line, net, stake } = event;
  const bet = `Seat ${seat}'s ${stakeOn(event, ruleset)}`;
  const when = BETS[on].lines.find(({ name }) => name === line)?.when;
  if (event.result === "lose") return `${bet} loses: ${showNet(net, ruleset)}.`;
  if (event.result === "void") return `${bet} cannot be decided, and is returned.`;
  if (event.result === "push")
    return `${bet} pushes (${when}) and ${event.stays ? "stays for the next coup" : "is returned"}.`;
  const pays = when ? ruleset.bets[on]?.pays[line as string] : undefined;
  if (typeof pays !== "number") return `${bet} wins: ${showNet(net, ruleset)}.`;
  const commission = bearsCommission(on, line, pays)
    ? `, after ${showAmount(stake - net, ruleset)} commission`
    : "";
  const why = line === "win" && on in SIDE_NAMES ? "" : ` (${when})`;
  return `${bet} wins at ${pays} to 1${why}: ${showNet(net, ruleset)}${commission}.`;
}

function describeRequest(command: Command, ruleset: Ruleset): string {
  if (command.type === "bet") return `Seat ${command.seat}'s bet of ${stakeOn(command, ruleset)}`;
  const what = `"${command.type}"${"on" in command ? ` on ${BETS[command.on].label}` : ""}`;
  return "seat" in command ? `The command ${what} for seat ${command.seat}` : `The command ${what}`;
}

function describeCall({ winner, playerTotal, bankerTotal }: EventOf<"coup.called">): string {
  const totals =
    playerTotal === undefined && bankerTotal === undefined
      ? ""
      : `, with totals of Player ${playerTotal ?? "not given"} and Banker ${bankerTotal ?? "not given"}`;
  return `The record calls ${winner ? describeWinner(winner) : "no winner"}${totals}.`;
}

/**
 * One event in a player's words. It says what the event says, true or not. The result can hold users' text,
 * so whoever shows it must escape it.
 */
export function describeEvent(event: LogEvent, ruleset: Ruleset, hands?: Hands): string {
  const money = (amount: number) => showAmount(amount, ruleset);
  switch (event.type) {
    case "table.opened":
      return describeOpening(event);
    case "table.closed":
      return "The table closes.";
    case "table.reopened":
      return "The table reopens.";
    case "seat.joined":
      return `${event.player ? `${event.player} takes seat ${event.seat}` : `Seat ${event.seat} is taken`}, ${event.bankroll === undefined ? "on credit" : `with ${money(event.bankroll)}`}.`;
    case "seat.left":
      return `Seat ${event.seat} leaves with a balance of ${money(event.balance)}${event.returned ? `, including ${money(event.returned)} of stakes returned` : ""}.`;
    case "command.refused":
      return `${describeRequest(event.command, ruleset)} is refused. ${describeRefusal(event.code, event.command, ruleset)}`;
    case "shoe.opened":
      return `Shoe ${event.shoe} comes to the table with ${counted(event.size, "card")}${event.commitment ? ", and the house commits to its shuffle" : ""}.`;
    case "words.added":
      return `Seat ${event.seat} adds "${event.words}" to the shuffle.`;
    case "shoe.burned":
      return `${event.turned ? `${showCard(event.turned)} is turned, and ` : ""}${counted(event.count, "card is", "cards are")} burned.`;
    case "shoe.ended":
      return `Shoe ${event.shoe} ends${event.key ? ", and its key is revealed" : ""}.`;
    case "shoe.refused":
      return `Seat ${event.seat} refuses the shoe, ${event.to ? `and it is offered to seat ${event.to}` : "so the house will deal"}.`;
    case "shoe.kept":
      return `Banker did not lose, so seat ${event.seat} keeps the shoe.`;
    case "shoe.passed": {
      const why = event.reason === "banker-lost" ? "Banker lost" : `Seat ${event.from} has left`;
      if (event.to === event.from)
        return `${why}, but nobody else is seated, so the shoe is offered to seat ${event.to} again.`;
      return `${why}, so the shoe passes from seat ${event.from} to ${event.to ? `seat ${event.to}` : "the house"}.`;
    }
    case "bet.placed":
      return `${bettor(event)} ${event.total === event.stake ? `bets ${stakeOn(event, ruleset)}` : `adds ${stakeOn(event, ruleset)}, making ${money(event.total)}`}.`;
    case "bet.withdrawn":
      return `Seat ${event.seat} withdraws ${stakeOn(event, ruleset)}.`;
    case "bet.returned":
      return `Seat ${event.seat}'s ${stakeOn(event, ruleset)} is returned.`;
    case "bets.closed":
      return "No more bets.";
    case "coup.started":
      if (event.record)
        return `Coup ${event.coup} is dealt${event.record.line ? `, as line ${event.record.line} of the record has it` : ""}.`;
      return `Bets are closed, and ${event.holder ? `seat ${event.holder} holds the shoe for` : "the house deals"} coup ${event.coup}.`;
    case "card.dealt":
      return describeCard(event, hands);
    case "natural.checked":
    case "draw.decided":
      return describeDecision(event);
    case "coup.decided":
      return describeResult(event);
    case "bet.settled":
      return `${describePayout(event, ruleset)} Balance ${money(event.balance)}.`;
    case "coup.voided":
      return `${event.by} voids coup ${event.coup}: ${event.reason}`;
    case "settlement.corrected":
      return `${event.by} corrects seat ${event.seat}'s ${BETS[event.on].label} bet in coup ${event.coup}: ${event.reason}`;
    case "bet.adjusted":
      return `Seat ${event.seat}'s ${stakeOn(event, ruleset)} in coup ${event.coup} goes from ${showNet(event.before, ruleset)} to ${showNet(event.net, ruleset)}. ${event.balance === null ? "Its bettor has left, so the difference is settled away from the table." : `Balance ${money(event.balance)}.`}`;
    case "coup.called":
      return describeCall(event);
    case "bet.paid":
      return `${bettor(event)}'s ${stakeOn(event, ruleset)} ${event.net === undefined ? "has no payout that can be read" : `was settled at ${showNet(event.net, ruleset)}`}.`;
    case "row.unreadable":
      return `${event.line ? `Line ${event.line}` : "An entry"} of the record cannot be read as a hand: ${event.reason}`;
    case "chain.linked":
      return `The log so far is fixed by the hash ${event.hash.slice(0, 12)}…${event.signature ? ", which the table signs" : ""}.`;
  }
}

/** When the command behind an event was given, if the log says. */
export function timeOf(event: LogEvent): string | undefined {
  if (event.type === "command.refused") return event.command.at;
  return "at" in event ? event.at : undefined;
}
