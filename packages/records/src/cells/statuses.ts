import { readFlag } from "./calls.js";
import type { Fields } from "./values.js";

const matching = (pattern: RegExp) => (value: unknown) =>
  typeof value === "string" && value.length < 40 && pattern.test(value.trim());

/** Whether a value says that a round or a bet was called off. */
export const isVoid = matching(
  /^((bet|round|game|hand)[ _-]?)?(void(ed)?|cancel(l?ed)?|refund(ed)?|aborted|annulled|rejected|rolled[ _-]?back|misdeal|no game|取消|作废|作廢)([ _-]?(bet|round|game|hand))?$/i,
);
export const isPush = matching(/^(push(ed)?|stand[ -]?off)$/i);
export const isLoss = matching(/^(l|lose|loss|lost|debit|dr|输|輸)$/i);

/** A column of flags, such as `is_cancelled`. */
export const VOID_COLUMN = /void|cancel|refund/i;

export const isMarkedVoid = (fields: Fields, columns: readonly string[] = []): boolean =>
  columns.some(
    (column) => isVoid(fields.get(column)) || (VOID_COLUMN.test(column) && readFlag(fields.get(column))),
  );
