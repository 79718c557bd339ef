// Reads the lines that every coup has, as `writeEvent` spells them, without the cost of a schema. Each reader
// takes only what the schema would take, and gives nothing for any other line.
import { LIMITS } from "../base/limits.js";
import type { Card } from "../cards/card.js";
import type { BetName } from "../rules/bets.js";
import { type Command, isTime } from "./commands.js";
import type { EventOf } from "./events.js";

type SignedLink = Required<EventOf<"chain.linked">>;

/** A key that may be absent, with its text in quotes. Texts that need escaping are left to the schema. */
const label = (key: string) =>
  String.raw`(?:"${key}":("[^"\\\0-\x1f\ud800-\udfff]{1,${LIMITS.textLength}}"),)?`;
const STAMP = String.raw`^\{${label("at")}${label("commandId")}"coup":\d+,`;

const BET = new RegExp(
  String.raw`${STAMP}"on":"([^"]+)","seat":(\d+),"seq":\d+,"stake":(\d+),"total":\d+,"type":"bet\.placed"\}$`,
);
const DEAL = new RegExp(
  String.raw`${STAMP}${label("dealer")}"holder":\w+,${label("round")}"seq":\d+,"shoe":\d+,"type":"coup\.started"\}$`,
);
const CLOSE_BETS = new RegExp(String.raw`${STAMP}"seq":\d+,"type":"bets\.closed"\}$`);
const CARD = /^\{"card":"([A2-9TJQK][SHDC])","hand":"\w+","seq":\d+,"type":"card\.dealt"\}$/;
const LINK =
  /^\{"hash":"[0-9a-f]{64}","seq":[1-9]\d{0,14},"signature":"[0-9a-f]{128}","type":"chain\.linked"\}$/;

/** Parsed, because a mere slice of the line would keep all that was read with it in memory. */
const textOf = (quoted: string | undefined): string | undefined => quoted && JSON.parse(quoted);

function readBet(match: RegExpExecArray, offered: readonly BetName[]): Command | undefined {
  // The ruleset's own string, which is quicker to look up by than a piece of the line.
  const on = offered.find((bet) => bet === match[3]);
  const seat = Number(match[4]);
  const stake = Number(match[5]);
  const isValid = on && seat >= 1 && seat <= LIMITS.seats && stake >= 1 && stake <= LIMITS.stake;
  return isValid
    ? { type: "bet", seat, on, stake, at: textOf(match[1]), commandId: textOf(match[2]) }
    : undefined;
}

function readCommand(line: string, offered: readonly BetName[]): Command | undefined {
  const bet = BET.exec(line);
  if (bet) return readBet(bet, offered);
  const match = DEAL.exec(line) ?? CLOSE_BETS.exec(line);
  if (!match) return undefined;
  const [at, commandId] = [textOf(match[1]), textOf(match[2])];
  if (line.endsWith('"bets.closed"}')) return { type: "close-bets", at, commandId };
  return { type: "deal", round: textOf(match[4]), dealer: textOf(match[3]), at, commandId };
}

export function readPlainCommand(line: string, offered: readonly BetName[]): Command | undefined {
  const command = readCommand(line, offered);
  return command?.at === undefined || isTime(command.at) ? command : undefined;
}

export function readPlainCard(line: string | undefined): Card | undefined {
  return CARD.exec(line ?? "")?.[1] as Card | undefined;
}

export function readPlainLink(line: string | undefined): SignedLink | undefined {
  return line && LINK.test(line) ? JSON.parse(line) : undefined;
}
