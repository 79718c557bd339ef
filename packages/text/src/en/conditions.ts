/** Clauses that say when a line of a pay table holds. */
export const CONDITION_MESSAGES = {
  "when.allOf": "{others} and {last}",
  "when.either": "{first}, or {next}",
  "when.always": "no line above holds",
  "when.anyOf": "{others} or {last}",
  "when.range": "{first} to {last}",
  "when.count": "{count, select, 2 {two} 3 {three} 4 {four} 5 {five} other {six}}",
  "when.eachHand": "each hand",
  "when.eitherHand": "either hand",

  "when.wins": "{side} wins",
  "when.winsWith":
    "{side} wins with {cards, select, 2 {a two-card {total}} 3 {a three-card {total}} other {{total}}}",
  "when.winsOver":
    "{side} wins with {cards, select, 2 {a two-card {total}} 3 {a three-card {total}} other {{total}}} against {other}",
  "when.winsNatural": "{side} wins with a natural",
  "when.winsBy": "{side} wins by {margin}{isUnnatural, select, true { without a natural} other {}}",
  "when.tie": "the hands tie",
  "when.tieAt": "the hands tie at {total}",
  "when.naturalsTie": "two naturals tie",

  "when.result": "the result is {results}",
  "when.margin": "the totals differ by {margin}",
  "when.cards": "{cards} cards are dealt",
  "when.samePair":
    "the first four cards {holds, select, true {have one rank} false {are not all of one rank} other {have any ranks}}",
  "when.total": "{side} ends on {total}",
  "when.opening": "{side}'s first two cards total {total}",
  "when.handCards": "{side} has {cards} cards",
  "when.noThird": "{side} takes no third card",
  "when.third": "{side}'s third card{orNone, select, true {, if there is one,} other {}} counts {points}",
  "when.natural": "{side} has {holds, select, true {a natural} false {no natural} other {a natural or not}}",
  "when.suited":
    "{side}'s first two cards {holds, select, true {have one suit} false {differ in suit} other {have any suits}}",
  "when.pair": "{side}'s first two cards have one rank",
  "when.perfectPair": "{side}'s first two cards have one rank and suit",
  "when.pairOfKind": "{side}'s first two cards are {pairs}",
  "when.pairKind":
    "{kind, select, none {no pair} mixed {a pair in two colours} coloured {a pair in two suits of one colour} other {a pair in one suit}}",
} as const;
