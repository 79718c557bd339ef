import { readFlag } from "./calls.js";
import type { Fields } from "./values.js";

const matching = (pattern: RegExp) => (value: unknown) =>
  typeof value === "string" && value.length < 40 && pattern.test(value.trim());

/** Whether a value says that a round or a bet was called off. */
export const isVoid = matching(
  /^((bet|round|game|hand)[ _-]?)?(void(ed)?|cancel(l?ed)?|refund(ed)?|aborted|annulled|rejected|roll(ed)?[ _-]?back|revers(al|ed)|misdeal|no game|退款|取消|作废|作廢)([ _-]?(bet|round|game|hand))?$/i,
);
export const isLate = matching(/^(late([ _-]?bet)?|past[ _-]?post(ed|ing)?)$/i);
export const isUnsettled = matching(/^(pending|unsettled|open|未结算|未結算)$/i);
export const isPush = matching(/^(push(ed)?|stand[ -]?off)$/i);
export const isLoss = matching(/^(l|lose|loss|lost|debit|dr|输|輸)$/i);

export const isCommission = matching(
  /^(comm(ission)?s?|vig(orish)?|佣金|抽水)([ _-]*(collect(ed|ion)|paid|payment|due))?$/i,
);

/** Whether a column's whole name says that a bet was called off: `is_cancelled`, but not `cancellable`. */
export const namesVoidFlag = (column: string): boolean =>
  /(^|\.)((is|was|has|been|bet|wager|round|game|hand)[ _-]?)*(void(ed)?|cancel(l?ed|l?ation)?|refund(ed)?)([ _-]?(flag|ind|yn|status|bet|round|game|hand))?\W*$/i.test(
    column,
  );

export const isMarkedVoid = (fields: Fields, columns: readonly string[] = []): boolean =>
  columns.some(
    (column) => isVoid(fields.get(column)) || (readFlag(fields.get(column)) && namesVoidFlag(column)),
  );
