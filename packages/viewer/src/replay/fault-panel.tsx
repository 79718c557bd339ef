import type { Ruling } from "@baccarat/engine/dispute";
import type { PlacedFault } from "@baccarat/engine/viewer";
import type { VNode } from "preact";
import { TwoHands } from "../components/hands.js";
import { PlayingCard } from "../components/playing-card.js";
import { misdealMark, RulingDetails } from "../components/ruling.js";
import type { PanelProps } from "./transport.js";

/** A fault in the log itself: told at its step, and recalled at every step after it. */
export function FaultPanel({
  controller,
  frame,
  faults,
}: PanelProps & { faults: readonly PlacedFault[] }): VNode | null {
  // The ruling tells the findings of a hand, but an unreadable row has no hand.
  const told = faults.filter(({ isFinding, problem }) => !isFinding || problem.coup === null);
  if (told.length === 0) {
    if (frame.isChecked) return null;
    const stop = controller.timeline.faults.find(({ isFinding }) => !isFinding);
    return (
      <p class="notice">
        This step is only what the log says: a fault stopped the checking.{" "}
        {stop && (
          <button type="button" class="link" onClick={() => controller.show(stop.index)}>
            Go to the fault
          </button>
        )}
      </p>
    );
  }
  return (
    <section class="notice bad stack replay-fault" aria-label="Fault">
      {told.map(({ problem: { line, code, message, expected, recorded } }) => (
        <div key={line} class="stack">
          <h2>{code === "unfinished" ? "The log stops here" : `Fault at line ${line}`}</h2>
          <p>{message}</p>
          {expected?.type === "card.dealt" && recorded?.type === "card.dealt" && (
            <div class="row">
              <figure>
                <PlayingCard card={recorded.card} mark="wrong" />
                <figcaption>In the log</figcaption>
              </figure>
              <figure>
                <PlayingCard card={expected.card} />
                <figcaption>Should be</figcaption>
              </figure>
            </div>
          )}
        </div>
      ))}
    </section>
  );
}

/** The judgement on a hand that was dealt elsewhere: what happened, beside what should have. */
export function RulingPanel({
  ruling,
  isChecked,
  isRead,
}: {
  ruling: Ruling;
  isChecked: boolean;
  isRead: boolean;
}): VNode {
  const { record, judgement, headline } = ruling;
  const { stands, right, remedy } = judgement;
  return (
    <section class="panel stack" aria-label="Ruling">
      {/* A card too many in the shoe is known only with the verdict. */}
      {stands && !isRead ? (
        <h2>Still checking the shoe…</h2>
      ) : (
        <h2 class={stands ? "good" : "bad"}>{headline}</h2>
      )}
      {!isChecked && <p class="notice">This ruling is on lines of the log that could not be checked.</p>}
      {!stands && (
        <div class="replay-pair">
          <div class="felt">
            <h3>As it lay and was called</h3>
            <TwoHands hands={record} winner={record.winner} mark={misdealMark(ruling)} />
          </div>
          <div class="felt">
            <h3>As it should have been</h3>
            {right ? <TwoHands hands={right} winner={right.winner} /> : <p>{remedy.message}</p>}
          </div>
        </div>
      )}
      <RulingDetails {...ruling} />
    </section>
  );
}
