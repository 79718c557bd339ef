import type { Ruleset } from "@baccarat/engine";
import { describeBettor, type KnockOn, layOutKnockOn } from "@baccarat/regression";
import { showNet } from "@baccarat/text";
import type { VNode } from "preact";
import { DataTable } from "../findings/data-table.js";
import { useTranslator } from "../language.js";
import { Lines, Section } from "./parts.js";

/** It comes after the finding and its source, on a sheet of its own, so that it is not taken for part of them. */
export function KnockOnSection({ knockOn, ruleset }: { knockOn: KnockOn; ruleset: Ruleset }): VNode {
  const t = useTranslator();
  const { title, noDebt, coups, notes, columns } = layOutKnockOn(t, knockOn, ruleset);
  const nets = knockOn.seats.map(({ nets, difference, ...bettor }) => [
    describeBettor(t, bettor),
    ...[...nets, difference].map((net) => showNet(net, ruleset)),
  ]);
  return (
    <div class="knock-on">
      <Section title={title}>
        <p class="status">
          <strong>{noDebt}</strong>
        </p>
        {nets.length > 0 && (
          <DataTable columns={[t("knockOn.net"), ...columns, t("money.difference")]} rows={nets} words={1} />
        )}
        <p>{t.paragraph(...notes)}</p>
        {coups.length > 0 && (
          <DataTable
            columns={[t("knockOn.coup"), ...columns, t("report.bets")]}
            rows={coups.map(({ name, was, would, bets }) => [
              name,
              was,
              would,
              <Lines key="bets" items={bets} />,
            ])}
            words={4}
          />
        )}
      </Section>
    </div>
  );
}
