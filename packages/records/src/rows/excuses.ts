import { type Message, message } from "@baccarat/text";
import { countCards, readCell } from "../cells/cards.js";
import { isVoid } from "../cells/statuses.js";
import { type Fields, isBlank } from "../cells/values.js";
import { MARKED_VOID, TITLE_OR_NOTE, TOTALS } from "../layout/entry.js";
import type { Columns } from "../layout/mapping.js";

const FOOTER =
  /^\s*((grand |sub-?)?totals?|sum|summe|average|end of|合计|合計|总计|總計)(?![\p{L}\d])|\btotals?\W*$|[合总總小][计計]\W*$/iu;
const NOT_DEALT = /^\s*(shuffle|new shoe)\s*$/i;

const EVENT_COLUMN = /^(event|type|kind|action|(event|record|row|entry)[ _]?type)$/i;
const HAND_EVENT = /^\s*(hand|round|coup|deal|result|game|baccarat)\s*$/i;
const HEADING = /^\s*(#|\/\/)|\b(shoe|table|page|session|dealer|shuffle|break|note)\b|靴/i;

/** Why a row with no hand in it does not matter, if it does not. */
export function excuseFor(fields: Fields, isCardless: boolean, isTotals: boolean): Message | undefined {
  const filled = [...fields.values()].filter((value) => !isBlank(value));
  const [first] = filled;
  if (
    filled.some(
      (value) =>
        countCards(readCell(value)) > (isCardless ? 1 : 0) &&
        readCell(value)?.cards.some((card) => card?.suit),
    )
  )
    return undefined;
  if (isTotals) return TOTALS;
  if (isCardless && filled.some(isVoid)) return MARKED_VOID;
  if (isCardless && filled.some((value) => typeof value === "string" && NOT_DEALT.test(value)))
    return message("record.passed.notDealt");
  return filled.length === 0 || (filled.length === 1 && typeof first === "string" && HEADING.test(first))
    ? TITLE_OR_NOTE
    : undefined;
}

/** Whether a row says that it holds totals. A person may be called Sum. */
export function hasTotalsLabel(fields: Fields, { bettor = [], dealer = [] }: Columns): boolean {
  return [...fields].some(
    ([column, value]) =>
      typeof value === "string" &&
      value.length < 100 &&
      FOOTER.test(value) &&
      (/total/i.test(value) || ![...bettor, ...dealer].includes(column)),
  );
}

/** Whether a row says that it is some other kind of event than a hand. */
export const isOtherEvent = (fields: Fields): boolean =>
  [...fields].some(
    ([column, value]) => EVENT_COLUMN.test(column) && !isBlank(value) && !HAND_EVENT.test(String(value)),
  );
