/** What was typed and cannot be read. */
export const READING_MESSAGES = {
  "read.unknownCard":
    "{word} (card {place}{hasLines, select, true {, on line {line}} other {}}) is not a card. Write a rank (A, 2-10, J, Q, K) and a suit (S, H, D, C), as in 9H or 10d.",
  "read.numberedCard":
    "{word} (card {place}{hasLines, select, true {, on line {line}} other {}}) is not a card: programs number cards in different ways. Write A for an ace, and 10, J, Q or K for a card that counts 0.",
  "read.negativeAmount": "The amount {amount} is negative. Give it without a sign.",
  "read.notAnAmount": "The amount {amount} is not a number. Write it as 25, 12.50 or 1,250.50.",
  "read.unclearMark":
    "The mark in {amount} could be a decimal mark or a thousands separator. Write {whole} with no separator{places, plural, =0 {} one {, or use a point and # decimal place} other {, or use a point and at most # decimal places}}.",
  "read.amountTooFine":
    "The amount {amount} is finer than the smallest unit, {unit}. Use at most {places} decimal places.",
  "read.amountTooLarge": "The amount {amount} is past the limit of {limit}.",
  "read.unknownResultLetter": "Result {place}, {letter}, is not B, P or T. Write results as in BPPTB.",
  "read.notATime":
    '{text} is not a time. Write it as "2026-03-01 21:05" or "1 Mar 2026 9:05 pm". A search also takes just "21:05".',
  "read.unclearDate":
    'In {text}, either the day or the month could be first. Put the year first, as in "2026-03-01 21:05", or name the month.',
  "read.noClock": '{text} has no time of day. Add one, as in "2026-03-01 21:05".',
  "read.noDate": '{text} has no date. Add one, as in "2026-03-01 21:05".',

  "typed.noCards": "Give the cards in the order that they came, as in 9H KD.",
  "typed.tooManyCards": "That is {count} cards, and the limit here is {most}.",
  "typed.notAWinner": "{text} is not a result. Give player, banker or tie.",
  "typed.notATotal": "{text} is not a total. Give the one digit that was called, 0 to 9.",
  "typed.notAnId": "An id is a text of up to {most} characters.",
  "typed.orderLeavesOut": "It leaves out {cards}. List every card of both hands, as they left the shoe.",
  "typed.orderNeeded":
    "A hand lacks one of its first two cards, so the next cards are of use only with this order.",
  "typed.noStake": "Give a stake of more than nothing, as in 25 or 12.50.",
  "typed.notANet": 'Give the gain or loss, as in +23.75 or -25, or "lost" or "push".',
  "typed.betNotOffered": "The ruleset {rules} offers only: {bets}. Choose the rules that the table used.",
  "typed.betTwice":
    "Seat {seat} already has a bet on {bet}. Give its whole stake once, since limits and rounding apply to the whole. Only a part that came late is given apart.",
  "typed.needsSeconds":
    "A bet was placed in the minute that bets closed, so only the seconds can tell whether it was late. Add them, or leave this time out.",
  "typed.paidOrLost":
    'That could mean two things. Write -{stake} if the stake was lost, or {isNothing, select, true {"push" if the stake was handed back} other {+{paid} if that was the gain}}.',
  "typed.paidWholeReturn":
    'That looks like the whole return. Give the gain or loss without the stake: {net} if {paid} was handed back in all, or {isNothing, select, true {"push" if the stake was handed back} other {+{paid} if that was the gain}}.',
} as const;
