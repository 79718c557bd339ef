import { isAboutReceipt, type PlacedFault, type Problem, versionsOf } from "@baccarat/engine";
import { describeRemedy, english, problemMessage, type Ruling } from "@baccarat/text";
import { misdealMark, PlayingCard, RulingDetails, TwoHands } from "@baccarat/ui";
import type { VNode } from "preact";
import { useReveal } from "../browser/reveal.js";
import type { PanelProps } from "./transport.js";

function titleOf(problem: Problem): string {
  if (isAboutReceipt(problem)) return "The receipt is not held";
  return problem.code === "unfinished" ? "The log stops here" : `Fault at line ${problem.line}`;
}

function ChangedCard({ problem }: { problem: Problem }): VNode | null {
  const [expected, recorded] = versionsOf(problem) ?? [];
  if (expected?.type !== "card.dealt" || recorded?.type !== "card.dealt" || expected.card === recorded.card)
    return null;
  return (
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
  );
}

/** A fault in the log itself: told at its step, and recalled at every step after it. */
export function FaultPanel({
  controller,
  frame,
  faults,
}: PanelProps & { faults: readonly PlacedFault[] }): VNode | null {
  // The ruling tells the findings of a hand, but an unreadable row has no hand.
  const told = faults.filter(({ isFinding, problem }) => !isFinding || problem.coup === null);
  const panel = useReveal(told.length > 0 && controller.asked);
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
    <section ref={panel} class="notice bad stack replay-fault" aria-label="Fault">
      {told.map(({ problem }) => (
        <div key={problem.line} class="stack">
          <h2>{titleOf(problem)}</h2>
          <p>{problemMessage(english, problem)}</p>
          <ChangedCard problem={problem} />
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
  asked,
}: {
  ruling: Ruling;
  isChecked: boolean;
  isRead: boolean;
  /** The move that led here, if a fault of the hand is told at this step. */
  asked: unknown;
}): VNode {
  const { record, judgement, headline } = ruling;
  const { stands, right, remedy } = judgement;
  const panel = useReveal(asked);
  return (
    <section ref={panel} class="panel stack" aria-label="Ruling">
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
            {right ? (
              <TwoHands hands={right} winner={right.winner} />
            ) : (
              <p>{describeRemedy(english, remedy)}</p>
            )}
          </div>
        </div>
      )}
      <RulingDetails {...ruling} />
    </section>
  );
}
