/** How a record's coups, cards, totals and winners were read. */
export const RECORD_HAND_MESSAGES = {
  "record.noCards.noColumn":
    "No cards were found for {whose, select, player {Player} banker {Banker} other {Player or Banker}}.",
  "record.noCards.oddValue":
    "No cards were found for {whose, select, player {Player} banker {Banker} other {Player or Banker}}: {column} holds {value}, which is not a hand.",
  "record.ask.cardColumns":
    "{cause} Name their columns with {byHand} (with commas between one column for each card), or {byDeal} for cards in deal order. The columns are {columns}.",
  "record.ask.thirdCards":
    "{side} never has a third card, and {column} holds cards. Give {withIt} if they are {side}'s third, or {without} if not.",
  "record.ask.winnerOrBet":
    "{column} holds Player and Banker, but its name does not say whether as the winner or the bet. Give {asWinner}, or {asBet}, or {without} to leave winners unchecked.",
  "record.fault.notAHand": "{value} in {column} is not a hand of cards",
  "record.fault.notACard": "{value} in {column} is not a card",
  "record.fault.noCardsFor": "it has no cards for {side}",
  "record.fault.tooManyCards": "{side} has more than {most} cards",
  "record.fault.emptyCard": "one of {side}'s cards is left empty",
  "record.fault.total": "{side}'s total {value} is not a whole number",
  "record.fault.severalWinners": "it marks more than one winner",
  "record.fault.winner": "the winner {value} is not Player, Banker or a tie",
  "record.fault.tooManyBets": "its coup has more than the limit of {most} bets",
  "record.fault.betWithoutHand": "it has a bet but no cards, and no hand near it has its round",
  "record.note.joinedRows":
    "{count, plural, one {# further row} other {# further rows}} of bets joined the hand of the same round.",
  "record.note.roundRepeated":
    "{count, plural, one {# hand has} other {# hands have}} the round id of an earlier hand, but other cards or another result ({lines}). Each is judged as a coup of its own; if they are one round, the record contradicts itself.",
  "record.unchecked.thirdZero":
    "{count, plural, one {# hand} other {# hands}} with a third card of 0, read as a card only where the tableau calls for one.",
  "record.noCards.misfit":
    "There are cards in {columns}, but they do not fit as Player's and Banker's hands.",
  "record.noCards.amongWords": "{column} has cards among other text, where they cannot be read as hands.",
  "record.noCards.oneTotal":
    "No cards were found, and with no winner the totals in {column} cannot be audited alone.",
  "record.ask.orWithoutCards": "{question} To check only the results and the payouts, give {answer}.",
  "record.ask.orWinners": "{question} If it has only results, name their column with {answer}.",
  "record.ask.orTable": "{question} If they are in a code of the file's own, give {answer} for each card.",
  "record.ask.whichReading":
    "{doubt, select, code {The cards in {columns} are numbers that fit more than one code} order {The cards in {columns} can be shared between the hands in more than one way} names {The cards in {columns} fit better when they are not read as the columns' names say} other {There are cards in {columns}, but no name says whose they are}}. {hasCalls, select, true {{doubt, select, names {Either the names or the coups are wrong.} other {The totals and winners do not settle it.}}} other {No totals or winners say which reading is right, and the one with fewer faults may not be.}} Give {options}.",
  "record.option": "{answer} (a fault in {faulty} of {coups, plural, one {# coup} other {# coups}} tried)",
  "record.options": "{first}, or {rest}",
  "record.ask.cardCode":
    "The cards in {columns}, such as {value}, fit no known code or order: each one tried leaves most coups at fault. Give {table} for each code, or {asIs} to have those coups reported.",
  "record.ask.thirdZero":
    "A card can be 0 and {column} is never left empty, so a third card of 0 could be a card or no card. Give {either} if it stands for both (those draws are then unchecked), or {none}, or {card}.",
  "record.ask.winnerCodes":
    "{column} holds {codes}, and {clue, select, few {the hands do not settle} other {nothing says}} which is Player, Banker or a tie. Give each one's meaning, as in {meaning}{clue, select, few {, which fits them best} other {, where the order is only an example}}.{canDoWithout, select, true { Or give {without} to leave winners unchecked.} other {}}",
  "record.ask.whoseTotals":
    "{column} holds two totals, and nothing says whose comes first. Give {playerFirst} if it is Player's, or {bankerFirst} if it is Banker's.",
  "record.fault.notACardNumber":
    "{number} is not a card, where numbers are {numbers, select, ranks {ranks from 1 to 13} code {in the code {code}} other {point values}}",
  "record.fault.drewFlag":
    "{side} is marked as {drew, select, true {drawing, but has no} other {standing, but has a}} third card",
  "record.fault.totals": "{value} does not give both totals",
  "record.fault.oneTotal": "it has only one total, and no winner",
  "record.note.readingTaken":
    "The cards are read as with {answer}. {hasCalls, select, true {The file's own totals or winners agree with that in {agreed} of {coups, plural, one {# coup} other {# coups}} tried, and with no other reading.} other {No other reading fits them.}}",
  "record.note.winnerCodes":
    "Winners in {column} are read as {meanings}, which fits {agreed} of {coups, plural, one {# coup} other {# coups}} tried.",
  "record.codeFor": "{code} for {winner, select, player {Player} banker {Banker} other {a tie}}",
  "record.note.totalsOrder":
    "{column} is read as {first, select, banker {Banker's total and then Player's} winner {the winner's total and then the loser's} other {Player's total and then Banker's}}, which fits {agreed} of {coups, plural, one {# coup} other {# coups}} tried.",
  "record.note.order":
    "{order, select, player {A list of cards has all of Player's, and then Banker's} banker {A list of cards has all of Banker's, and then Player's} two {A list of cards has Player's two, Banker's two, and then those drawn} reversed {Cards in deal order go Banker, Player, Banker, Player} other {Cards in deal order go Player, Banker, Player, Banker}}. A lone fifth card that the file does not place goes where the totals, or else the tableau, put it.",
  "record.unchecked.noCards":
    "Draws{hasTotals, select, true {} other { and winners}}: the file has no cards{hasTotals, select, true {, so its totals are taken as they stand} other { or totals, so its winners are taken as they stand}}.",
  "record.unchecked.asNeeded":
    "Draws: the file lists cards that may not have been dealt, so each hand is given those that the tableau calls for.",
  "record.unchecked.codedCards":
    "Suits{hasCourts, select, true {} other { and court ranks}}: the cards' code does not show them, so copies and pairs are checked only as far as they are known. Give {table} for each code to check them all.",
  "record.noFinishedCoup":
    "It holds no finished coup: {count, plural, one {one is} other {# are}} still being dealt ({lines}). Export it again when the round is over.",
  "record.fault.noResult": "it has no winner and no totals",
  "record.fault.betOnSeveralHands":
    "it has a bet but no cards, and nothing says which of the hands with its round it is on",
  "record.fault.changedCard": "it changes {side}'s card {place} from {from}, as line {line} has it, to {to}",
  "record.fault.earlyTotal": "it gives {side} a total of {called} for {cards}",
  "record.passed.unfinished": "a coup that is not finished",
  "record.note.states":
    "{count, plural, one {# row shows} other {# rows show}} a round again, or at another stage. Each round is judged once, as it ended.",
  "record.unjudged.unfinished":
    "{count, plural, one {# coup} other {# coups}} still being dealt when last shown ({lines}): neither cards nor money are checked.",
  "record.roadsOfFaulty":
    "{file} has {count, plural, one {# fault} other {# faults}} in its coups, which baccarat audit lists. The roads may differ from what should have been dealt.",
  "record.note.totalsLeft": "{question} Until then they are not checked.",
  "record.note.filler": "{filler} is read as no card: it stands often, and only where a third card would.",
  "record.fault.betResult": "{value} does not say whether the bet won, lost or was a push",
  "record.unchecked.onlyBetResults":
    "Draws and winners: the file says only how each bet came out, so the winners are worked out from that, and a bet that was wrongly marked as lost would not show.",
} as const;
