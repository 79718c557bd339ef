import type { Ruleset, Side } from "@baccarat/engine";
import { logOfHand, MONEY_COLUMNS, MONEY_KEY, type Point, type Ruling } from "@baccarat/engine/dispute";
import { cellOf } from "@baccarat/engine/tools";
import { Fragment, type VNode } from "preact";
import { useEffect } from "preact/hooks";
import { download } from "../browser/download.js";
import { announce } from "../components/announcer.js";
import { TwoHands } from "../components/hands.js";
import { TableauChart } from "../components/tableau-chart.js";
import { openLog } from "../shell/open-log.js";

function Points({ points }: { points: readonly Point[] }): VNode {
  return (
    <dl class="dispute-points">
      {points.map(({ label, text }, index) => (
        <Fragment key={text}>
          {label !== points[index - 1]?.label && <dt class="eyebrow">{label}</dt>}
          <dd>{text}</dd>
        </Fragment>
      ))}
    </dl>
  );
}

function Money({ money, balances }: Ruling): VNode {
  const look = (column: number) => (column > 1 ? "number" : undefined);
  return (
    <>
      <table class="data dispute-money">
        <caption class="muted small">{MONEY_KEY}</caption>
        <thead>
          <tr>
            {MONEY_COLUMNS.map((heading, column) => (
              <th key={heading} scope="col" class={look(column)}>
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {money.map((row) => (
            <tr key={row.join()}>
              {row.map((cell, column) => (
                <td key={column} class={look(column)}>
                  {cell}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p>
        <strong>{balances.join(" ")}</strong>
      </p>
    </>
  );
}

export function Finding({ ruling, ruleset }: { ruling: Ruling; ruleset: Ruleset }): VNode {
  const { record, judgement, headline, unchecked } = ruling;
  const { stands, misdeal, right, steps } = judgement;
  // The steps end with the decision that was not followed or, in a right deal, with the last one made.
  const cells = steps.flatMap((step) => (step.type === "card.dealt" ? [] : cellOf(step)));
  const isWrong = (hand: Side, place: number) => misdeal && right?.[hand][place] !== record[hand][place];
  const isExtra = (hand: Side, place: number) =>
    misdeal?.hand === hand && place > 1 && misdeal.card === record[hand][place];
  const gaps = unchecked.map(({ text }) => ({ label: "Not checked", text }));
  const summary = [headline, ...ruling.balances].join(" ");
  useEffect(() => announce(summary), [summary]);
  const log = () => logOfHand(record, ruleset);
  return (
    <section class="stack" aria-labelledby="finding">
      <h2 id="finding" tabIndex={-1} class={`notice ${stands ? "good" : "bad"}`}>
        {headline}
      </h2>
      <div class="felt">
        {misdeal && <h3>As it lay</h3>}
        <TwoHands
          hands={record}
          winner={misdeal ? null : right?.winner}
          mark={(hand, place) => ((right ? isWrong : isExtra)(hand, place) ? "wrong" : undefined)}
        />
        {misdeal && right && (
          <>
            <h3>As it should have been</h3>
            <TwoHands hands={right} winner={right.winner} />
          </>
        )}
      </div>
      <div class="panel stack">
        <Points points={ruling.points} />
        {ruling.money.length > 0 && <Money {...ruling} />}
        {gaps.length > 0 && <Points points={gaps} />}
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
