import type { Side } from "@baccarat/engine";
import { MONEY_COLUMNS, MONEY_KEY, type Ruling } from "@baccarat/engine/dispute";
import type { Frame, PlacedFault } from "@baccarat/engine/viewer";
import type { VNode } from "preact";
import { TwoHands } from "../components/hands.js";
import { PlayingCard } from "../components/playing-card.js";
import type { PanelProps } from "./transport.js";

type IsWrong = (hand: Side, place: number) => boolean;

/** Which cards on the table should not be where they are. */
export function wrongPlaces(
  { event, state }: Frame,
  ruling: Ruling | undefined,
  faults: readonly PlacedFault[],
): IsWrong {
  const { misdeal, right } = ruling?.judgement ?? {};
  const isFalseCard =
    event.type === "card.dealt" &&
    faults.some(
      ({ problem }) => problem.expected?.type === "card.dealt" && problem.expected.card !== event.card,
    );
  return (hand, place) => {
    const cards = state.hands[hand];
    if (isFalseCard) return hand === event.hand && place === cards.length - 1;
    if (!misdeal) return false;
    if (right) return cards[place] !== right[hand][place];
    // A void coup has no right hands to compare with, so only the first wrong card is known.
    return (
      misdeal.hand === hand &&
      place === ruling?.record[hand].lastIndexOf(misdeal.card ?? "0?") &&
      misdeal.card !== undefined
    );
  };
}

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
  isWrong,
  isChecked,
}: {
  ruling: Ruling;
  isWrong: IsWrong;
  isChecked: boolean;
}): VNode {
  const { record, judgement, headline, points, money, balances, unchecked } = ruling;
  const { stands, right } = judgement;
  return (
    <section class="panel stack" aria-label="Ruling">
      <h2 class={stands ? "good" : "bad"}>{headline}</h2>
      {!isChecked && <p class="notice">This ruling is on lines of the log that could not be checked.</p>}
      {!stands && (
        <div class="replay-pair">
          <div class="felt">
            <h3>As it was dealt and called</h3>
            <TwoHands
              hands={record}
              winner={record.winner}
              mark={(hand, place) => (isWrong(hand, place) ? "wrong" : undefined)}
            />
          </div>
          <div class="felt">
            <h3>As it should have been</h3>
            {right ? <TwoHands hands={right} winner={right.winner} /> : <p>{judgement.remedy.message}</p>}
          </div>
        </div>
      )}
      <dl class="replay-points">
        {points.map(({ label, text }) => (
          <div key={text}>
            <dt>{label}</dt>
            <dd>{text}</dd>
          </div>
        ))}
      </dl>
      {money.length > 0 && <MoneyTable caption={MONEY_KEY} columns={MONEY_COLUMNS} rows={money} />}
      {balances.length > 0 && (
        <p>
          <b>{balances.join(" ")}</b>
        </p>
      )}
      {unchecked.length > 0 && (
        <p class="muted small">Not checked. {unchecked.map(({ text }) => text).join(" ")}</p>
      )}
    </section>
  );
}

export function MoneyTable({
  caption,
  columns,
  rows,
}: {
  caption: string;
  columns: readonly string[];
  rows: readonly (readonly string[])[];
}): VNode {
  const kind = (column: number) => (column > 1 ? "number" : undefined);
  return (
    <table class="data replay-money">
      <caption>{caption}</caption>
      <thead>
        <tr>
          {columns.map((name, column) => (
            <th key={name} scope="col" class={kind(column)}>
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, place) => (
          <tr key={place}>
            {row.map((text, column) => (
              <td key={column} class={kind(column)}>
                {text}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
