/** A record's bets and amounts: questions about them, what cannot be read, and what is left unjudged. */
export const RECORD_MONEY_MESSAGES = {
  "record.ask.whichBet":
    "{column} holds stakes, but nothing says which bet they are on. Give {betColumn}{fits, select, true {, or {allOn}, which their payouts fit} other {}}, or {without} to leave bets unchecked.",
  "record.ask.betCodes":
    "{column} holds {codes}, and nothing says which bet each is.{fits, select, true { The payouts fit {fitted}; give that if it is so.} other {}}{isOpen, select, true { Give each code's meaning, as in {meaning}.} other {}} Or give {without} to leave bets unchecked.",
  "record.ask.decimalMark":
    "On line {line}, the mark in {value} could be a decimal mark or a thousands separator. Say which mark is the decimal one: {point} or {comma}.",
  "record.ask.unsignedLosses":
    "In {column}, {count} of the first losses show the stake with no minus sign. Give {signColumn} for a column that marks them L or Loss, or {net} if they really were paid.",
  "record.ask.convention":
    "It is not clear how {column} counts{isPoor, select, true {, and no way fits most of it: check the rules, and that it is in the stakes' unit} other {}}. Of {count, plural, one {its # payout} other {its first # payouts}}, {ways}. Give the way that it counts, or {without} to leave payouts unchecked.",
  "record.convention.net": "{count, number} fit {answer} (a win of 10 on 10 is 10, and a loss -10)",
  "record.convention.winnings": "{count, number} fit {answer} (a win of 10 on 10 is 10, and a loss 0)",
  "record.convention.return": "{count, number} fit {answer} (a win of 10 on 10 is 20, and a loss 0)",
  "record.convention.return-or-loss":
    "{count, number} fit {answer} (a win of 10 on 10 is 20, and a loss -10)",
  "record.convention.house-net": "{count, number} fit {answer} (a win of 10 on 10 is -10, and a loss 10)",

  "record.unknownWordBet":
    "The mapping takes {word} for the bet {bet}, which the ruleset {rules} does not know. Give the rules that define it.",

  "record.fault.stake": "the stake {value} is not an amount within the limits",
  "record.fault.stakeOnNoBet": "the stake {value} is on no bet",
  "record.fault.currencies": "the stake {stake} and the payout {payout} are in different currencies",
  "record.fault.payout": "the payout {value} is not an amount within the limits",

  "record.note.stakeOnNoBet": "Nothing says which bet {column} is on, so it is not checked.",
  "record.note.noStake":
    "No stake was found to go with {column}, so bets are not checked. Name it with {answer}.",
  "record.note.totalPayouts":
    "{count, plural, one {# payout is} other {# payouts are}} taken as the total of several bets. Where it is wrong, the sum owed is exact, but its split among the bets is inferred.",
  "record.note.sign": "A payout is below zero where {columns} marks a loss.",
  "record.note.payoutsDisagree":
    "{columns} disagrees with the other payout column {count, plural, one {# time} other {# times}} ({lines}). The amount that breaks the rules is the one reported.",
  "record.note.otherConvention": "Few payouts fit {given}, and nearly all fit {other}.",
  "record.note.finerUnit":
    "Amounts are finer than the rules' smallest unit, so bets are settled to {places} decimal places.",
  "record.note.balance":
    "{columns} is taken as a running figure, which each coup's bets should move.{count, plural, =0 {} one { # payout is read from it, so a deposit would show as a wrong payout.} other { # payouts are read from it, so a deposit would show as a wrong payout.}}",
  "record.note.balanceApart":
    "{column} follows the bets in only {fitting, number} of {count, plural, one {# coup} other {# coups}}, so it is not taken as their balance.",
  "record.note.totalsAgree":
    "{count, plural, one {# row of totals agrees} other {# rows of totals agree}} with the sums of the columns.",

  "record.money.inColumn": "{amount} in {column}",
  "record.money.alone": "{amount}",
  "record.money.after": "{said} Money: {sums}{more, plural, =0 {} other { and # more}}.",
  "record.money.wrongSum": "line {line} has {said} in {column} where the rows above come to {sum}",

  "record.unchecked.totalRows":
    "{count, plural, one {# total does} other {# totals do}} not add up, so rows may be missing or changed: {sums}{more, plural, =0 {} other { and # more}}.",
  "record.unchecked.currencies":
    "Each currency is summed apart ({currencies}). The rules' limits and rounding are applied to all alike, with no conversion.",
  "record.unchecked.rows":
    "{count, plural, one {# entry} other {# entries}} passed over: {reason} ({lines}).",
  "record.unchecked.repeats": "Repeats of a bet's id more than {count, number} bets apart.",

  "record.unjudged.voidRounds":
    "{count, plural, one {# round or row} other {# rounds or rows}} marked void, cancelled or refunded ({lines}): neither cards nor money are checked.",
  "record.unjudged.strayMoney":
    "{count, plural, one {# entry holds} other {# entries hold}} money that belongs to no hand ({lines}).",
  "record.unjudged.unknown-bet":
    "{count, plural, one {# bet} other {# bets}}{hasName, select, true { on {name}} other {}} that the rules do not know ({lines}).{hasName, select, true { Define it in a rules file, as in {definition}, or give {word} if it is a known bet's other name.} other {}}",
  "record.unjudged.jackpot":
    "{count, plural, one {# bet} other {# bets}} on a jackpot{hasName, select, true {, {name}} other {}} ({lines}): no rules can say what it pays.",
  "record.unjudged.multiplied":
    "{count, plural, one {# win} other {# wins}} with a multiplier ({lines}): no rules can say what it pays.",
  "record.unjudged.not-offered":
    "The {count, plural, one {payout of # bet} other {payouts of # bets}} that these rules do not offer ({lines}). If the table offered it, add it to the bets of a rules file.",
  "record.unjudged.undecided":
    "{count, plural, one {# bet} other {# bets}} that what is recorded of the cards cannot decide ({lines}).",
  "record.unjudged.house-decides":
    "What is owed on {count, plural, one {# bet} other {# bets}} outside the limits ({lines}), which is for the house to decide.",
  "record.unjudged.refunded":
    "{count, plural, one {# bet} other {# bets}} marked void, cancelled or refunded ({lines}) that the coup would have settled otherwise: the record does not show why.",
  "record.unjudged.outOfRange":
    "{count, plural, one {# stake} other {# stakes}} too small or too large to count in the same unit as the others ({lines}). Audit those rows apart.",
  "record.unjudged.inTotal":
    "{count, plural, one {# bet} other {# bets}} paid in one total with a bet that cannot be judged ({lines}).",
  "record.unjudged.lossOrPush":
    "{count, plural, one {# payout} other {# payouts}} of 0 on a loss or a push: winnings are 0 for both, so a stake wrongly taken on a tie would not show.",
  "record.unjudged.no-payout":
    "{count, plural, one {# bet} other {# bets}} with no payout that can be checked ({lines}).",
  "record.unjudged.secondPayout":
    "{count, plural, one {# payout} other {# payouts}} in {name}, since it is not clear how it counts. To check it, give {asPayout} and {convention}.",
  "record.unjudged.commission":
    "{count, plural, one {# commission} other {# commissions}} that the rules do not charge and the payouts do not show ({lines}). If it was taken besides, it is owed back.",
  "record.unjudged.collection":
    '{count, plural, one {# collection} other {# collections}} of commission apart from any bet ({lines}). If the house collects it later, give rules with "commission": "end-of-shoe".',
  "record.unjudged.runningMark":
    "{count, plural, one {# figure} other {# figures}} of a running sum of marked commission ({lines}), which does not show what was collected.",
  "record.unjudged.stillMarked":
    "Commission that is marked and not shown to have fallen due, or whose wins or collections the record may lack ({lines}).",
  "record.unjudged.differs":
    "{count, plural, one {# sum} other {# sums}} that the bets beside {count, plural, one {it} other {them}} do not add up to ({lines}).",
  "record.unjudged.other-currency":
    "{count, plural, one {# sum} other {# sums}} in another currency than the bets ({lines}).",
  "record.unjudged.balance":
    "{count, plural, one {# move} other {# moves}} of a running figure that no payout explains ({lines}): a deposit, a withdrawal or a wrong credit.",
  "record.unjudged.rest":
    "{count, plural, one {# amount} other {# amounts}} in rows that cannot be read, in columns that were not read, or beside no bet.",
  "record.unjudged.untimed":
    "Whether {count, plural, one {# bet was} other {# bets were}} late ({lines}): a time is missing, too rough, or has a zone where the other has none.",
  "record.unjudged.clocks":
    "Whether {count, plural, one {# bet was} other {# bets were}} late: nearly all are timed after the close, so the two times may be on different clocks.",
} as const;
