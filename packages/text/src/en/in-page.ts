/** What the page says in place of a sentence that names a command or a flag. The rest of each key is that sentence's. */
export const IN_PAGE_MESSAGES = {
  "inPage.file.notText":
    "It is not text. Give CSV, TSV, JSON, JSON Lines, XML, xlsx or Parquet, or choose its encoding.",
  "inPage.file.ownLog":
    "It holds this program's own log, but does not start as one. Add the log as it was written.",
  "inPage.file.notAWorkbook": "It is not a workbook, so it has no sheet to choose.",
  "inPage.file.onlyHidden": "Its hands are only on hidden sheets: {sheets}. Choose one as the sheet to read.",
  "inPage.record.passed.hiddenSheet":
    "on the hidden {count, plural, one {sheet} other {sheets}} {sheets}, which you can choose to read",
  "inPage.record.leftOut.payouts":
    "{columns}: not read, but may hold bets or their money. To check {first}, choose its meaning.",
  "inPage.record.leftOut.totals":
    "{columns}: not read, but may hold a hand's total. To check {first}, choose its meaning.",
  "inPage.record.leftOut.draws":
    "{columns}: not read, but may hold cards. To check {first}, choose whose they are.",
  "inPage.record.leftOut.winners":
    "{columns}: not read, but may hold the winner. To check {first}, choose its meaning.",
  "inPage.record.ask.cardColumns":
    "{cause} Choose which columns hold Player's cards and Banker's cards, or give {byDeal} for cards in deal order.",
  "inPage.record.ask.handKeys":
    "It holds no hands. If it does, choose which of its fields hold Player's cards and Banker's cards.",
  "inPage.audit.shuffleUntested": "The shuffle, and whether results are random: Replay has tests of those.",
  "inPage.audit.partly": "Some of it is unchecked.",
  "inPage.file.otherKind.sqlite": "It is an SQLite database. Export its table of hands as CSV with a header.",
  "inPage.ground.rests-on-last-signature":
    "This rests on the last signature, which covers every line before it. Files checks each earlier one too.",
  "inPage.verdict.resting":
    "{file}: this rests on the last signature, which covers every line before it. Files checks each earlier one too.",
  "inPage.error.empty-log": "The file is empty.",
  "inPage.error.line-too-long": "Line {line} is longer than the limit of {limit} characters.",
  "inPage.error.foreign-json": "This is not a baccarat log: at line {line}, it is not one of a log's events.",
  "inPage.error.foreign-text": "This is not a baccarat log: at line {line}, {fault}.",
  "inPage.error.rules-misshapen": "In the rules, {fault}.",
  "inPage.error.tooLargeToView":
    "Replay takes logs of up to {megabytes} MB. A longer one can still be checked in Files, searched and put in a case.",
  "inPage.fairness.moreElsewhere": "and {count, number} more",
} as const;
