import canonicalize from "canonicalize";
import { LIMITS } from "../base/limits.js";
import type { Card } from "../cards/card.js";
import type { BetName } from "../rules/bets.js";
import type { Command } from "./commands.js";
import type { LogEvent } from "./events.js";

/** RFC 8785 text. */
export function canonicalJson(value: object): string {
  return canonicalize(value) as string;
}

const ENDINGS = Array.from({ length: 1000 }, (_, ending) => String(ending).padStart(3, "0"));

/** V8 caches each number that it turns into text, so a number that is new on every line churns the old heap. */
function digits(seq: number): string {
  return seq < 1000 ? `${seq}` : `${Math.floor(seq / 1000)}${ENDINGS[seq % 1000]}`;
}

/**
 * The one text of an event, which is both written and hashed. The events of every coup are spelt out, since
 * writing them is most of the cost of dealing and verifying; their values never need escaping. A test holds
 * each to `canonicalJson`.
 */
export function writeEvent(e: LogEvent): string {
  switch (e.type) {
    case "card.dealt":
      return `{"card":"${e.card}","hand":"${e.hand}","seq":${digits(e.seq)},"type":"card.dealt"}`;
    case "natural.checked":
      return `{"bankerTotal":${e.bankerTotal},"playerTotal":${e.playerTotal},"rule":"${e.rule}","seq":${digits(e.seq)},"type":"natural.checked"}`;
    case "draw.decided":
      return `{"action":"${e.action}","hand":"${e.hand}","rule":"${e.rule}","seq":${digits(e.seq)},${e.third === undefined ? "" : `"third":${e.third},`}"total":${e.total},"type":"draw.decided"}`;
    case "coup.decided":
      return `{"bankerTotal":${e.bankerTotal},"coup":${e.coup},"playerTotal":${e.playerTotal},"seq":${digits(e.seq)},"type":"coup.decided","winner":${e.winner ? `"${e.winner}"` : null}}`;
    case "bet.settled":
      return `{"balance":${e.balance},"coup":${e.coup},${e.line ? `"line":"${e.line}",` : ""}"net":${e.net},"on":"${e.on}","result":"${e.result}","seat":${e.seat},"seq":${digits(e.seq)},"stake":${e.stake},${e.stays ? '"stays":true,' : ""}"type":"bet.settled"}`;
    case "shoe.kept":
      return `{"seat":${e.seat},"seq":${digits(e.seq)},"type":"shoe.kept"}`;
    case "shoe.passed":
      return `{"from":${e.from},"reason":"${e.reason}","seq":${digits(e.seq)},"to":${e.to},"type":"shoe.passed"}`;
    case "bet.placed":
      if (e.at || e.commandId || e.player) break;
      return `{"coup":${e.coup},"on":"${e.on}","seat":${e.seat},"seq":${digits(e.seq)},"stake":${e.stake},"total":${e.total},"type":"bet.placed"}`;
    case "coup.started":
      if (e.at || e.commandId || e.round || e.dealer || e.record) break;
      return `{"coup":${e.coup},"holder":${e.holder},"seq":${digits(e.seq)},"shoe":${e.shoe},"type":"coup.started"}`;
    case "chain.linked":
      if (e.signature) break;
      return `{"hash":"${e.hash}","seq":${digits(e.seq)},"type":"chain.linked"}`;
  }
  return canonicalJson(e);
}

/** A log's text: one canonical line for each event. */
export function writeLog(events: Iterable<LogEvent>): string {
  let text = "";
  for (const event of events) text += `${canonicalJson(event)}\n`;
  return text;
}

const PLAIN_BET =
  /^\{"coup":\d+,"on":"([^"]+)","seat":(\d+),"seq":\d+,"stake":(\d+),"total":\d+,"type":"bet\.placed"\}$/;
const PLAIN_DEAL = /^\{"coup":\d+,"holder":\w+,"seq":\d+,"shoe":\d+,"type":"coup\.started"\}$/;
const DEAL: Command = Object.freeze({ type: "deal" });

/** The command in a line that `writeEvent` spelt out, without the cost of parsing it. None for any other line. */
export function readPlainCommand(line: string, offered: readonly BetName[]): Command | undefined {
  const match = PLAIN_BET.exec(line);
  if (!match) return PLAIN_DEAL.test(line) ? DEAL : undefined;
  // The ruleset's own string, which is quicker to look up by than a piece of the line.
  const on = offered.find((bet) => bet === match[1]);
  const seat = Number(match[2]);
  const stake = Number(match[3]);
  const isValid = on && seat >= 1 && seat <= LIMITS.seats && stake >= 1 && stake <= LIMITS.stake;
  return isValid ? { type: "bet", seat, on, stake } : undefined;
}

const PLAIN_CARD = /^\{"card":"([A2-9TJQK][SHDC])","hand":"\w+","seq":\d+,"type":"card\.dealt"\}$/;

/** Likewise, the card in a line that deals one. */
export function readPlainCard(line: string | undefined): Card | undefined {
  return PLAIN_CARD.exec(line ?? "")?.[1] as Card | undefined;
}
