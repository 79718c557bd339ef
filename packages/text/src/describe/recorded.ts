import {
  betIn,
  type Currency,
  type EventOf,
  type Note,
  type RecordedBet,
  type Ruleset,
  UNKNOWN_BET,
} from "@baccarat/engine";
import { showAmount, showNet } from "../notation.js";
import type { Translator } from "../translator.js";
import { betName, bettorName } from "./names.js";
import { describeSeeds } from "./rounds.js";
import { isRoundsNote, roundsMessage } from "./rounds-notes.js";

/** Writes amounts in the currency that a record names, if it names one. */
export function moneyIn(
  t: Translator,
  { currency }: { currency?: string },
  unit: Currency,
): Record<"amount" | "net", (amount: number | bigint) => string> {
  const named = (amount: string) => (currency ? t("money.inCurrency", { amount, currency }) : amount);
  return { amount: (amount) => named(showAmount(amount, unit)), net: (net) => named(showNet(net, unit)) };
}

/** A bet that the rules do not know goes by the record's own word for it. */
export function recordedBetName(
  t: Translator,
  { on, name }: Pick<RecordedBet, "on" | "name">,
  ruleset: Ruleset,
): string {
  if (on !== UNKNOWN_BET) return betName(t, on, ruleset);
  return name ? t("recorded.betCalled", { name }) : t("recorded.unnamedBet");
}

/** What every sentence about one bet names. */
export function betValues(
  t: Translator,
  bet: RecordedBet,
  ruleset: Ruleset,
): { seat: number; bettor: string; stake: string; bet: string } {
  return {
    seat: bet.seat,
    bettor: bettorName(t, bet),
    stake: moneyIn(t, bet, ruleset).amount(bet.stake),
    bet: recordedBetName(t, bet, ruleset),
  };
}

export function describeRecordedPayout(
  t: Translator,
  event: EventOf<"bet.paid" | "bet.noted">,
  ruleset: Ruleset,
): string {
  const bet = betIn(event);
  const { net, at, id, stake } = bet;
  const values = { ...betValues(t, bet, ruleset), net: moneyIn(t, bet, ruleset).net(net ?? 0) };
  const isUnpaid = net === undefined && !bet.refunded;
  return t.paragraph(
    t(isUnpaid ? "event.paidUnknown" : stake ? "event.paid" : "recorded.paidOnNothing", values),
    at && t("recorded.placedAt", { at }),
    bet.late && t("recorded.late"),
    bet.refunded && t("recorded.refunded"),
    bet.repeated && t("recorded.repeated", { hasId: id !== undefined, id: id ?? "" }),
  );
}

export function describeRecordedStart(t: Translator, { coup, record = {} }: EventOf<"coup.started">): string {
  const { line, closedAt, cardless, seeds, derived } = record;
  return t.paragraph(
    closedAt && t("recorded.closedAt", { at: closedAt }),
    line ? t("event.recordedCoupAt", { coup, line }) : t("event.recordedCoup", { coup }),
    seeds && describeSeeds(t, seeds),
    cardless && t("recorded.cardless"),
    derived && t("round.derivedHere"),
  );
}

export function describeCollection(t: Translator, event: EventOf<"commission.paid">, unit: Currency): string {
  const amount = moneyIn(t, event, unit).amount(event.amount);
  return t("recorded.collected", { bettor: bettorName(t, event), amount });
}

function describeRulingsNote(t: Translator, note: Extract<Note, { code: "rulings" }>): string {
  const sums = note.money.map(({ currency, atFirst, stillOwed }) => {
    const { amount } = moneyIn(t, { currency }, note);
    return t("note.still-owed", {
      underpaid: amount(stillOwed.underpaid),
      overpaid: amount(stillOwed.overpaid),
      wasUnderpaid: amount(atFirst.underpaid),
      wasOverpaid: amount(atFirst.overpaid),
    });
  });
  return t.paragraph(t("note.rulings", note), ...sums);
}

export function describeNote(t: Translator, note: Note): string {
  if (isRoundsNote(note)) return t.say(roundsMessage(note));
  if (note.code === "rulings") return describeRulingsNote(t, note);
  if (note.code !== "unchecked-commission") return t.fact("note", note);
  const sums = note.sums.map((sum) => moneyIn(t, sum, note).amount(sum.amount));
  return t("note.unchecked-commission", { sums: t.list(sums) });
}
