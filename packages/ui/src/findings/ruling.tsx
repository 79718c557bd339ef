import type { Side } from "@baccarat/engine";
import { moneyColumns, type Ruling, type Translator } from "@baccarat/text";
import type { VNode } from "preact";
import { useTranslator } from "../language.js";
import { SCROLLER } from "../scroller.js";
import { DataTable, type DataTableProps } from "./data-table.js";
import { type LabelledText, Points } from "./points.js";

/** For `TwoHands`: marks the cards of a misdeal that should not be where they are. */
export function misdealMark({
  record,
  judgement,
}: Ruling): (hand: Side, place: number) => "wrong" | undefined {
  const { misdeal, right, remedy } = judgement;
  return (hand, place) => {
    const card = record[hand][place];
    // A coup that is void, or stands, has no other hands to compare with, so only its first extra card is known.
    const isWrong =
      right && !remedy.despite
        ? right[hand][place] !== card
        : misdeal?.hand === hand && place > 1 && misdeal.card === card;
    return misdeal && isWrong ? "wrong" : undefined;
  };
}

/** What a ruling could not check, as points to follow its own. */
export function uncheckedPoints(t: Translator, { unchecked }: Ruling): LabelledText[] {
  return unchecked.map(({ text }) => ({ label: t("point.unchecked"), text }));
}

export interface MoneyTableProps extends DataTableProps {
  readonly caption: string;
}

/** A table of bets that scrolls sideways where it does not fit. */
export function MoneyTable(table: MoneyTableProps): VNode | null {
  if (table.rows.length === 0) return null;
  return (
    <figure class="money-sheet" aria-label={table.caption} {...SCROLLER}>
      <DataTable {...table} />
    </figure>
  );
}

/** A ruling's reasons, remedy and gaps, and paid against owed. */
export function RulingDetails(ruling: Ruling): VNode {
  const t = useTranslator();
  const { points, money, balances } = ruling;
  return (
    <>
      <Points points={[...points, ...uncheckedPoints(t, ruling)]} />
      <MoneyTable caption={t("money.key")} columns={moneyColumns(t)} rows={money} />
      {balances.length > 0 && (
        <p>
          <strong>{t.paragraph(...balances)}</strong>
        </p>
      )}
    </>
  );
}
