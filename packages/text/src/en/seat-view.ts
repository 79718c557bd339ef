/** One patron's view, and the element that shows it or a whole log. */
export const SEAT_VIEW_MESSAGES = {
  "event.anotherHolds": "Bets are closed, and another seat holds the shoe for coup {coup}.",
  "error.shared-seat":
    "Seat {seat} holds more than one patron's bets by coup {coup}, so its view would show them to each other. Name the player, or fewer coups.",
  "error.no-such-patron":
    "{isNamed, select, true {The player {player} is in none of these coups{seat, plural, =0 {} other { at seat #}}} other {Seat {seat} has no bets in these coups}}.",
  "error.seat-view":
    "This is one seat's view, not a log: it lacks the other seats, the shuffle and the chain. Show it with '<baccarat-replay>', or ask the operator for the log.",
  "error.newer-seat-view":
    "This seat's view has format version {format}, which is too new for this program. Upgrade baccarat to read it.",
  "error.bad-seat-view": "This seat's view is damaged: at line {line}, {fault}. Ask for it again.",
  "error.part-of-seat-view":
    "This seat's view is damaged: it does not hold the whole coups that it lists. Ask for it again.",
  "ground.signatures-unread":
    "The log is signed, but this browser cannot check signatures. It must be recent, and the page must be served over HTTPS.",

  "seatView.badge": "One seat's view: partly checked",
  "seatView.whose": "This is the view of {isNamed, select, true {{player}} other {seat {seat}}} alone.",
  "seatView.noFault":
    "Its draws, totals, winners and payouts were checked against the rules that came with it, and no fault was found.",
  "seatView.faults":
    "Its draws, totals, winners and payouts were checked against the rules that came with it, and {count, plural, one {coup {first} is} other {# coups, from coup {first}, are}} at fault.",
  "seatView.withoutCards":
    "{count, plural, one {# coup lacks cards, so its draws are} other {# coups lack cards, so their draws are}} unchecked.",
  "seatView.uncheckedBets": "{count, plural, one {# payout} other {# payouts}} could not be checked.",
  "seatView.cannot":
    "Such a view cannot check the shuffle, the chain, the signature, other seats, balances, commission collected later or corrections, and nothing shows that it is whole and unaltered. That takes the table's log.",
  "seatView.faultyLog": "The log that this view was cut from does not hold, so do not rely on the view.",
  "seatView.forWhom": "Say whose view it is: give a player, a seat or both.",
  "seatView.refused":
    "No view is made from a log that does not hold, since the view could not show the fault.",
  "seatView.namesakes":
    "The log also names {ids}, in other letter case. That may be someone else, so the view leaves those bets out.",
  "seatView.wrote": "Wrote {count, plural, one {# coup} other {# coups}} to {file}.",

  "embed.nothing": "No log or cards have been given.",
  "embed.blank": "The attribute {name} is blank. Give it a value, or leave it out.",
  "embed.notNumber": "The attribute {name} is {value}. Give a whole number, counting from 1.",
  "embed.badProperty": "The property log takes a text, a list of lines or a list of events.",
  "embed.notFetched":
    "{src} could not be loaded{status, plural, =0 {. Check the address, and that this page may fetch it} other {: the server answered #}}.",
  "embed.tooLarge": 'This log is over {limit} MB. Cut out the coups to show with "baccarat extract".',
  "embed.noCoup": "There is no coup {coup} in what can be read here.",
  "embed.changedLater": "This coup was changed later.",
  "embed.tooFewCards": "These cards run out before the coup ends.",
  "embed.unusedCards": "The coup does not use the last {count, plural, one {card} other {# cards}}.",
  "embed.checks": "What was checked in the whole log.",
  "embed.notChecked": "Not checked: {aspects}.",
  "embed.moreFaults": "{count, plural, one {There is # more fault} other {There are # more faults}}.",
} as const;
