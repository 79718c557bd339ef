import { type Message, message } from "@baccarat/text";
import type { Fields } from "../cells/values.js";

/** One row of a table, or one record of a JSON file, with nested values under dotted names. */
export interface Entry {
  readonly line: number;
  readonly sheet?: string;
  readonly fields: Fields;
  /** The members of its lists of objects, such as one for each bet. */
  readonly parts: readonly Fields[];
  /** False for a JSON entry that shows no sign of being a hand. */
  readonly mayBeHand: boolean;
}

/** A line that is no entry: `passed` says why it does not matter, and `fault` why it cannot be read. */
export type Aside = { readonly line: number; readonly sheet?: string } & (
  | {
      readonly passed: Message;
      /** It is no part of the record, but holds a card or an amount, so it is reported as unchecked. */
      readonly isUnjudged?: true;
    }
  | {
      readonly fault: Message;
      /** Its values, as far as they stand under columns. */
      readonly unread?: Fields;
    }
);

export type Item = Entry | Aside;

export const NOT_A_HAND: Message = message("record.passed.notAHand");
export const TITLE_OR_NOTE: Message = message("record.passed.titleOrNote");
export const UNJUDGED_NOTE: Message = message("record.passed.unjudgedNote");
export const MARKED_VOID: Message = message("record.passed.markedVoid");
export const TOTALS: Message = message("record.passed.totals");
