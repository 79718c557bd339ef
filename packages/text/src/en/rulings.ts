/** Findings in a hand that was dealt elsewhere, the remedy, and what is owed. */
export const RULING_MESSAGES = {
  "finding.thirdCardGiven": "{side} was given a third card ({card}) and should not have been.",
  "finding.thirdCardWithheld": "{side} was given no third card and should have been.",
  "finding.too-few-cards": "{side} has {count, plural, =0 {no cards} other {one card}}.",
  "finding.too-many-cards": "{side} was given a fourth card ({card}).",
  "finding.out-of-order":
    "Card {place} out of the shoe was {drawn}, but {side} was given {card} in its place.",
  "finding.exposed-card":
    "{cards} {count, plural, one {was shown before its} other {were shown before their}} time.",
  "finding.wrong-total": "{side}'s total was called as {called}, but {cards} make {total}.",
  "finding.wrong-winner":
    "It was called as {called}, but Player's {player} against Banker's {banker} is {winner}.",
  "finding.bet-not-offered": "{bettor}'s {stake} on {bet} is not a bet that the ruleset {rules} offers.",
  "finding.underMinimum": "{bettor}'s {stake} on {bet} is under the minimum of {limit}.",
  "finding.overMaximum": "{bettor}'s {stake} on {bet} is over the maximum of {limit}.",
  "finding.paidAgainstWinner":
    "{bettor}'s {stake} on {bet} was settled at {paid}, but {isOwed, select, true {} other {as it was called, }}on {winner} it {does, select, win {wins at {pays} to 1} push {pushes} other {loses}}: {due}.",
  "finding.paidAgainstLine":
    "{bettor}'s {stake} on {bet} was settled at {paid}, but {isOwed, select, true {} other {as it was called, }}it {does, select, win {wins at {pays} to 1} push {pushes} other {loses}} ({when}): {due}.",
  "finding.paidALoser":
    "{bettor}'s {stake} on {bet} was settled at {paid}, but {isOwed, select, true {} other {as it was called, }}it loses: {due}.",
  "finding.paidImpossibly":
    "{bettor}'s {stake} on {bet} was settled at {paid}, but every coup that fits the record gives one of: {possible}.",
  "finding.paidOnNothing": "{bettor} was settled at {paid} on {bet}, but had no stake on it.",
  "finding.notRefunded": "{bettor}'s {stake} on {bet} is marked as refunded, but was settled at {paid}.",
  "finding.partOfWhole": "It is part of a whole stake of {whole}.",
  "finding.late-bet": "{bettor}'s {stake} on {bet} was placed after bets closed.",
  "finding.lateByTheClock":
    "{bettor}'s {stake} on {bet} was placed at {at}, after bets closed at {closedAt}.",
  "finding.lateStakeDue": "Its stake goes back.",
  "finding.lateButSettled": "It was settled at {paid}, but only its stake goes back.",
  "finding.repeated-bet":
    "{bettor}'s {stake} on {bet}{hasId, select, true { (bet {id})} other {}} is settled a second time.",
  "finding.wrong-commission":
    "{collected} commission was collected from {bettor}{hasShoe, select, true { in shoe {shoe}} other {}}, but {marked} was marked, on Banker wins of {wins}.",
  "finding.commissionOnNothing":
    "{collected} commission was collected from {bettor}{hasShoe, select, true { in shoe {shoe}} other {}}, but none was marked.",
  "finding.impossibleTotal":
    "{side}'s total was called as {called}, which no coup gives{isDigit, select, true { with the winner that was called} other {}}.",
  "finding.copiesInCoup":
    "The {card} appears {count} times in this coup, but {decks, plural, one {# deck holds} other {# decks hold}} only {most}.",
  "finding.copiesInShoe":
    "The {card} appears {count} times in shoe {shoe}, but {decks, plural, one {# deck holds} other {# decks hold}} only {most}.",

  "rule.too-few-cards": "Each hand is dealt two.",
  "rule.too-many-cards": "No hand has more than three.",
  "rule.out-of-order": "Cards go Player, Banker, Player, Banker, and then Player draws before Banker.",
  "rule.exposed-card": "A card stays unseen until it is due.",
  "rule.wrong-total":
    "An ace counts 1, two to nine their face, tens and court cards 0. A total is the last digit of the sum.",
  "rule.wrong-winner": "The higher total wins, and equal totals tie.",
  "rule.outside-limits": "A seat's whole stake on a bet must be within the table's limits.",
  "rule.bet-not-offered": "A table takes only the bets that its ruleset offers.",
  "rule.late-bet": "A bet placed after bets closed is no bet: it neither wins nor loses.",
  "rule.repeated-bet": "A bet is settled once.",
  "rule.refunded": "A refunded bet neither wins nor loses.",
  "rule.unstaked": "Nothing is won or lost without a stake.",
  "rule.wrong-commission":
    "Commission is marked on each Banker win, and a bettor pays what was marked over the shoe.",
  "rule.commissionAtOnce": "These rules mark no commission to be collected later.",
  "rule.too-many-copies": "A shoe holds each card once for each of its decks.",

  "misdeal.extra-card": "an extra card",
  "misdeal.missing-card": "a missing card",
  "misdeal.exposed-card": "an exposed card",
  "misdeal.out-of-order": "cards out of order",

  "remedy.despite":
    "These rules let a coup stand in spite of {kinds}, so it is settled on the cards as they lay.",
  "remedy.settleAsRecorded": "Each bet is settled on the totals on record or, without them, on the winner.",
  "remedy.lateBet": "A late stake goes back, whatever the coup did.",
  "remedy.repeatedBet": "A second settlement is undone, unless the record only lists the first twice.",
  "remedy.commission": "The shoe's commission is put right, to what the coups as remedied bear.",
  "remedy.stands": "The cards were dealt as the tableau calls for.",
  "remedy.extra-card":
    "These rules allow no repair for an extra card, so the coup is void and stakes are returned.",
  "remedy.missing-card":
    "These rules allow no repair for a missing card, so the coup is void and stakes are returned.",
  "remedy.exposed-card":
    "These rules allow no repair for an exposed card, so the coup is void and stakes are returned.",
  "remedy.out-of-order":
    "These rules allow no repair for cards out of order, so the coup is void and stakes are returned.",
  "remedy.lacks":
    "A card that {side} needs was never dealt and cannot be known, so the coup is void and stakes are returned.",
  "remedy.reconstruct":
    "The coup is settled on the cards that the tableau calls for, in the order they left the shoe.",
  "remedy.moved": "{card} is {side}'s third card.",
  "remedy.setAside": "{card} is set aside.",
  "remedy.settleAsLaid": "The draws were right, so each bet is settled on the cards as they lay.",
  "remedy.settleThoseThatStand":
    "The draws were right, so each bet that stands is settled on the cards as they lay.",
  "remedy.houseDecides":
    "The ruleset sets no remedy for a bet that should have been refused or a card too many in the shoe: the house must decide.",

  "ruling.enteredHand": "a hand entered for a dispute",
  "ruling.stands": "The hand stands.",
  "ruling.standsOnRecord": "No fault is found in what the record gives of this hand.",
  "ruling.misdealStands": "The hand was misdealt, but these rules let it stand.",
  "ruling.lateBet": "The hand does not stand as settled: a bet was late.",
  "ruling.commission": "The hand stands, but the shoe's commission was collected wrongly.",
  "ruling.winnerAlone":
    "{winner, select, player {Player wins, by the record's word.} banker {Banker wins, by the record's word.} tie {A tie, by the record's word.} other {The record gives no result.}}",
  "ruling.winnerMatchesTotals": "The winner that was called matches the totals.",
  "ruling.lateHandedBack":
    "{count, plural, one {One bet was late, and its stake} other {# bets were late, and their stakes}} rightly went back.",
  "ruling.misdealt": "The hand does not stand: it was misdealt.",
  "ruling.miscalled": "The hand does not stand: it was called wrongly.",
  "ruling.mispaid": "The hand does not stand: it was paid wrongly.",
  "ruling.falls": "The hand does not stand.",
  "ruling.hands": "Player {player}, Banker {banker}.",
  "ruling.stakesStay": "Player and Banker stakes stay for the next coup.",
  "ruling.void": "Void: no bet wins or loses.",
  "ruling.callsMatch": "What was called ({calls}) matches the cards.",
  "ruling.calledWinner": "the winner",
  "ruling.calledTotal": "{side}'s total",
  "ruling.allPayoutsMatch": "Every payout is what the pay table gives.",
  "ruling.checkedPayoutsMatch": "Each payout that could be checked is what the pay table gives.",

  "point.why": "Why",
  "point.result": "Result",
  "point.call": "The call",
  "point.payouts": "Payouts",
  "point.departure": "First departure",
  "point.rule": "The rule",
  "point.also": "Also wrong",
  "point.remedy": "Remedy",
  "point.playedOn": "Played on",
  "point.right": "Right result",
  "point.unchecked": "Not checked",

  "gap.cards": "The cards and the draws: the record gives no cards.",
  "gap.undecidedWithoutCards": "{bets}: what the record gives does not decide it.",
  "gap.unknown":
    '{bets}: the rules know no such {count, plural, one {bet} other {bets}}. Define or name it under "bets" in a rules file.',
  "gap.refunds":
    "Why {count, plural, one {one bet was} other {# bets were}} refunded: the record gives no ground that can be checked.",
  "gap.times":
    "Whether {count, plural, one {one bet was} other {# bets were}} late: that needs the time of the close too, and a zone on both times or on neither.",
  "gap.winner": "The winner that was called: it was not given.",
  "gap.totals": "The totals that were called: they were not given.",
  "gap.total": "The total that was called for {side}: it was not given.",
  "gap.bets": "Money: no bets were given.",
  "gap.payouts": "What was paid on {count, plural, one {one bet} other {# bets}}: it was not given.",
  "gap.undecided": "{bets}: the suits or ranks that decide it were not given.",
  "gap.order": "The order of the cards out of the shoe: it was not given, so it is taken from the hands.",
  "gap.next":
    "The shoe's next cards: if they{needsOrder, select, true { and the order} other {}} can be established, the coup can be completed instead of voided.",

  "money.seat": "Seat",
  "money.bet": "Bet",
  "money.stake": "Stake",
  "money.paid": "Paid",
  "money.owed": "Owed",
  "money.difference": "Difference",
  "money.key": "Paid and owed are the seat's gain or loss, the stake not counted.",
  "money.namedSeat": "{seat} ({player})",
  "money.notGiven": "not given",
  "money.notChecked": "not checked",
  "money.unknown": "unknown",
  "money.houseDecides": "house decides",
  "money.none": "none",
  "money.short": "{isLeast, select, true {at least } other {}}{amount} short",
  "money.over": "{isLeast, select, true {at least } other {}}{amount} over",
  "money.isOwed":
    "{bettor} is owed {amount} more{isComplete, select, true {} other {, on the payouts that were checked}}{isInDoubt, select, true {, if the house lets the coup stand} seeds {, going only by what was shown} other {}}.",
  "money.hasTooMuch":
    "{bettor} has {amount} too much{isComplete, select, true {} other {, on the payouts that were checked}}{isInDoubt, select, true {, if the house lets the coup stand} seeds {, going only by what was shown} other {}}.",
  "money.isSquare":
    "{bettor} is owed nothing more{hasCurrency, select, true { in {currency}} other {}}{isComplete, select, true {} other {, on the payouts that were checked}}{isInDoubt, select, true {, if the house lets the coup stand} seeds {, going only by what was shown} other {}}.",
  "money.inCurrency": "{amount} {currency}",
  "money.late": "{bet} (late)",
  "money.repeated": "{bet} (repeat)",
  "money.refunded": "{bet} (refunded)",
  "money.commission": "Commission for the shoe",
  "money.marked":
    "{amount} commission is marked against {bettor} for this coup, to be collected with the rest of the shoe's.",
  "money.refundInDoubt":
    "{bettor}'s {stake} on {bet} was refunded, and is in no total. Had it stood, it would have settled at {owed}.",
  "money.leftToHouse":
    "{bettor}'s {stake} on {bet} is left to the house, and is in no total. If it stands in full, it settles at {owed}.",
} as const;
