/** A case: its file, its report and its view in the page. */
export const CASE_MESSAGES = {
  "case.notACase": "This is not a case file. One is saved by the page's Case view, or by report --case.",
  "case.laterFormat":
    "This case file is in format {format}, from a later release. Open it with that release.",
  "case.misshapen": "This case cannot be used: {why}.",
  "case.tooLarge": "A case file is limited to {megabytes} MB.",
  "case.tooManyCoups": "A case holds at most {limit} coups. Choose fewer, or open another case.",
  "case.empty": "The case holds no coup yet. Add one.",
  "case.noSuchCoup": "{name} has no coup {coup}. It holds {coups, plural, one {# coup} other {# coups}}.",
  "case.noSuchCopy": "A copy is one of: {copies}.",
  "case.noMatch": "No coup in these files matches. Use find to see what they hold.",
  "case.mayLack": "{name} does not verify, so it may lack a coup that would have matched.",
  "case.notHeld": "The case does not hold those coups of {name}. Name the file as its report does.",
  "case.doesNotVerify": "{name} does not verify. The regulator's copy says where it fails.",
  "case.noPatron":
    "The patron's copy needs to know who the patron is. Give their id or, if the files name nobody, their seat.",
  "case.seatChangesHands":
    "Seat {seat} is not the same patron's in all of these coups. Give the patron's id.",

  "case.title": "Baccarat case {number}",
  "case.titleWithoutNumber": "Baccarat case",
  "case.copy.regulator":
    "The regulator's copy. It names other patrons, so it is not for handing to a player.",
  "case.copy.patron": "The patron's copy. It leaves out other patrons and their bets.",
  "caseField.number": "Case number",
  "caseField.patron": "Patron",
  "caseField.complaint": "Complaint",
  "caseField.evidence": "Other evidence",
  "caseField.decision": "Decision",
  "caseField.decidedBy": "Decided by",
  "case.undecided": "None is recorded yet.",

  "case.summary": "Summary",
  "case.column.item": "Item",
  "case.column.coup": "Coup",
  "case.column.finding": "Finding",
  "case.column.owed": "Still owed",
  "case.coup": "Coup {coup}",
  "case.absent":
    "Not reported: {state, select, changed {its file has changed since it was added} missing {its file was not found} unreadable {its file cannot be read} other {it cannot be read from its file}}.",
  "case.noFaultForPatron": "No fault was found in the play of the hand, or in the patron's bets on record.",
  "case.ruledOn": "{rulings, plural, one {A ruling was} other {# rulings were}} recorded later.",
  "case.noBet": "No bet on record.",
  "case.noPatronsRefusals": "The log shows no refused bet of the patron's for this coup.",
  "case.nothing": "Nothing.",
  "case.partlyChecked": "Not all of it is established.",
  "case.notEstablished": "Not established.",
  "case.commissionToAdjust":
    "The shoe's commission is counted here, and changes once its wrong coups are put right.",
  "case.sameAs": "This is the coup of item {item}, and is shown and counted there.",
  "case.seatIn": "Seat {seat} in {count, plural, one {item} other {items}} {items}",
  "case.isOwed": "{bettor} is owed {amount}.",
  "case.hasTooMuch": "{bettor} has {amount} too much.",
  "case.owedInAll": "Still owed in all",
  "case.houseOwes": "Together, the house owes {amount}.",
  "case.houseOverpaid": "Together, the house overpaid {amount}.",
  "case.nothingOwed":
    "Nothing is owed{copy, select, patron { to the patron} other {}}{isComplete, select, true {, on the bets that the files show} other {, on what was checked}}.",
  "case.owedUnknown": "What is owed could not be established.",
  "case.caution.open":
    "This is not final: in {count, plural, one {item} other {items}} {items}, something was not checked, or is for the house to decide.",
  "case.caution.rowsLeft":
    "The {count, plural, one {file of item {items} has} other {files of items {items} have}} rows or amounts that could not be judged, and are not counted.",
  "case.caution.noBets":
    "{count, plural, one {Item {items} shows} other {Items {items} show}} no bet{copy, select, patron { under the patron's id or seat} other {}}.",
  "case.caution.namesakes":
    "This is not final: {count, plural, one {item {items} has} other {items {items} have}} an id that differs from the patron's only in letter case. Its file has both spellings, so it is not counted as the patron's.",
  "case.caution.repeats":
    "Items {items} bear the same round, or look alike, in different files. If they are one hand, its money is counted twice.",

  "case.file.grown":
    "{name} has grown since it was added, as a log does when it is amended. All that it held then is unchanged, and it is reported as it is now.",
  "case.file.changed":
    "{name} has changed since it was added, so its coups are not reported. Put back the file as it was, or add the coups again from the new one.",
  "case.file.missing": "{name} was not found, so its coups are not reported.",
  "case.file.unreadable": "{name} cannot be read as the case says, so its coups are not reported. {why}",

  "case.itemTitle": "Item {item}: coup {coup} of {name}",
  "case.fileNumber": "file {number}",
  "case.fileTitle": "File {number}",
  "case.standing.own": "This log verifies on its rules and its chain of hashes.",
  "case.standing.recorded": "This hand was dealt elsewhere, and is judged as it was recorded.",
  "case.standing.record":
    "This is a record from elsewhere, and is judged as it reads. Nothing shows who wrote it, or that it is unaltered.",
  "case.standing.broken": "This log does not verify. What follows is only what the log says.",
  "case.standing.unfinished": "This coup is not verified. The log stops before it is complete.",
  "case.onlyPatrons": "Of the bets and refusals, only the patron's are shown.",
  "case.noPatronsBet": "No bet that stood in this coup is recorded as the patron's.",
  "case.rowsLeft": "Some of the file's rows or amounts could not be judged, and may belong to this coup.",
  "case.reasonWithheld": "(see the regulator's copy)",

  "case.hashWhenAdded": "SHA-256 when added",
  "case.hashNow": "SHA-256 now",
  "case.caseHash": "Case's SHA-256",
  "case.heldLog": "The case file holds this log itself.",
  "case.read": "Read as",
  "case.readAs": "{format}, with {columns}.",
  "case.column": '{field} from "{names}"',
  "case.command": "baccarat report --case {name}",
  "case.handCommand": "baccarat report {name} --coup 1",
  "case.disclaimer":
    "Each finding applies the ruleset that is named with it. The complaint and the decision are as they were entered.",

  "caseView.add": "Add to the case",
  "caseView.adding": "Adding it to the case",
  "caseView.added": "Added to the case.",
  "caseView.held": "In the case",
  "caseView.save": "Save the case file",
  "caseView.open": "Open a case file",
  "caseView.new": "New case",
  "caseView.unsaved": "This browser cannot keep the case. Save the case file before you leave the page.",
  "caseView.damaged": "The case that this browser kept cannot be read. Open its case file, if you saved one.",
  "caseView.aside": "{count, plural, one {# case} other {# cases}} set aside",
  "caseView.asideOne":
    "{hasNumber, select, true {{number}} other {No number}}, with {count, plural, one {# coup} other {# coups}}",
  "caseView.takeUp": "Take it up",
  "caseView.discard": "Delete it",
  "caseView.coups": "{count, plural, =0 {No coups yet} one {# coup} other {# coups}}",
  "caseView.howToAdd":
    "Add a coup from <files>a file's findings</files>, from <search>a search</search> or from its replay, or <hand>type in a hand</hand>.",
  "caseView.replay": "Replay",
  "caseView.replayOne": "Replay coup {coup} of {name}",
  "caseView.remove": "Remove",
  "caseView.removeOne": "Remove coup {coup} of {name}",
  "caseView.otherReading": "This file is now set to be read in another way than the case reads it.",
  "caseView.takeReading": "Use that in the case",
  "caseView.particulars": "Particulars",
  "caseView.patronId": "Patron's id",
  "caseView.seat": "Patron's seat, where a file names nobody in it",
  "caseView.evidence": "Other evidence, one reference a line",
  "caseView.awaited": "The report appears here once the case has a coup.",
  "caseView.report": "Report",
  "caseView.copy": "Copy",
  "caseView.copy.regulator": "The regulator's: everything, with the files' hashes",
  "caseView.copy.patron": "The patron's: nothing of other patrons",
  "caseView.readBeforeHanding":
    "Other patrons' ids are taken out of the particulars. Anything else that you typed about them stays, so read it before you hand it over.",
  "caseView.print": "Print",
  "caseView.download": "Download the report",
  "caseView.openItsFiles": "Open the case's files",
  "caseView.preview": "The report",
  "caseView.making": "Making the report",
} as const;
