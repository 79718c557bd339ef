import { type CoupRecord, changeAt, isAmendment } from "@baccarat/engine";
import { betName, describeResult, english, showAmount, showNet } from "@baccarat/text";
import { MoneyTable, Points } from "@baccarat/ui";
import type { VNode } from "preact";
import type { PanelProps } from "./transport.js";

const resultOf = (record: CoupRecord) => (record.winner ? describeResult(english, record) : "Void.");

/** At a void or a correction, the coup before and after it. At that coup's own result, a warning that one follows. */
export function ChangePanel({ controller, frame }: PanelProps): VNode | null {
  const { timeline } = controller;
  const { event, state } = frame;
  const amended = isAmendment(event) ? timeline.coupNumbered(event.coup) : undefined;
  const change = amended && changeAt(amended, event);
  if (!change) {
    const later = frame.isDecided
      ? frame.coupEvents?.amendments.filter(({ type }) => type !== "bet.adjusted")
      : [];
    if (!later?.length) return null;
    return (
      <p class="notice">
        This coup was changed later.{" "}
        {later.slice(0, 20).map((order) => (
          <button
            key={order.seq}
            type="button"
            class="link"
            onClick={() => controller.show(timeline.events.indexOf(order, frame.index))}
          >
            Go to the {order.type === "coup.voided" ? "void" : "correction"}
          </button>
        ))}
      </p>
    );
  }
  const { order, before, after } = change;
  const facts = {
    By: order.by,
    When: order.at,
    Why: order.reason,
    Before: resultOf(before),
    After: resultOf(after),
  };
  const rows = before.bets.map(({ seat, on, stake, net }, place) => [
    String(seat),
    betName(english, on),
    showAmount(stake, state.ruleset),
    ...[net, after.bets[place]?.net ?? net].map((amount) => showNet(amount, state.ruleset)),
  ]);
  return (
    <section class="notice stack replay-fault" aria-label="Before and after">
      <h2>
        Coup {order.coup} is {order.type === "coup.voided" ? "voided" : "corrected"}
      </h2>
      <Points points={Object.entries(facts).map(([label, text]) => ({ label, text }))} />
      <MoneyTable
        caption="Each seat's gain or loss."
        columns={["Seat", "Bet", "Stake", "Before", "After"]}
        rows={rows}
      />
      <p>
        <button type="button" class="link" onClick={() => controller.reveal({ coup: order.coup })}>
          Go to coup {order.coup}
        </button>
      </p>
    </section>
  );
}
