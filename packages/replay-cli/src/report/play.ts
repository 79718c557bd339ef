import {
  type Card,
  type CoupEvents,
  type Hands,
  handTotal,
  type LogEvent,
  SIDES,
  suitOf,
  timeOf,
} from "@baccarat/engine";
import {
  betName,
  describeEvent,
  english,
  type Ruling,
  SIDE_NAMES,
  showAmount,
  showCard,
} from "@baccarat/text";
import { type Content, html, lines, type Markup, paragraph, section } from "./html.js";

export function timeMarkup(time: string | undefined): Content {
  return time && html`<time>${time}</time>`;
}

function isAboutBetting(event: LogEvent): boolean {
  if (event.type === "command.refused") return ["bet", "withdraw"].includes(event.command.type);
  if (event.type === "seat.left") return event.returned > 0;
  return ["bet.placed", "bet.withdrawn", "bet.returned", "bets.closed", "coup.started"].includes(event.type);
}

/** Stakes that this coup's events never place, because they stayed on the table from the coup before. */
function stakesThatStayed({ events, ruleset }: CoupEvents): string[] {
  const seen = new Set<string>();
  return events.flatMap((event) => {
    if (!("stake" in event) || event.type === "bet.adjusted" || seen.has(event.seat + event.on)) return [];
    seen.add(event.seat + event.on);
    const stayed = event.type === "bet.placed" ? event.total - event.stake : event.stake;
    const bet = `${showAmount(stayed, ruleset)} on ${betName(english, event.on)}`;
    return stayed > 0 ? `Seat ${event.seat}'s ${bet} stayed on the table from the coup before.` : [];
  });
}

export function betsSection(coupEvents: CoupEvents): Markup {
  const { events, ruleset } = coupEvents;
  const betting = events.filter(isAboutBetting);
  const told = betting.map((event) => {
    const text = describeEvent(english, event, ruleset);
    const said =
      event.type === "command.refused" ? html`<strong>${text}</strong>` : html`<span>${text}</span>`;
    return [said, " ", timeMarkup(timeOf(event))];
  });
  const isUntimed = betting.some((event) => event.type !== "coup.started" && !timeOf(event));
  const refusals = events.some(({ type }) => type === "coup.called")
    ? "A record from elsewhere does not show bets that were refused or withdrawn."
    : !betting.some(({ type }) => type === "command.refused") &&
      "The log shows no refused bet for this coup.";
  return section(
    "Bets",
    lines([...stakesThatStayed(coupEvents), ...told]),
    html`<p class="aside">${isUntimed && "Where no time is shown, the log has none. "}${refusals}</p>`,
  );
}

function handsMarkup(title: string, hands: Hands): Markup {
  const cardMarkup = (card: Card) =>
    html`<span class="card${/[HD]/.test(suitOf(card) ?? "") && " red"}">${showCard(card)}</span> `;
  const sides = SIDES.map((side) =>
    paragraph(html`<b>${SIDE_NAMES[side]}</b> `, hands[side].map(cardMarkup), `= ${handTotal(hands[side])}`),
  );
  return html`<div class="hands"><p class="aside">${title}</p>${sides}</div>`;
}

const OF_PLAY: readonly LogEvent["type"][] = [
  "shoe.burned",
  "card.dealt",
  "natural.checked",
  "draw.decided",
  "coup.decided",
  "coup.called",
];

export function cardsSection({ events, ruleset }: CoupEvents, ruling: Ruling | undefined): Markup {
  const hands: { player: Card[]; banker: Card[] } = { player: [], banker: [] };
  const steps = events
    .filter(({ type }) => OF_PLAY.includes(type))
    .map((event) => {
      if (event.type === "card.dealt") hands[event.hand].push(event.card);
      return html`<li>${describeEvent(english, event, ruleset, hands)}</li>`;
    });
  const { misdeal, right } = ruling?.judgement ?? {};
  const { order, next } = ruling?.record ?? {};
  const reported = (what: string, cards: readonly Card[] | undefined) =>
    cards && paragraph(`${what}, as reported: ${cards.map(showCard).join(" ")}.`);
  return section(
    "Cards and decisions, in order",
    html`<div class="cards"><div>${handsMarkup("As dealt", hands)}${misdeal && right ? handsMarkup("As they should have been", right) : ""}</div><ol>${steps}</ol></div>`,
    reported("The order out of the shoe", order),
    reported("The shoe's next cards", next),
  );
}
