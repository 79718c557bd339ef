import { cellOf, logOfHand, type Ruleset } from "@baccarat/engine";
import { english, type Ruling } from "@baccarat/text";
import { misdealMark, RulingDetails, TableauChart, TwoHands, useTranslator } from "@baccarat/ui";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { usePage } from "../shell/page.js";
import { HandActions } from "./actions.js";

export function DisputeRuling({ ruling, ruleset }: { ruling: Ruling; ruleset: Ruleset }): VNode {
  const t = useTranslator();
  const { announce } = usePage();
  const { record, judgement, headline } = ruling;
  const { stands, misdeal, right, remedy, round } = judgement;
  const isOtherRound = !misdeal && remedy.action === "reconstruct";
  const isUndone = isOtherRound || (misdeal !== null && !remedy.despite);
  const { steps } = isOtherRound && right ? right : judgement;
  // The steps end with the decision that was not followed or, in a right deal, with the last one made.
  const cells = steps.flatMap((step) => (step.type === "card.dealt" ? [] : cellOf(step)));
  const summary = t.paragraph(headline, ...ruling.balances);
  useEffect(() => announce(summary), [summary]);
  return (
    <section class="stack" aria-labelledby="finding">
      <h2 id="finding" tabIndex={-1} class={`notice ${stands ? "good" : "bad"}`}>
        {headline}
      </h2>
      {!record.cardless && (
        <div class="felt">
          {isUndone && <h3>{t(round ? "round.asShown" : "dispute.asItLay")}</h3>}
          {record.derived && <h3>{t("round.asDerived")}</h3>}
          <TwoHands hands={record} winner={isUndone ? null : right?.winner} mark={misdealMark(ruling)} />
          {isUndone && right && (
            <>
              <h3>{t(isOtherRound ? "round.asDerived" : "dispute.asItShould")}</h3>
              <TwoHands hands={right} winner={right.winner} />
            </>
          )}
        </div>
      )}
      <div class="panel stack">
        <RulingDetails {...ruling} />
        <HandActions text={logOfHand(record, ruleset, english("ruling.enteredHand"))} />
      </div>
      <div class="panel">
        <TableauChart lit={cells.at(-1)} passed={cells} />
      </div>
    </section>
  );
}
