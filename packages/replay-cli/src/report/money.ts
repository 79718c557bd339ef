import { type CoupEvents, eventsOfType } from "@baccarat/engine";
import {
  betName,
  describeEvent,
  describePayout,
  english,
  moneyColumns,
  type Ruling,
  showAmount,
  showNet,
} from "@baccarat/text";
import { html, lines, type Markup, paragraph, section, table } from "./html.js";
import { timeMarkup } from "./play.js";

/** Paid against owed, for a hand that was dealt elsewhere. */
export function claimsSection({ money, balances }: Ruling): Markup | false {
  return (
    money.length > 0 &&
    section(
      "Money",
      table(moneyColumns(english), money, "llrrrr"),
      paragraph(
        html`<strong>${balances.join(" ")}</strong> <span class="aside">${english("money.key")}</span>`,
      ),
    )
  );
}

/** How one of our own tables settled the coup, before any correction. Balances are each seat's own business. */
export function settlementSection({ events, amendments, ruleset }: CoupEvents): Markup {
  const payouts = eventsOfType(events, "bet.settled").map((bet) => describePayout(english, bet, ruleset));
  return section(
    amendments.length ? "Money, as first settled" : "Money",
    payouts.length ? lines(payouts) : paragraph("No bet was settled."),
  );
}

export function correctionsSection({ amendments, ruleset }: CoupEvents): Markup | false {
  const rows = amendments.map((event) =>
    event.type === "bet.adjusted"
      ? [
          `Seat ${event.seat}'s ${showAmount(event.stake, ruleset)} on ${betName(english, event.on)}${event.balance === null ? ", settled away from the table" : ""}`,
          "",
          showNet(event.before, ruleset),
          showNet(event.net, ruleset),
        ]
      : [html`<strong>${describeEvent(english, event, ruleset)}</strong>`, timeMarkup(event.at), "", ""],
  );
  return (
    rows.length > 0 &&
    section("Corrections", table(["What changed", "Time", "Before", "After"], rows, "llrr"))
  );
}
