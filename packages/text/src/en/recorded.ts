/** What a record from elsewhere says of its bets and commission, and what a log of it leaves unchecked. */
export const RECORDED_MESSAGES = {
  "recorded.betCalled": '"{name}"',
  "recorded.unnamedBet": "an unnamed bet",
  "recorded.paidOnNothing": "{bettor} was paid {net} on {bet}, with no stake.",
  "recorded.placedAt": "It was placed at {at}.",
  "recorded.late": "It is said to have been late.",
  "recorded.refunded": "It is marked as refunded.",
  "recorded.repeated": "The record has settled {hasId, select, true {bet {id}} other {this bet}} before.",
  "recorded.closedAt": "Bets closed at {at}.",
  "recorded.cardless": "The record gives no cards.",
  "recorded.collected": "{amount} commission was collected from {bettor}.",

  "ground.results-followed":
    "What is on record follows the ruleset in the log, {rules}. Where it has no cards, no draw was checked.",
  "note.cardless":
    "{coups, plural, one {# coup has} other {# coups have}} no cards on record, so {coups, plural, one {its} other {their}} cards and draws are unchecked.",
  "note.untimed-bets":
    "{bets, plural, one {# bet has a time} other {# bets have times}} that cannot be set against the close of bets, so lateness is unchecked.",
  "note.unchecked-commission":
    "Commission of {sums} is unchecked. The record does not show that it fell due, or may lack some of its wins or collections.",
  "note.partial-record":
    "Some rows or amounts of the record that this log was made from were not judged, and the log may lack them. An audit of the record says which.",
  "aspect.completeness": "completeness",
  "aspect.cards": "cards",
  "aspect.times": "times",
  "aspect.commission": "commission",
  "error.no-cards-shown": "The record does not give this shoe's cards, so nobody can say which were left.",
} as const;
