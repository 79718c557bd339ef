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

  "record.ask.handKeys":
    "It holds no hands. If it does, name their fields with {answer}. Its fields are {keys}.",
  "record.ask.whichColumn":
    "Both {one} and {other} could be the field {field}, and they differ. Give {useOne} or {useOther}.",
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
  "record.fault.noCards": "it has no cards",
  "record.fault.unknownBet": "{value} is not a known bet ({answer} names one)",
  "record.fault.stake": "the stake {value} is not an amount within the limits",
  "record.fault.stakeOnNoBet": "the stake {value} is on no bet",
  "record.fault.payout": "the payout {value} is not an amount within the limits",
  "record.fault.payoutOnNoBet": "it has a payout but no bet",
  "record.fault.paidWithoutStake": "{value} is paid on {bet}, which has no stake",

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
  "record.note.totalPayouts":
    "{count, plural, one {# payout is} other {# payouts are}} taken as the total of several bets. Where it is wrong, the sum owed is exact, but its split among the bets is inferred.",
  "record.note.sign": "A payout is below zero where {columns} marks a loss.",
  "record.note.payoutsDisagree":
    "{columns} disagrees with the other payout column {count, plural, one {# time} other {# times}} ({lines}). The amount that breaks the rules is the one reported.",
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
