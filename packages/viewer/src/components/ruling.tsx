import "./ruling.css";
import type { Side } from "@baccarat/engine";
import { english, moneyColumns, type Point, type Ruling } from "@baccarat/text";
import type { VNode } from "preact";
import { SCROLLER } from "../browser/keys.js";

/** For `TwoHands`: marks the cards of a misdeal that should not be where they are. */
export function misdealMark({
  record,
  judgement,
}: Ruling): (hand: Side, place: number) => "wrong" | undefined {
  const { misdeal, right } = judgement;
  return (hand, place) => {
    const card = record[hand][place];
    // A void coup has no right hands to compare with, so only its first extra card is known.
    const isWrong = right
      ? right[hand][place] !== card
      : misdeal?.hand === hand && place > 1 && misdeal.card === card;
    return misdeal && isWrong ? "wrong" : undefined;
  };
}

/** Labelled sentences. Neighbours with one label share it. */
export function Points({ points }: { points: readonly Omit<Point, "kind">[] }): VNode {
  return (
    <div class="points">
      <dl>
        {points.flatMap(({ label, text }, place) => [
          label !== points[place - 1]?.label && <dt key={`${label}${place}`}>{label}</dt>,
          <dd key={place}>{text}</dd>,
        ])}
      </dl>
    </div>
  );
}

export interface MoneyTableProps {
  readonly caption: string;
  /** A seat, a bet, and then amounts. */
  readonly columns: readonly string[];
  readonly rows: readonly (readonly string[])[];
}

export function MoneyTable({ caption, columns, rows }: MoneyTableProps): VNode | null {
  const kind = (column: number) => (column > 1 ? "number" : undefined);
  if (rows.length === 0) return null;
  return (
    <figure class="money-sheet" aria-label={caption} {...SCROLLER}>
      <table class="data money">
        <caption class="muted small">{caption}</caption>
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
    </figure>
  );
}

/** A ruling's reasons, remedy and gaps, and paid against owed. */
export function RulingDetails({ points, unchecked, money, balances }: Ruling): VNode {
  return (
    <>
      <Points points={[...points, ...unchecked.map(({ text }) => ({ label: "Not checked", text }))]} />
      <MoneyTable caption={english("money.key")} columns={moneyColumns(english)} rows={money} />
      {balances.length > 0 && (
        <p>
          <strong>{balances.join(" ")}</strong>
        </p>
      )}
    </>
  );
}
