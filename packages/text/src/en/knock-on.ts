/** What would have followed a misdeal. */
export const KNOCK_ON_MESSAGES = {
  "knockOn.title": "What would have followed, had coup {coup} been dealt by the rules",
  "knockOn.noDebt":
    "This is no debt. It deals the recorded cards again with the recorded bets, and later bets might have differed. Only the ruling on the misdeal says what is owed.",
  "knockOn.was": "As recorded",
  "knockOn.would": "Dealt again",
  "knockOn.net": "Net (no debt)",
  "knockOn.coup": "Turn",
  "knockOn.furtherCoup": "A further coup",
  "knockOn.notDealt": "None, so it has no bets.",

  "knockOn.stop.record-ends":
    "The known cards end with coup {coup}, the last that the record has of this shoe.",
  "knockOn.stop.shoe-ends":
    "The known cards end with coup {coup}: the next coup at this table is of another shoe.",
  "knockOn.stop.shoe-size": "The known cards end with coup {coup}: one shoe could hold no more.",
  "knockOn.stop.no-cards": "The known cards end with coup {coup}: the record gives none for the next.",
  "knockOn.stop.unreadable-row":
    "The known cards end with coup {coup}: a row after it cannot be read, and may be a coup of this shoe.",
  "knockOn.stop.missing-round": "The known cards end with coup {coup}: the round numbers skip after it.",
  "knockOn.stop.out-of-order":
    "The known cards end with coup {coup}: by its time or its round number, the next coup in the record was not dealt after it.",
  "knockOn.stop.unknown-order":
    "The known cards end at coup {coup}: the record does not say in which order all its cards left the shoe.",
  "knockOn.stop.other-cards":
    "The known cards end with coup {coup}: the next coup does not begin with the cards that were reported to come next.",
  "knockOn.cardsLeft": "Left over, and too few to finish a coup: {cards}.",
  "knockOn.unreached":
    "The cards do not reach {count, plural, one {coup} other {coups}} {coups}, whose bets are in neither net.",
  "knockOn.unknownPayouts": "A payout that cannot be known is counted as it was.",
  "knockOn.assumes.laid-order":
    "Not checked: cards are taken to have left the shoe as they lay, Player's first, with none burned between coups.",
  "knockOn.assumes.no-missing-round":
    "Not checked: the record does not count its rounds, so a missing coup would not show.",
  "knockOn.assumes.one-shoe": "Not checked: the record does not mark its shoes, so a shuffle would not show.",

  "knockOn.none":
    "No coup that was dealt elsewhere is misdealt in this log, so there is nothing to deal again.",
  "knockOn.notMisdealt":
    'Coup {coup} is not a misdealt hand from a record, so there is nothing to deal again. "baccarat verify" lists a log\'s faults.',
  "knockOn.reportHint":
    'A misdeal can shift every later card of the shoe. What would have followed is no debt; to see it, add --redeal to the command under "Source".',
} as const;
