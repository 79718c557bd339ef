import type { Card } from "../cards/card.js";
import type { Decision } from "../coup/decision.js";
import type { RoundCheck } from "../rounds/check.js";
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
  /** What the result that was called gives. It is void for a refunded bet, and for a payout with no stake. */
  readonly due: Settlement;
  /** Where what is known leaves the bet undecided, the nets that it could have. `due` is the nearest. */
  readonly possible?: readonly number[];
  /** `placed` is one part of this whole stake, and `due` is its share. */
  readonly whole?: number;
  readonly winner: Winner | null;
  /** False when the right result gives something else again. */
  readonly isOwed: boolean;
}

/** What was collected from a bettor over a shoe is not what was marked. */
export interface WrongCommission {
  readonly code: "wrong-commission";
  readonly seat: number;
  readonly player?: string;
  readonly currency?: string;
  /** The record's own mark. */
  readonly shoe?: string;
  /** The Banker wins that bear it, as they were called, and the commission on them. */
  readonly wins: number;
  readonly marked: number;
  readonly collected: number;
  /** What the house owes back once the coups are remedied; below zero, what it has yet to collect. */
  readonly difference: number;
}

/** A fault in a hand that was dealt elsewhere. */
export type Finding =
  | Misdeal
  | (Where &
      (
        | WrongPayout
        | WrongCommission
        | {
            readonly code: "wrong-total";
            readonly hand: Side;
            readonly called: number;
            /** No cards are known, and no coup gives that total, or none with the winner that was called. */
            readonly cardless?: true;
            readonly cards: readonly Card[];
          }
        | {
            readonly code: "wrong-winner";
            readonly called: Winner;
            readonly laid: Pick<Outcome, "winner" | "total">;
          }
        | { readonly code: "bet-not-offered" | "repeated-bet"; readonly placed: RecordedBet }
        | { readonly code: "wrong-commitment" | "wrong-cards"; readonly round: RoundCheck }
        /** `earlier` is the record's line for the round that had the nonce first. */
        | { readonly code: "repeated-nonce"; readonly nonce: number; readonly earlier?: number }
        /** `closedAt` is given when it is the times that show it. */
        | { readonly code: "late-bet"; readonly placed: RecordedBet; readonly closedAt?: string }
        /** `placed` has the bettor's whole stake. */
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

const SHOE_CODES = ["too-many-copies", "wrong-commission", "repeated-nonce"] as const;

/** A finding that its own coup does not show, since it rests on others. */
export type ShoeFinding = Finding & { readonly code: (typeof SHOE_CODES)[number] };

export function isShoeFinding(finding: Finding): finding is ShoeFinding {
  return SHOE_CODES.some((code) => code === finding.code);
}
