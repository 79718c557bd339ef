import { describeEvent, showAmount } from "@baccarat/engine";
import { describePayout, MONEY_COLUMNS, MONEY_KEY, type Ruling } from "@baccarat/engine/dispute";
import { BETS, type CoupAccount, eventsOfType, showNet } from "@baccarat/engine/tools";
import { html, lines, type Markup, paragraph, section, table } from "./html.js";
import { timeMarkup } from "./play.js";

/** Paid against owed, for a hand that was dealt elsewhere. */
export function claimsSection({ money, balances }: Ruling): Markup | false {
  return (
    money.length > 0 &&
    section(
      "Money",
      table(MONEY_COLUMNS, money, "llrrrr"),
      paragraph(html`<strong>${balances.join(" ")}</strong> <span class="aside">${MONEY_KEY}</span>`),
    )
  );
}

/** How one of our own tables settled the coup, before any correction. Balances are each seat's own business. */
export function settlementSection({ events, amendments, ruleset }: CoupAccount): Markup {
  const payouts = eventsOfType(events, "bet.settled").map((bet) => describePayout(bet, ruleset));
  return section(
    amendments.length ? "Money, as first settled" : "Money",
    payouts.length ? lines(payouts) : paragraph("No bet was settled."),
  );
}

export function correctionsSection({ amendments, ruleset }: CoupAccount): Markup | false {
  const rows = amendments.map((event) =>
    event.type === "bet.adjusted"
      ? [
          `Seat ${event.seat}'s ${showAmount(event.stake, ruleset)} on ${BETS[event.on].label}${event.balance === null ? ", settled away from the table" : ""}`,
          "",
          showNet(event.before, ruleset),
          showNet(event.net, ruleset),
        ]
      : [html`<strong>${describeEvent(event, ruleset)}</strong>`, timeMarkup(event.at), "", ""],
  );
  return (
    rows.length > 0 &&
    section("Corrections", table(["What changed", "Time", "Before", "After"], rows, "llrr"))
  );
}
