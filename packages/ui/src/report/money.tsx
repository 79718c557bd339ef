import { type CoupEvents, eventsOfType } from "@baccarat/engine";
import {
  betValues,
  describeEvent,
  describePayout,
  moneyColumns,
  type Ruling,
  showAmount,
  showNet,
} from "@baccarat/text";
import type { VNode } from "preact";
import { DataTable } from "../findings/data-table.js";
import { useTranslator } from "../language.js";
import { Lines, Section, Time } from "./parts.js";

/** Paid against owed, for a hand that was dealt elsewhere. */
export function ClaimsSection({ coup, ruling }: { coup: CoupEvents; ruling: Ruling }): VNode | null {
  const t = useTranslator();
  const { money, balances } = ruling;
  const collected = eventsOfType(coup.events, "commission.paid").map((event) =>
    describeEvent(t, event, coup.ruleset),
  );
  if (money.length + collected.length === 0) return null;
  return (
    <Section title={t("report.money")}>
      {money.length > 0 && <DataTable columns={moneyColumns(t)} rows={money} />}
      {collected.length > 0 && <Lines items={collected} />}
      <p>
        <strong>{t.paragraph(...balances)}</strong> <span class="aside">{t("money.key")}</span>
      </p>
    </Section>
  );
}

/** How one of our own tables settled the coup, before any correction. Balances are each seat's own business. */
export function SettlementSection({ events, amendments, ruleset }: CoupEvents): VNode {
  const t = useTranslator();
  const payouts = events.flatMap((event) => {
    if (event.type === "bet.settled") return describePayout(t, event, ruleset);
    if (event.type === "commission.marked") return describeEvent(t, event, ruleset);
    // Any other collection came before the coup, and is of earlier wins alone.
    if (event.type !== "commission.collected" || event.reason !== "shoe-ended") return [];
    const [amount, wins] = [showAmount(event.amount, ruleset), showAmount(event.wins, ruleset)];
    return t("report.collected", { seat: event.seat, amount, wins });
  });
  return (
    <Section title={t(amendments.length ? "report.moneyAtFirst" : "report.money")}>
      {payouts.length ? <Lines items={payouts} /> : <p>{t("report.noneSettled")}</p>}
    </Section>
  );
}

const CORRECTION_COLUMNS = ["change", "time", "before", "after"] as const;

export function CorrectionsSection({ amendments, ruleset }: CoupEvents): VNode | null {
  const t = useTranslator();
  if (amendments.length === 0) return null;
  const rows = amendments.map((event) => {
    if (event.type === "commission.adjusted")
      return [
        t("report.adjustedCommission", { seat: event.seat, isCollected: event.collected }),
        "",
        showAmount(event.before, ruleset),
        showAmount(event.due, ruleset),
      ];
    if (event.type !== "bet.adjusted")
      return [
        <strong key="change">{describeEvent(t, event, ruleset)}</strong>,
        <Time key="time" at={event.at} />,
        "",
        "",
      ];
    const bet = t("report.adjustedBet", {
      ...betValues(t, event, ruleset),
      isAway: event.balance === null,
    });
    return [bet, "", showNet(event.before, ruleset), showNet(event.net, ruleset)];
  });
  return (
    <Section title={t("report.corrections")}>
      <DataTable columns={CORRECTION_COLUMNS.map((column) => t(`report.column.${column}`))} rows={rows} />
    </Section>
  );
}
