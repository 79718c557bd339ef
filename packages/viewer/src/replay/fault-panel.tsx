import { isAboutReceipt, type PlacedFault, type Problem, versionsOf } from "@baccarat/engine";
import { describeRemedy, problemMessage, type Ruling, type Translator } from "@baccarat/text";
import { misdealMark, PlayingCard, RulingDetails, TwoHands, useTranslator } from "@baccarat/ui";
import type { VNode } from "preact";
import { useReveal } from "../browser/reveal.js";
import type { Target } from "./controller.js";
import type { StepProps } from "./props.js";

function titleOf(t: Translator, problem: Problem): string {
  if (isAboutReceipt(problem)) return t("faultPanel.receipt");
  return problem.code === "unfinished" ? t("faultPanel.unfinished") : t("faultPanel.atLine", problem);
}

function ChangedCard({ problem }: { problem: Problem }): VNode | null {
  const t = useTranslator();
  const [expected, recorded] = versionsOf(problem) ?? [];
  if (expected?.type !== "card.dealt" || recorded?.type !== "card.dealt" || expected.card === recorded.card)
    return null;
  return (
    <div class="row">
      <figure>
        <PlayingCard card={recorded.card} mark="wrong" />
        <figcaption>{t("faultPanel.recordedCard")}</figcaption>
      </figure>
      <figure>
        <PlayingCard card={expected.card} />
        <figcaption>{t("faultPanel.expectedCard")}</figcaption>
      </figure>
    </div>
  );
}

/** A fault in the log itself: told at its step, and recalled at every step after it. */
export function FaultPanel({
  controller,
  timeline,
  frame,
  faults,
  asked,
}: StepProps & { faults: readonly PlacedFault[]; asked: Target }): VNode | null {
  const t = useTranslator();
  // The ruling tells the findings of a hand, but an unreadable row has no hand.
  const told = faults.filter(({ isFinding, problem }) => !isFinding || problem.coup === null);
  const panel = useReveal(told.length > 0 && asked);
  if (told.length === 0) {
    if (frame.isChecked) return null;
    const stop = timeline.faults.find(({ isFinding }) => !isFinding);
    return (
      <p class="notice">
        {t("faultPanel.uncheckedStep")}{" "}
        {stop && (
          <button type="button" class="link" onClick={() => controller.show(stop.index)}>
            {t("faultPanel.go")}
          </button>
        )}
      </p>
    );
  }
  return (
    <section ref={panel} class="notice bad stack replay-fault" aria-label={t("faultPanel.name")}>
      {told.map(({ problem }) => (
        <div key={problem.line} class="stack">
          <h2>{titleOf(t, problem)}</h2>
          <p>{problemMessage(t, problem)}</p>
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
  asked: Target | false;
}): VNode {
  const t = useTranslator();
  const { record, judgement, headline } = ruling;
  const { stands, right, remedy } = judgement;
  const panel = useReveal(asked);
  return (
    <section ref={panel} class="panel stack" aria-label={t("rulingPanel.name")}>
      {/* A fault of the whole shoe is known only with the verdict. */}
      {stands && !isRead ? (
        <h2>{t("rulingPanel.stillChecking")}</h2>
      ) : (
        <h2 class={stands ? "good" : "bad"}>{headline}</h2>
      )}
      {!isChecked && <p class="notice">{t("rulingPanel.uncheckedLines")}</p>}
      {!stands && !record.cardless && !remedy.despite && (
        <div class="replay-pair">
          <div class="felt">
            <h3>{t("rulingPanel.asDealt")}</h3>
            <TwoHands hands={record} winner={record.winner} mark={misdealMark(ruling)} />
          </div>
          <div class="felt">
            <h3>{t("rulingPanel.asRight")}</h3>
            {right ? <TwoHands hands={right} winner={right.winner} /> : <p>{describeRemedy(t, remedy)}</p>}
          </div>
        </div>
      )}
      <RulingDetails {...ruling} />
    </section>
  );
}
