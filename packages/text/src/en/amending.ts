/** Rulings on hands that were dealt elsewhere, and the money that is still owed after them. */
export const AMENDING_MESSAGES = {
  "entry.bet": "{bettor}'s {stake} on {bet}{nth, select, 0 {} other { (#{nth})}}",
  "entry.name": "{bettor}'s bet on {bet}{nth, select, 0 {} other { (#{nth})}}",
  "entry.commission": "{bettor}'s commission for the shoe",

  "ruled.by-rules":
    "{by} settles {hasEntry, select, true {{entry} in coup {coup}} other {coup {coup}}} as the rules require.",
  "ruled.repay": "{by} records that {amount} was repaid on {entry} in coup {coup}.",
  "ruled.settle": "{by} settles {entry} in coup {coup} anew, at {net}.",
  "ruled.void": "{by} voids coup {coup}.",
  "ruled.waive": "{by} waives what was overpaid on {entry} in coup {coup}.",
  "ruled.let-stand": "{by} lets {entry} in coup {coup} stand in full.",
  "ruled.uphold":
    "{by} upholds the claim about {hasEntry, select, true {{entry} in } other {}}coup {coup}. This moves no money.",
  "ruled.reject":
    "{by} rejects the claim about {hasEntry, select, true {{entry} in } other {}}coup {coup}. This moves no money.",
  "ruled.reason": "Reason: {reason}",
  "ruled.applied": "{entry} in coup {coup} goes from {before} to {net}.",
  "ruled.appliedToUnknown":
    "{entry} in coup {coup} is set at {net}. The record does not show what it was paid before.",
  "ruled.at": "It was ruled at {at}.",
  "point.ruled": "Ruling",

  "still.owed":
    "After the {rulings, plural, one {ruling} other {rulings}}, {bettor} is still owed {amount}{isComplete, select, true {} other {, on the payouts that were checked}}.",
  "still.over":
    "After the {rulings, plural, one {ruling} other {rulings}}, {bettor} still has {amount} too much{isComplete, select, true {} other {, on the payouts that were checked}}.",
  "still.square":
    "After the {rulings, plural, one {ruling} other {rulings}}, {bettor} is owed nothing more{hasCurrency, select, true { in {currency}} other {}}{isComplete, select, true {} other {, on the payouts that were checked}}.",
  "still.unverified": "The log is damaged, so the rulings, and what they leave owing, are only what it says.",
  "still.atLeast": "The record leaves {entry} undecided, so only the least that it was out by is counted.",
  "still.inDoubt":
    "{why, select, seeds {These sums go only by what was shown.} other {These sums hold if the house lets the coup stand.}}",
  "still.goodwill": "{amount} of what was paid on {entry} is more than the rules require, and is no debt.",
  "still.commissionApart": "A void or a new net does not change the commission for the shoe.",
  "still.entry":
    "{entry} {state, select, short {is {amount} short} over {is {amount} over} house {is left to the house} unknown {is not checked} other {is square}}",

  "amending.leftOpen": "Left open in coup {coup}: {debts}.",
  "amending.noneOpen": "Nothing is left owing on the bets of coup {coup}.",
  "amending.sayWhich": "Give --about SEAT:BET, --player ID, or --nth N for its place in this list.",
  "amending.notALog":
    'This is not a log, and a ruling is kept only in one. If it is a record of hands, make its log with "baccarat audit {file} -o hands.jsonl", and amend that.',

  "amending.extractChanges":
    "A ruling on coup {coup} would come to something else in this range. Widen the range to take in its whole shoe.",
  "amending.leftOutOfWhatIf":
    "The later rulings on {ruled, plural, one {# coup} other {# coups}} are left out of both columns, which are of the hands as they were dealt and paid.",

  "rulingForm.name": "Rulings",
  "rulingForm.title": "Record a ruling",
  "rulingForm.openWhole": "Open the whole record, to record a ruling",
  "rulingForm.action": "Decision",
  "rulingForm.by-rules": "Settle as the rules require",
  "rulingForm.repay": "Record a repayment",
  "rulingForm.settle": "Set a bet's gain or loss anew",
  "rulingForm.void": "Void the coup",
  "rulingForm.waive": "Waive an overpayment",
  "rulingForm.let-stand": "Let a bet that is left to the house stand",
  "rulingForm.uphold": "Uphold the claim, with no money moved yet",
  "rulingForm.reject": "Reject the claim",
  "rulingForm.entry": "It is about",
  "rulingForm.wholeCoup": "The whole coup",
  "rulingForm.choose": "Choose a bet",
  "rulingForm.amount": "Amount repaid",
  "rulingForm.net": "New gain or loss, the stake not counted",
  "rulingForm.reason": "Reason",
  "rulingForm.by": "Decided by",
  "rulingForm.at": "When, if not now",
  "rulingForm.about":
    "The ruling is added to the end of the log, and cannot be taken out. This page keeps the amended log among its files. The file on your disk does not change.",
  "rulingForm.submit": "Record the ruling",
  "rulingForm.needed": "This is needed.",
  "rulingForm.tooLong": "Keep it to {limit, number} characters.",
  "rulingForm.mistakes": "The ruling was not recorded. Some fields need correcting.",
  "rulingForm.working": "Recording the ruling",
  "rulingForm.recorded": "The ruling is recorded.",
  "rulingForm.fileChanged":
    "The file is no longer the log that is shown here. Open it again from Files, and check what is still owed.",
  "rulingForm.later": "Rulings were recorded since, in {name}. What is shown here does not count them.",
  "rulingForm.openLater": "Open this coup there",
  "rulingForm.notInCaseFile":
    "This log holds rulings that were recorded in this page, and is too large for the case file to hold. Keep it beside the case file.",
  "rulingForm.download": "Download the amended log",
  "rulingForm.keepIt":
    "This log holds {count, plural, one {# ruling} other {# rulings}}. One that was recorded in this page is only in this browser until you download it.",

  "note.rulings":
    "{count, plural, one {# ruling was} other {# rulings were}} recorded later. The sums are checked; the grounds, and whether the money changed hands, are not. A ruling removes no finding.",
  "note.still-owed":
    "Still owed to bettors: {underpaid} (at first {wasUnderpaid}). Still overpaid: {overpaid} (at first {wasOverpaid}).",
  "difference.wrong-ruling": "This is not what the ruling comes to.",
  "problem.impossible-ruling": "This ruling could not have been made. {refusal}",

  "error.own-table": "This is the log of one of this engine's own tables. Amend it at its table.",
  "error.signed-record": "This record is signed, and a ruling on it cannot be.",
  "error.bad-ruling": "The ruling cannot be recorded: {fault}",
  "error.damaged-record": "The log is damaged, so no ruling can be added to it. {problem}",
  "rulingRefused.lastCoup": "The log has {lastCoup, plural, one {# coup} other {# coups}}.",
  "rulingRefused.entries": "In coup {coup}: {entries}{more, plural, =0 {} other {, and # more}}.",
  "rulingRefused.noEntries": "Coup {coup} has no bets on record.",
  "rulingRefused.no-such-coup": "There is no such coup.",
  "rulingRefused.no-such-entry": "The coup has no such bet.",
  "rulingRefused.several-entries": "More than one bet fits, so say which.",
  "rulingRefused.needs-entry": "Say which bet it is about.",
  "rulingRefused.takes-no-entry": "A void is of the whole coup, and not of one bet.",
  "rulingRefused.needs-amount": "It needs an amount, and a repayment must be more than nothing.",
  "rulingRefused.takes-no-amount": "Such a ruling takes no amount.",
  "rulingRefused.coup-void": "A ruling has already voided the coup.",
  "rulingRefused.loss-above-stake": "A bet cannot lose more than its stake.",
  "rulingRefused.nothing-owed": "Nothing is known to be owed either way.",
  "rulingRefused.debt-unknown":
    "What is owed on that bet is not known. Settle it anew, with its gain or loss.",
  "rulingRefused.more-than-owed": "That is more than is still owed. To pay more, settle the bet anew.",
  "rulingRefused.not-overpaid": "Only an overpayment can be waived, and this is money owed to the bettor.",
  "rulingRefused.nothing-to-decide": "That bet is not left to the house, or has been let stand already.",
} as const;
