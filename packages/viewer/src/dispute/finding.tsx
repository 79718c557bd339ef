import { cellOf, logOfHand, type Ruleset } from "@baccarat/engine";
import { english, type Ruling } from "@baccarat/text";
import { misdealMark, RulingDetails, TableauChart, TwoHands } from "@baccarat/ui";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { download } from "../browser/download.js";
import { announce } from "../components/announcer.js";
import { openLog } from "../shell/open-log.js";

export function Finding({ ruling, ruleset }: { ruling: Ruling; ruleset: Ruleset }): VNode {
  const { record, judgement, headline } = ruling;
  const { stands, misdeal, right, steps } = judgement;
  // The steps end with the decision that was not followed or, in a right deal, with the last one made.
  const cells = steps.flatMap((step) => (step.type === "card.dealt" ? [] : cellOf(step)));
  const summary = [headline, ...ruling.balances].join(" ");
  useEffect(() => announce(summary), [summary]);
  const log = () => logOfHand(record, ruleset, english("ruling.enteredHand"));
  return (
    <section class="stack" aria-labelledby="finding">
      <h2 id="finding" tabIndex={-1} class={`notice ${stands ? "good" : "bad"}`}>
        {headline}
      </h2>
      <div class="felt">
        {misdeal && <h3>As it lay</h3>}
        <TwoHands hands={record} winner={misdeal ? null : right?.winner} mark={misdealMark(ruling)} />
        {misdeal && right && (
          <>
            <h3>As it should have been</h3>
            <TwoHands hands={right} winner={right.winner} />
          </>
        )}
      </div>
      <div class="panel stack">
        <RulingDetails {...ruling} />
        <div class="row">
          <button type="button" onClick={() => openLog({ name: "The disputed hand", text: log() })}>
            Open in Replay
          </button>
          <button type="button" onClick={() => download("hand.jsonl", log())}>
            Save as a log
          </button>
        </div>
        <p class="muted small">
          For a printable page, save the log and run <code>baccarat report hand.jsonl</code>.
        </p>
      </div>
      <div class="panel">
        <TableauChart lit={cells.at(-1)} passed={cells} />
      </div>
    </section>
  );
}
