/** The printed report on one coup. */
export const REPORT_MESSAGES = {
  "report.title": "Baccarat finding: coup {coup}",
  "report.titleWithoutCoup": "Baccarat finding",
  "report.particulars": "{place}{isTimed, select, true {, dealt {time}} other {}}.",
  "report.id.shoe": "Shoe {id}",
  "report.seated": "Seat {seat} is {player}.",

  "report.status.verified":
    '<lead>This log verifies</lead> on its rules and its chain of hashes{count, plural, =0 {} other {, but its {aspects} could not be established}}. See "What was established".',
  "report.betweenAspects": " and ",
  "report.status.faults":
    "<lead>This log does not verify.</lead> It is a record of hands dealt elsewhere. Its hashes hold, but it shows {faults, plural, one {# fault} other {# faults}}, {isAllHere, select, true {{here, plural, one {which is} other {all}}} other {{here, plural, =0 {none} other {#}} of them}} in this coup.",
  "report.status.unfinished":
    "<lead>{logHolds, select, true {This coup is not verified.} other {This log does not verify, and nor does this coup.}}</lead> The log stops before the coup is complete.",
  "report.status.broken": "<lead>This log does not verify.</lead> What follows is only what the log says.",
  "report.column.expected": "Expected",
  "report.column.recorded": "Recorded",
  "report.liveHint": "If the table is still live, add --live.",

  "report.unreadableCoup": "The coup that was asked for cannot be read from this log.",
  "report.noResult": "The log gives no result for this coup.",
  "report.logSays": "Not verified. The log says: {result}",
  "report.amendedLater":
    'It was later {isVoided, select, true {voided} other {corrected}}: see "Corrections".',
  "report.amended": "The coup was {isVoided, select, true {voided} other {corrected}} after it was dealt.",
  "report.asDealt": "As dealt: {result}",
  "report.byTheRules":
    "Each card was drawn, and each bet was {isAmended, select, true {first settled} other {settled}}, as the ruleset requires.",
  "report.noFault": "No fault was found in this coup.",
  "report.onLogsWord": "Not verified. On the log's word: {finding}",

  "report.bets": "Bets",
  "report.stakeStayed": "Seat {seat}'s {stake} on {bet} stayed on the table from the coup before.",
  "report.untimed": "Where no time is shown, the log has none.",
  "report.refusalsUnrecorded": "A record from elsewhere does not show bets that were refused or withdrawn.",
  "report.noRefusals": "The log shows no refused bet for this coup.",

  "report.cards": "Cards and decisions, in order",
  "report.dealtHands": "As dealt",
  "report.rightHands": "As they should have been",
  "report.order": "The order out of the shoe, as reported: {cards}.",
  "report.nextCards": "The shoe's next cards, as reported: {cards}.",

  "report.money": "Money",
  "report.moneyAtFirst": "Money, as first settled",
  "report.noneSettled": "No bet was settled.",
  "report.collected": "The shoe ends, and seat {seat} pays {amount} commission on Banker wins of {wins}.",
  "report.adjustedCommission":
    "Commission {isCollected, select, true {collected from} other {marked against}} seat {seat}",
  "report.corrections": "Corrections",
  "report.column.change": "What changed",
  "report.column.time": "Time",
  "report.column.before": "Before",
  "report.column.after": "After",
  "report.adjustedBet":
    "Seat {seat}'s {stake} on {bet}{isAway, select, true {, settled away from the table} other {}}",

  "report.ruleset": "Ruleset: {name}",
  "report.decks": "{decks, plural, one {# deck} other {# decks}}.",
  "report.earlyTie": "Equal two-card totals end the coup as a tie.",
  "report.replayTies": "After a tie, Player and Banker stakes stay for the next coup.",
  "report.notOffered": "{bet} is not offered.",
  "report.stakeAtLeast": "Its stake is at least {min}.",
  "report.stakeAtMost": "Its stake is at most {max}.",
  "report.stakeBetween": "Its stake is at least {min} and at most {max}.",

  "report.established": "What was established",
  "report.aspect.verified": "verified.",
  "report.aspect.failed": "failed.",
  "report.aspect.unchecked": "not checked.",
  "report.note": "Note",
  "report.rewritable":
    "Whoever holds a log can rewrite it, hashes and all. A signature, a receipt or a hash noted earlier would show that.",

  "report.source": "Source",
  "report.log": "Log",
  "report.logHash": "Log's hash",
  "report.lastGoodHash": "Last good hash",
  "report.fileHash": "File's SHA-256",
  "report.command": "To reproduce",
  "report.disclaimer": "This finding applies the ruleset in the log. It is not a regulator's decision.",

  // What the command says beside the page.
  "report.written": "Wrote {output}. Open it in a browser to print it.",
  "report.unfinishedCoup": "Coup {coup} is not verified: the log stops before it is complete.",
  "report.noCoup": "{log} holds no coup to report on.",
  "report.severalCoups":
    "{count, number} coups match: {listed}{more, plural, =0 {} other { and {more} more}}. Choose one with --coup N, or take them all with --all.",
  "report.match": "{coup} ({ids})",
} as const;
