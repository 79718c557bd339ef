import { type CoupRecord, changeAt, isAmendment, isOrder, isRuling } from "@baccarat/engine";
import { betName, describeEvent, describeResult, showAmount, showNet } from "@baccarat/text";
import { MoneyTable, Points, useTranslator } from "@baccarat/ui";
import type { VNode } from "preact";
import type { StepProps } from "./props.js";

/** At a void or a correction, the coup before and after it. At that coup's own result, a warning that one follows. */
export function ChangePanel({ controller, timeline, frame }: StepProps): VNode | null {
  const t = useTranslator();
  const { event, state } = frame;
  if (isRuling(event))
    return (
      <p class="notice">
        <button type="button" class="link" onClick={() => controller.reveal({ coup: event.coup })}>
          {t("changePanel.goToCoup", event)}
        </button>
      </p>
    );
  const amended = isAmendment(event) ? timeline.coupNumbered(event.coup) : undefined;
  const change = amended && changeAt(amended, event);
  if (!change) {
    const later = frame.isDecided ? frame.coupEvents?.amendments.filter(isOrder) : [];
    if (!later?.length) return null;
    return (
      <p class="notice">
        {t("changePanel.later")}{" "}
        {later.slice(0, 20).map((order) => (
          <button
            key={order.seq}
            type="button"
            class="link"
            onClick={() => controller.show(timeline.events.indexOf(order, frame.index))}
          >
            {t(order.type === "coup.voided" ? "changePanel.goToVoid" : "changePanel.goToCorrection")}
          </button>
        ))}
      </p>
    );
  }
  const { order, before, after, marks } = change;
  const resultOf = (record: CoupRecord) =>
    record.winner ? describeResult(t, record) : t("changePanel.void");
  const points = [
    { label: t("changePanel.by"), text: order.by },
    { label: t("changePanel.when"), text: order.at },
    { label: t("changePanel.why"), text: order.reason },
    { label: t("changePanel.before"), text: resultOf(before) },
    { label: t("changePanel.after"), text: resultOf(after) },
  ];
  const rows = before.bets.map(({ seat, on, stake, net }, place) => [
    String(seat),
    betName(t, on, state.ruleset),
    showAmount(stake, state.ruleset),
    ...[net, after.bets[place]?.net ?? net].map((amount) => showNet(amount, state.ruleset)),
  ]);
  return (
    <section class="notice stack replay-fault" aria-label={t("changePanel.name")}>
      <h2>{t(order.type === "coup.voided" ? "changePanel.voided" : "changePanel.corrected", order)}</h2>
      <Points points={points} />
      <MoneyTable
        caption={t("changePanel.caption")}
        columns={[
          t("money.seat"),
          t("money.bet"),
          t("money.stake"),
          t("changePanel.before"),
          t("changePanel.after"),
        ]}
        rows={rows}
      />
      {marks.map((mark) => (
        <p key={mark.seq}>{describeEvent(t, mark, state.ruleset)}</p>
      ))}
      <p>
        <button type="button" class="link" onClick={() => controller.reveal({ coup: order.coup })}>
          {t("changePanel.goToCoup", order)}
        </button>
      </p>
    </section>
  );
}
