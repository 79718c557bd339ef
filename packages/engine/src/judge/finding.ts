import type { Card } from "../cards/card.js";
import type { Decision } from "../coup/decision.js";
import type { Side, Winner } from "../rules/hand.js";
import type { Outcome } from "../rules/outcome.js";
import type { MisdealKind } from "../rules/ruleset.js";
import type { Settlement } from "../rules/settle.js";
import type { RecordedBet } from "./record.js";

interface Where {
  /** The tableau cell that was broken, as `cellOf` names it. */
  readonly cell?: string;
  /** Which of the record's bets it is about, counting from 0. */
  readonly bet?: number;
}

/** A card that was dealt, left out, shown or ordered against the rules. */
export type Misdeal = Where & {
  readonly kind: MisdealKind;
  readonly hand?: Side;
  /** The card that should not have been dealt. */
  readonly card?: Card;
  /** What the machine decided, where the dealer did otherwise. */
  readonly decision?: Decision;
} & (
    | {
        readonly code: `${Side}-should-${"draw" | "stand"}` | "drew-on-natural";
        readonly hand: Side;
        readonly decision: Decision;
      }
    | { readonly code: "too-few-cards"; readonly hand: Side; readonly count: number }
    | { readonly code: "too-many-cards"; readonly hand: Side; readonly card: Card }
    /** `drawn` left the shoe at `place`, counting from 1. */
    | {
        readonly code: "out-of-order";
        readonly hand: Side;
        readonly card: Card;
        readonly place: number;
        readonly drawn: Card;
      }
    | { readonly code: "exposed-card"; readonly cards: readonly Card[] }
  );

export interface WrongPayout {
  readonly code: "wrong-payout";
  readonly placed: RecordedBet;
  readonly paid: number;
  /** What the result that was called gives. */
  readonly due: Settlement;
  readonly winner: Winner;
  /** False when the right result gives something else again. */
  readonly isOwed: boolean;
}

/** A fault in a hand that was dealt elsewhere. */
export type Finding =
  | Misdeal
  | (Where &
      (
        | WrongPayout
        | {
            readonly code: "wrong-total";
            readonly hand: Side;
            readonly called: number;
            readonly cards: readonly Card[];
          }
        | { readonly code: "wrong-winner"; readonly called: Winner; readonly laid: Outcome }
        | { readonly code: "bet-not-offered"; readonly placed: RecordedBet }
        | { readonly code: "outside-limits"; readonly placed: RecordedBet; readonly limit: number }
        /** `shoe` is the record's own mark. Without one, only the coup's own cards were counted. */
        | {
            readonly code: "too-many-copies";
            readonly card: Card;
            readonly count: number;
            readonly most: number;
            readonly shoe?: string;
          }
      ));

/** With the code of an entry that could not be judged at all. */
export type FindingCode = Finding["code"] | "unreadable-row";
