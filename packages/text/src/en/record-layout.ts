/** How a record was read: questions about its columns, rows that cannot be read, and what is left unchecked. */
export const RECORD_LAYOUT_MESSAGES = {
  "record.answer": "{settings} in the mapping",
  "record.names": "{names}{more, plural, =0 {} other { and {more} more}}",
  "record.lines": "{count, plural, one {line} other {lines}} {lines}{isCut, select, true {, ...} other {}}",

  "record.unknownField":
    "There is no field {field}. The fields are {fields}, and stake.BET or payout.BET for one bet.",
  "record.unknownColumn": "There is no column {column} for the field {field}. The columns are {columns}.",
  "record.tooManyFields":
    "By line {line} it is past the limit of {most} different fields. Leave out those that are not about the hands.",
  "record.tooManyLayouts":
    "The columns change more than {most} times, the last on line {line}. Split the file by layout.",
  "record.noHands": "It holds no hands. A file of hands has Player's and Banker's cards for each coup.",
  "record.noHandRead": "No hand in it could be read. On line {line}, {fault}.",
  "record.noCards.noColumn":
    "No cards were found for {whose, select, player {Player} banker {Banker} other {Player or Banker}}.",
  "record.noCards.oddValue":
    "No cards were found for {whose, select, player {Player} banker {Banker} other {Player or Banker}}: {column} holds {value}, which is not a hand.",
  "record.noCards.onlyTotals":
    "No cards were found for {whose, select, player {Player} banker {Banker} other {Player or Banker}}, and numbers such as those in {column} cannot be audited without the cards.",

  "record.ask.handKeys":
    "It holds no hands. If it does, name their fields with {answer}. Its fields are {keys}.",
  "record.ask.cardColumns":
    "{cause} Name their columns with {byHand} (with commas between one column for each card), or {byDeal} for cards in deal order. The columns are {columns}.",
  "record.ask.whoseCards":
    "There are cards in {columns}, but no name says whose they are. Give {answer}{isEitherWay, select, true {, or the other way round} other {}}.",
  "record.ask.thirdCards":
    "{side} never has a third card, and {column} holds cards. Give {withIt} if they are {side}'s third, or {without} if not.",
  "record.ask.whichColumn":
    "Both {one} and {other} could be the field {field}, and they differ. Give {useOne} or {useOther}.",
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
  "record.ask.whichBet":
    "{column} holds stakes, but nothing says which bet they are on. Give {betColumn}{isCoded, select, true { with each value's meaning ({meaning})} other {}}, or {allBanker} if all are on Banker, or {without} to leave bets unchecked.",
  "record.ask.decimalMark":
    "On line {line}, the mark in {value} could be a decimal mark or a thousands separator. Say which mark is the decimal one: {point} or {comma}.",
  "record.ask.unsignedLosses":
    "In {column}, {count} of the first losses show the stake with no minus sign. Give {signColumn} for a column that marks them L or Loss, or {net} if they really were paid.",
  "record.ask.convention":
    "It is not clear how {column} counts. Of the first bets, wins include the stake {whole} times and leave it out {plain} times; losses are below zero {signed} times and zero {unsigned} times. For a win of 10 on a stake of 10, and a loss, give {net} (10, -10), {winnings} (10, 0), {return} (20, 0) or {returnOrLoss} (20, -10).",

  "record.fault.several": "{first}; {next}",
  "record.fault.quotationMark": "a quotation mark is not closed, or stands in the middle of a cell",
  "record.fault.tooManyCells": "it has more than the limit of {most} cells",
  "record.fault.extraCells": "it has {cells} cells, and the header has {names}",
  "record.fault.aboveHeader": "it holds cards, but stands above the header",
  "record.fault.noSide": "it does not say whose cards it holds, so its coup cannot be read",
  "record.fault.notAHand": "{value} in {column} is not a hand of cards",
  "record.fault.notACard": "{value} in {column} is not a card",
  "record.fault.notACardNumber":
    "{number} is not a card, where numbers are {numbers, select, ranks {ranks from 1 to 13} other {point values}}",
  "record.fault.noCards": "it has no cards",
  "record.fault.noCardsFor": "it has no cards for {side}",
  "record.fault.tooManyCards": "{side} has more than {most} cards",
  "record.fault.emptyCard": "one of {side}'s cards is left empty",
  "record.fault.total": "{side}'s total {value} is not a whole number",
  "record.fault.severalWinners": "it marks more than one winner",
  "record.fault.winner": "the winner {value} is not Player, Banker or a tie",
  "record.fault.unknownBet": "{value} is not a known bet ({answer} names one)",
  "record.fault.stake": "the stake {value} is not an amount within the limits",
  "record.fault.stakeOnNoBet": "the stake {value} is on no bet",
  "record.fault.payout": "the payout {value} is not an amount within the limits",
  "record.fault.payoutOnNoBet": "it has a payout but no bet",
  "record.fault.paidWithoutStake": "{value} is paid on {bet}, which has no stake",
  "record.fault.tooManyBets": "its coup has more than the limit of {most} bets",
  "record.fault.betWithoutHand": "it has a bet but no cards, and no hand beside it has its round",

  "record.passed.notAHand": "not a hand",
  "record.passed.titleOrNote": "a title or a note",
  "record.passed.markedVoid": "marked void, cancelled or refunded",
  "record.passed.otherSheet": "on a sheet with no hands",
  "record.passed.aboveHeader": "above the header",
  "record.passed.anotherHeader": "another header",
  "record.passed.totals": "a row of totals",
  "record.passed.notDealt": "marked as not dealt",

  "record.note.betResult": "{column} says how a bet came out and not which hand won, so it is not checked.",
  "record.note.stakeOnNoBet": "Nothing says which bet {column} is on, so it is not checked.",
  "record.note.noStake":
    "No stake was found to go with {column}, so bets are not checked. Name it with {answer}.",
  "record.note.dealOrder":
    "Cards in deal order go Player, Banker, Player, Banker. A lone fifth card goes where the totals, or else the tableau, put it.",
  "record.note.joinedRows":
    "{count, plural, one {# further row} other {# further rows}} of bets joined a neighbouring hand of the same round.",
  "record.note.totalPayouts":
    "{count, plural, one {# payout is} other {# payouts are}} taken as the total of several bets. Where it is wrong, the sum owed is exact, but its split among the bets is inferred.",
  "record.note.sign": "A payout is below zero where {columns} marks a loss.",
  "record.note.payoutsDisagree":
    "{columns} disagrees with the other payout column {count, plural, one {# time} other {# times}} ({lines}). The amount that breaks the rules is the one reported.",
  "record.note.roundRepeated":
    "{count, plural, one {# hand has} other {# hands have}} the round id of the hand before, but other cards or another result ({lines}). Each is judged as a coup of its own; if they are one round, the record contradicts itself.",
  "record.note.unreadTimes":
    "{count, plural, one {# time} other {# times}} could not be read, which changes no finding.{hasOrder, select, true {} other { If day and month could be either way round, give {dmy} or {mdy}.}}",

  "record.leftOut.payouts":
    "{columns}: not read, but may hold bets or their money. To check {first}, give {answer}, where FIELD is bet, stake or payout (bet.2 and so on for a second bet).",
  "record.leftOut.totals":
    "{columns}: not read, but may hold a hand's total. To check {first}, give {answer}, where FIELD is player-total or banker-total.",
  "record.leftOut.winners":
    "{columns}: not read, but may hold the winner. To check {first}, give {answer}, where FIELD is winner.",

  "record.unchecked.currencies":
    "The sums of money mix currencies ({currencies}), with no conversion. For true sums, audit each currency's rows apart.",
  "record.unchecked.lateColumns": "{columns}: first filled late in the file, and not read.",
  "record.unchecked.secondPayout":
    "{count, plural, one {# payout} other {# payouts}} in {columns}, since it is not clear how it counts. To check it, give {asPayout} and {convention}.",
  "record.unchecked.voidRounds":
    "{count, plural, one {# round or row} other {# rounds or rows}} marked void, cancelled or refunded ({lines}): neither cards nor money are checked.",
  "record.unchecked.voidBets":
    "{count, plural, one {# bet} other {# bets}} marked void, cancelled or refunded ({lines}): no money is counted, and the return of the stake is not checked.",
  "record.unchecked.thirdZero":
    "{count, plural, one {# hand} other {# hands}} with a third card of 0, read as a card only where the tableau calls for one.",
  "record.unchecked.noWinners": "Winners: no column was found for them.",
  "record.unchecked.winners":
    "The winner of {count, plural, one {# hand} other {# hands}}, where none could be read.",
  "record.unchecked.lossOrPush":
    "{count, plural, one {# payout} other {# payouts}} of 0 on a loss or a push: winnings are 0 for both, so a stake wrongly taken on a tie would not show.",
  "record.unchecked.unpaid":
    "{count, plural, one {# bet} other {# bets}} with no payout that can be checked.",
  "record.unchecked.undecided":
    "{count, plural, one {# bet} other {# bets}} that these rules or these cards cannot decide.",
  "record.unchecked.noShoes": "Copies of a card in a shoe: no shoes are marked.",
  "record.unchecked.shoeReturns":
    "Copies across {count, plural, one {# return} other {# returns}} of an earlier shoe's mark, each counted as a new shoe. If they are one shoe, sort the file by shoe.",
} as const;
