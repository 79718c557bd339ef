import type { Card, Side, Suit, Winner } from "@baccarat/engine";

/** Where a coup is. `coup` counts from 1 through its file. */
export interface Place {
  readonly file?: string;
  readonly table?: string;
  readonly shoe?: string;
  readonly coup: number;
  readonly line?: number;
}

/** Someone who bet: by id or, without one, by seat. */
export interface Bettor {
  readonly player?: string;
  readonly seat: number;
  readonly table?: string;
  /** Without an id, nothing says that a seat in another file is the same person. */
  readonly file?: string;
}

/** The coups that a figure is about. */
export type Scope =
  | { readonly of: "all" }
  | { readonly of: "table" | "dealer"; readonly name: string }
  | ({ readonly of: "bettor" } & Bettor);

/** What is counted, and among what. */
export type Subject =
  /** Among all cards. 0 is the tens and court cards together. */
  | { readonly of: "value"; readonly value: number }
  /** Among the tens and court cards whose rank is known. */
  | { readonly of: "rank"; readonly rank: "T" | "J" | "Q" | "K" }
  /** Among the cards whose suit is known. */
  | { readonly of: "suit"; readonly suit: Suit }
  | { readonly of: "card"; readonly card: Card }
  /** Among coups. */
  | { readonly of: "winner"; readonly winner: Winner }
  | { readonly of: "total"; readonly hand: Side; readonly total: number }
  /** Streaks that went on, among those that had reached `length` or, with `orMore`, any length from it up. Ties are passed over. */
  | { readonly of: "streak"; readonly length: number; readonly orMore: boolean }
  /** Ties, among the coups that followed a tie. */
  | { readonly of: "tie-after-tie" };

/** A figure beside what the rules lead one to expect. Taken alone, it falls from `low` to `high` 99 times in 100. */
export interface Band {
  readonly observed: number;
  readonly expected: number;
  readonly low: number;
  readonly high: number;
}

export interface Count extends Band {
  readonly subject: Subject;
  readonly among: number;
}

/** What the bets of some coups came to under the rules, whatever was paid. Amounts are in minor units. */
export interface Net extends Band {
  readonly coups: number;
  readonly staked: number;
  readonly currency?: string;
  readonly minorDigits: number;
  /** For large stakes: the least that was staked on one of these coups. */
  readonly from?: number;
}

/** A figure, with how often a fair game shows one as far out anywhere among all that was tested, at most. */
export interface Sighting<Figure> {
  readonly scope: Scope;
  readonly figure: Figure;
  readonly p: number;
}

export const MOST_LISTED = 60;

/** Cards or results in a row. Only the first `MOST_LISTED` are listed. */
export interface Stretch<Item> {
  readonly from: Place;
  readonly to: Place;
  readonly length: number;
  readonly items: readonly Item[];
}

export interface Repeat<Item> {
  /** `stretch`: the record does not mark its shoes. */
  readonly kind: "within-shoe" | "earlier-shoe" | "whole-shoe" | "stretch";
  readonly first: Stretch<Item>;
  readonly again: Stretch<Item>;
}

interface Tested<Name extends string, Figure> {
  readonly name: Name;
  /** That of its furthest sighting, or 1. It allows for the whole family, so it is flagged when this is within the level. */
  readonly p: number;
  readonly flagged: boolean;
  /** Those that are flagged, furthest first and at most five; with none flagged, the furthest, if there is any. */
  readonly sightings: readonly Sighting<Figure>[];
  /** How many more are flagged. */
  readonly more: number;
  /**
   * A bias that this much data would miss one time in ten, and a smaller one more often; null when it could
   * miss any. Each test gives its unit.
   */
  readonly hidden: number | null;
}

export type FairnessTest =
  /** Ranks rising or falling as in a new pack. `hidden` is the cards in such a run. */
  | Tested<"card-order", Stretch<Card>>
  /** `hidden` is the cards, or the results, in a repeated stretch. */
  | Tested<"repeated-cards", Repeat<Card>>
  | Tested<"repeated-results", Repeat<Winner>>
  /** `counts` are over all coups. `hidden` is the share of one rank's cards that are missing or extra. */
  | (Tested<"card-counts", Count> & { readonly counts: readonly Count[] })
  /** `hidden` is a shift in a chance: of Banker's winning; of a total of 9; of a streak of four going on. */
  | (Tested<"outcomes" | "totals" | "streaks", Count> & { readonly counts: readonly Count[] })
  /** One side winning again and again, ties passed over. `hidden` is its length. */
  | Tested<"longest-streak", Stretch<Winner>>
  /** `nets` are over all coups, one for each currency. `hidden` is a share of what was staked. */
  | (Tested<"returns" | "large-stakes", Net> & { readonly nets: readonly Net[] });

export type TestName = FairnessTest["name"];

/** What the data did not allow. */
export type Untested =
  | { readonly code: "no-cards" | "no-suits" | "no-court-ranks" | "no-bets" | "even-stakes" }
  /** `no-bettors`: the bets are all of one bettor, or do not say whose they are. */
  | { readonly code: "no-tables" | "no-dealers" | "no-bettors" }
  /** Coups without cards, in data where others have them; coups that were void or have no result. */
  | { readonly code: "coups-without-cards" | "coups-without-result"; readonly count: number }
  /** Rows of bets with no cards, of which several may be one coup. Only each bettor's return is tested. */
  | { readonly code: "rows-not-coups"; readonly count: number }
  /** Rows that repeat the hand above them for another bet. They count as that hand. */
  | { readonly code: "rows-joined"; readonly count: number }
  /** Coups that came before with the same time or unique id, in another file or for another bettor. They count once. */
  | { readonly code: "coups-seen-before"; readonly count: number }
  /** Bets that the rules do not offer, that did not stand, or that such a record cannot always settle. */
  | { readonly code: "bets-left-out"; readonly count: number }
  /** Those past this many count only in the whole. */
  | { readonly code: "too-many-groups"; readonly of: "table" | "dealer" | "bettor"; readonly most: number };

/** How one bettor fared, and how unusual that is. */
export interface Luck {
  readonly bettor: Bettor;
  readonly net: Net;
  /** The chance of doing as badly or, above the expected, as well, were the same stakes placed on fresh coups. */
  readonly chance: number;
  /** Stakes rose after losses, which makes that chance look smaller than it is. The tests allow for it. */
  readonly chasesLosses: boolean;
  /** The most coups lost in a row, pushes passed over, and the chance of such a run somewhere in this many. */
  readonly losingRun?: {
    readonly length: number;
    readonly lost: number;
    readonly from: Place;
    readonly to: Place;
    readonly chance: number;
  };
  /** The running result, at up to 200 of the bettor's coups. */
  readonly path: readonly (Band & { readonly coups: number })[];
}

export interface FairnessReport {
  readonly coups: number;
  /** How often a fair game may be flagged, by all the tests together. */
  readonly level: number;
  readonly flagged: boolean;
  readonly tests: readonly FairnessTest[];
  readonly untested: readonly Untested[];
  /** Finished streaks of each length, the last being that long or longer. */
  readonly streakLengths: readonly (Band & { readonly length: number })[];
  /** Those who were asked about or, otherwise, the five whose results are furthest out. */
  readonly luck: readonly Luck[];
  readonly bettors: number;
}

export interface FairnessOptions {
  /** Above 0 and under 1. The default is 0.01. */
  readonly level?: number;
  /** Every card is drawn from a full deck, as in some online games. */
  readonly endless?: boolean;
  /** The ids of the bettors whose luck is wanted. */
  readonly players?: readonly string[];
}
