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

  "record.fault.several": "{first}; {next}",
  "record.fault.quotationMark": "a quotation mark is not closed, or stands in the middle of a cell",
  "record.fault.tooManyCells": "it has more than the limit of {most} cells",
  "record.fault.extraCells": "it has {cells} cells, and the header has {names}",
  "record.fault.aboveHeader": "it holds cards, but stands above the header",
  "record.fault.noSide": "it does not say whose cards it holds, so its coup cannot be read",
  "record.fault.callsDiffer": "the rows of its coup name different winners",
  "record.fault.noCards": "it has no cards",

  "record.passed.notAHand": "not a hand",
  "record.passed.titleOrNote": "a title or a note",
  "record.passed.markedVoid": "marked void, cancelled or refunded",
  "record.passed.otherSheet": "on a sheet with no hands",
  "record.passed.aboveHeader": "above the header",
  "record.passed.anotherHeader": "another header",
  "record.passed.totals": "a row of totals",
  "record.passed.notDealt": "marked as not dealt",

  "record.note.betResult": "{column} says how a bet came out and not which hand won, so it is not checked.",
  "record.note.unreadTimes":
    "{count, plural, one {# time} other {# times}} could not be read, which changes no finding.{hasOrder, select, true {} other { If day and month could be either way round, give {dmy} or {mdy}.}}",

  "record.leftOut.payouts":
    "{columns}: not read, but may hold bets or their money. To check {first}, give {answer}, where FIELD is bet, stake or payout (bet.2 and so on for a second bet).",
  "record.leftOut.totals":
    "{columns}: not read, but may hold a hand's total. To check {first}, give {answer}, where FIELD is player-total or banker-total.",
  "record.leftOut.draws":
    "{columns}: not read, but may hold cards. To check {first}, name it with the other columns of its hand, as in --map banker=COLUMN,COLUMN.",
  "record.leftOut.winners":
    "{columns}: not read, but may hold the winner. To check {first}, give {answer}, where FIELD is winner.",

  "record.unchecked.noWinners": "Winners: no column was found for them.",
  "record.unchecked.winners":
    "The winner of {count, plural, one {# hand} other {# hands}}, where none could be read.",
  "record.unchecked.noShoes": "Copies of a card in a shoe: no shoes are marked.",
  "record.unchecked.shoeReturns":
    "Copies across {count, plural, one {# return} other {# returns}} of an earlier shoe's mark, each counted as a new shoe. If they are one shoe, sort the file by shoe.",
} as const;
