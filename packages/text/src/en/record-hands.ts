/** How a record's coups, cards, totals and winners were read. */
export const RECORD_HAND_MESSAGES = {
  "record.noCards.noColumn":
    "No cards were found for {whose, select, player {Player} banker {Banker} other {Player or Banker}}.",
  "record.noCards.oddValue":
    "No cards were found for {whose, select, player {Player} banker {Banker} other {Player or Banker}}: {column} holds {value}, which is not a hand.",
  "record.noCards.onlyTotals":
    "No cards were found for {whose, select, player {Player} banker {Banker} other {Player or Banker}}, and numbers such as those in {column} cannot be audited without the cards.",
  "record.ask.cardColumns":
    "{cause} Name their columns with {byHand} (with commas between one column for each card), or {byDeal} for cards in deal order. The columns are {columns}.",
  "record.ask.whoseCards":
    "There are cards in {columns}, but no name says whose they are. Give {answer}{isEitherWay, select, true {, or the other way round} other {}}.",
  "record.ask.thirdCards":
    "{side} never has a third card, and {column} holds cards. Give {withIt} if they are {side}'s third, or {without} if not.",
  "record.ask.placesInDeck":
    "The cards are numbered past 14, as places in a deck, and nothing says which card each is. Write them as ranks, or give {ranks} to report those rows.",
  "record.ask.numbering":
    "The cards are numbers that fit neither ranks (1 to 13) nor point values (0 to 9): there are {hasZeros, select, true {zeros beside 11 and over} other {elevens but no queens or kings}}. Give {ranks} or {points} to have the other rows reported.",
  "record.ask.thirdZero":
    "Cards are point values and {column} is never left empty, so a third card of 0 could be a ten or court card, or no card. Give {either} if it stands for both (those draws are then unchecked), {none}, or {card}.",
  "record.ask.winnerCodes":
    "{column} holds {codes}, and nothing says which is Player, Banker or a tie. Give each one's meaning, as in {meaning}, or {without} to leave winners unchecked.",
  "record.ask.winnerOrBet":
    "{column} holds Player and Banker, but its name does not say whether as the winner or the bet. Give {asWinner}, or {asBet}, or {without} to leave winners unchecked.",
  "record.fault.notAHand": "{value} in {column} is not a hand of cards",
  "record.fault.notACard": "{value} in {column} is not a card",
  "record.fault.notACardNumber":
    "{number} is not a card, where numbers are {numbers, select, ranks {ranks from 1 to 13} other {point values}}",
  "record.fault.noCardsFor": "it has no cards for {side}",
  "record.fault.tooManyCards": "{side} has more than {most} cards",
  "record.fault.emptyCard": "one of {side}'s cards is left empty",
  "record.fault.total": "{side}'s total {value} is not a whole number",
  "record.fault.severalWinners": "it marks more than one winner",
  "record.fault.winner": "the winner {value} is not Player, Banker or a tie",
  "record.fault.tooManyBets": "its coup has more than the limit of {most} bets",
  "record.fault.betWithoutHand": "it has a bet but no cards, and no hand beside it has its round",
  "record.note.dealOrder":
    "Cards in deal order go Player, Banker, Player, Banker. A lone fifth card goes where the totals, or else the tableau, put it.",
  "record.note.joinedRows":
    "{count, plural, one {# further row} other {# further rows}} of bets joined a neighbouring hand of the same round.",
  "record.note.roundRepeated":
    "{count, plural, one {# hand has} other {# hands have}} the round id of the hand before, but other cards or another result ({lines}). Each is judged as a coup of its own; if they are one round, the record contradicts itself.",
  "record.unchecked.thirdZero":
    "{count, plural, one {# hand} other {# hands}} with a third card of 0, read as a card only where the tableau calls for one.",
} as const;
