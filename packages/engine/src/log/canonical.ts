import canonicalize from "canonicalize";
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

const label = (key: string, text: string | undefined) =>
  text === undefined ? "" : `${key}${JSON.stringify(text)},`;

const stamp = ({ at, commandId }: { at?: string; commandId?: string }) =>
  label('"at":', at) + label('"commandId":', commandId);

/**
 * The one text of an event, which is both written and hashed. The events of every coup are spelt out, since
 * writing them is most of the cost of dealing and verifying; only their labels can need escaping. A test holds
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
      if (e.player) break;
      return `{${stamp(e)}"coup":${e.coup},"on":"${e.on}","seat":${e.seat},"seq":${digits(e.seq)},"stake":${e.stake},"total":${e.total},"type":"bet.placed"}`;
    case "bets.closed":
      return `{${stamp(e)}"coup":${e.coup},"seq":${digits(e.seq)},"type":"bets.closed"}`;
    case "coup.started":
      if (e.record) break;
      return `{${stamp(e)}"coup":${e.coup},${label('"dealer":', e.dealer)}"holder":${e.holder},${label('"round":', e.round)}"seq":${digits(e.seq)},"shoe":${e.shoe},"type":"coup.started"}`;
    case "chain.linked":
      return `{"hash":"${e.hash}","seq":${digits(e.seq)},${e.signature ? `"signature":"${e.signature}",` : ""}"type":"chain.linked"}`;
  }
  return canonicalJson(e);
}

/** A log's text: one canonical line for each event. */
export function writeLog(events: Iterable<LogEvent>): string {
  let text = "";
  for (const event of events) text += `${canonicalJson(event)}\n`;
  return text;
}
