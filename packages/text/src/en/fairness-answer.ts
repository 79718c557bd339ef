/** The answer of the tests of fairness. It says what was seen, and passes no verdict on the game or on anyone. */
export const FAIRNESS_ANSWER_MESSAGES = {
  "fairness.flagged":
    "Flagged: {flags, number} of {tests, plural, one {# test} other {# tests}} saw more than chance accounts for, in {coups, plural, one {# coup} other {# coups}}.",
  "fairness.unflagged":
    "Nothing flagged by {tests, plural, one {# test} other {# tests}} in {coups, plural, one {# coup} other {# coups}}.",
  "fairness.meaning.flagged":
    "The record is unlike a well-shuffled game under these rules. That does not say why, or that anyone meant it: a record that was sorted, filtered or misread can be flagged too, and so can the wrong rules or decks, or an endless deck that was not declared.",
  "fairness.meaning.unflagged":
    "That shows only that these tests saw nothing. Each says how large a bias could have hidden in this much data.",
  "fairness.meaning.blind":
    "That shows nothing either way, since a bias of any size could hide in so little data.",
  "fairness.meaning.leftOut": "Not all that was given reached the tests.",
  "fairness.level": "Chance alone gets a record flagged, by all the tests together, {often}.",
  "fairness.byChance": "Chance alone gives as much, somewhere in such a record, {often}.",
  "fairness.chance.tiny": "less than 1 time in a billion",
  "fairness.chance.rare": "{kind, select, atMost {at most} other {about}} 1 time in {times, number}",
  "fairness.chance.likely":
    "{times, plural, =100 {nearly every time} other {{kind, select, atMost {at most} other {about}} {times, number} times in 100}}",
  "fairness.nothingSeen": "Nothing flagged. A bias that could have hidden: {hidden}.",

  "fairness.test.card-order": "Order of cards",
  "fairness.test.repeated-cards": "Repeated cards",
  "fairness.test.repeated-results": "Repeated results",
  "fairness.test.card-counts": "Counts of cards",
  "fairness.test.outcomes": "Winners",
  "fairness.test.totals": "Totals",
  "fairness.test.streaks": "Streaks",
  "fairness.test.longest-streak": "Longest streak",
  "fairness.test.returns": "Return on bets",
  "fairness.test.large-stakes": "Large stakes",

  "fairness.seen.order": "{length, number} cards in a row came in the order of an unshuffled pack.",
  "fairness.seen.streak": "{side} won {length, number} coups in a row, ties aside.",
  "fairness.seen.within-shoe":
    "{length, number} {areResults, select, true {results} other {cards}} in a row came twice in one shoe, in the same order.",
  "fairness.seen.earlier-shoe":
    "{length, number} {areResults, select, true {results} other {cards}} in a row came in the same order as in an earlier shoe.",
  "fairness.seen.whole-shoe":
    "A whole shoe came again, with the same {length, number} {areResults, select, true {results} other {cards}} in the same order.",
  "fairness.seen.stretch":
    "{length, number} {areResults, select, true {results} other {cards}} in a row came twice, in the same order.",
  "fairness.seen.count":
    "{subject}: {observed, number} of {among, number} {of, select, rank {tens and court cards} winner {coups} total {coups} streak {such streaks} tieaftertie {coups after a tie} other {cards}}, where about {expected, number} were expected.",
  "fairness.seen.net":
    "{isLarge, select, true {The {coups, plural, one {# coup} other {# coups}} with {from} or more at stake} other {The bets on {coups, plural, one {# coup} other {# coups}}}} came to {observed}, on {staked} staked, where about {expected} was expected.",
  "fairness.twoFiles": "The two stretches are in different files, which may be two copies of one record.",
  "fairness.moreSightings": "{count, plural, one {# more like it is} other {# more like it are}} flagged.",

  "fairness.subject.value":
    "{value, plural, =0 {Tens and court cards} =1 {Aces} =2 {Twos} =3 {Threes} =4 {Fours} =5 {Fives} =6 {Sixes} =7 {Sevens} =8 {Eights} other {Nines}}",
  "fairness.subject.rank": "{rank, select, T {Tens} J {Jacks} Q {Queens} other {Kings}}",
  "fairness.subject.suit": "{suit, select, S {Spades} H {Hearts} D {Diamonds} other {Clubs}}",
  "fairness.subject.card": "The {card}",
  "fairness.subject.winner": "{winner, select, player {Player wins} banker {Banker wins} other {Ties}}",
  "fairness.subject.total": "{hand} ends on {total}",
  "fairness.subject.streak": "Streaks of {length}{orMore, select, true {+} other {}} that grew",
  "fairness.subject.tie-after-tie": "Ties after a tie",
  "fairness.letter": "{winner, select, player {P} banker {B} other {T}}",

  "fairness.scoped": "{scope}. {seen}",
  "fairness.scope.table": "At table {name}",
  "fairness.scope.dealer": "With dealer {name}",
  "fairness.scope.bettor": "For {name}",
  "fairness.seatAt": "Seat {seat} at table {table}",
  "fairness.bettorIn": "{name} in {file}",
  "fairness.where": "See {place}.",
  "fairness.place.shoe": "shoe {id}",
  "fairness.place.coups": "{isOne, select, true {coup {from}} other {coups {from} to {to}}}",
  "fairness.place.lines": "{isOne, select, true {line {from}} other {lines {from} to {to}}}",
  "fairness.place.span": "from {from} to {to}",

  "fairness.causes.card-order":
    "A pack that was not shuffled gives this. So do rows that were sorted by their cards, and cards set by hand for a test.",
  "fairness.causes.repeated-cards":
    "Cards that were not fully shuffled give this, and so does a seed used twice. So do rows that were exported or pasted twice.",
  "fairness.causes.repeated-results":
    "A shoe dealt again or a seed used twice gives this. So do rows that were exported or pasted twice.",
  "fairness.causes.card-counts":
    "Cards missing from the shoe or added to it give this. So do misread card codes, and a record of only some kinds of coup.",
  "fairness.causes.outcomes":
    "Steered results give this. So do a record that leaves out ties or keeps only wins, swapped columns, and other drawing rules.",
  "fairness.causes.totals":
    "Steered results or a changed shoe give this. So do totals taken before the third card, and other drawing rules.",
  "fairness.causes.streaks":
    "Streaks that are broken or stretched give this. So do a sorted or filtered record, and one coup written on several rows.",
  "fairness.causes.longest-streak":
    "Cards in a set order give this. So do a record sorted by winner, and one coup written on many rows.",
  "fairness.causes.returns":
    "Results that depend on the bets give this, or bets made with knowledge of the cards. So do a record of only wins or losses, and misread bets.",
  "fairness.causes.large-stakes":
    "Results that depend on the stakes give this, or stakes raised with knowledge of the cards. So does a record that keeps only large wins or losses.",

  "fairness.hidden.any": "a bias of any size, with so little data",
  "fairness.hidden.card-order": "{length, number} cards in a row left unshuffled",
  "fairness.hidden.repeated-cards": "{length, number} cards in a row dealt again",
  "fairness.hidden.repeated-results": "{length, number} results in a row coming again",
  "fairness.hidden.card-counts": "{percent, number}% of one rank missing or extra",
  "fairness.hidden.outcomes": "{percent, number} more or fewer Banker wins in 100 coups",
  "fairness.hidden.totals": "{percent, number} more or fewer totals of 9 in 100 hands",
  "fairness.hidden.streaks": "{percent, number} more or fewer in 100 streaks of four growing",
  "fairness.hidden.longest-streak": "a streak of {length, number} wins",
  "fairness.hidden.returns": "a gain or loss of {percent, number}% of all stakes",
  "fairness.hidden.large-stakes": "a gain or loss of {percent, number}% of the large stakes",

  "fairness.luck.net":
    "Staked {staked} on {coups, plural, one {# coup} other {# coups}} and, by the rules, {outcome, select, lost {lost {amount}} won {won {amount}} other {came out level}}. On average these bets {isEdgeAgainst, select, true {lose} other {win}} {average}.",
  "fairness.luck.chance":
    "Someone who makes the same bets does as {isWorse, select, true {badly or worse} other {well or better}} {often}.",
  "fairness.luck.chases":
    "The stakes rose after losses, which makes that look rarer than it is; the tests allow for it.",
  "fairness.luck.run":
    "The longest run of losses was {length, plural, one {# coup} other {# coups}}, and cost {lost} ({place}). A run as long comes somewhere in this many such bets {often}.",
  "fairness.luck.furthest":
    "Of {bettors, number} bettors, those furthest from the average come first. The more who bet, the likelier it is that one has a rare result.",
  "fairness.luck.nobody": "No bet that could be tested bears the id {id}.",

  "fairness.untested.no-cards": "The order and the counts of cards: the data has no cards.",
  "fairness.untested.no-suits": "Suits: the data does not give them.",
  "fairness.untested.no-court-ranks":
    "Tens, jacks, queens and kings apart: the data gives only point values.",
  "fairness.untested.no-bets": "Whether results depend on the bets: the data has no bets that can be tested.",
  "fairness.untested.even-stakes": "Large stakes against small: the stakes hardly differ.",
  "fairness.untested.no-tables": "Each table apart: the data names none.",
  "fairness.untested.no-dealers": "Each dealer apart: the data names none.",
  "fairness.untested.no-bettors":
    "Each bettor apart: the bets are all of one bettor, or do not say whose they are.",
  "fairness.untested.coups-without-cards":
    "The cards of {count, plural, one {# coup} other {# coups}}, which the data does not give.",
  "fairness.untested.coups-without-result":
    "The results and bets of {count, plural, one {# coup that was void or has} other {# coups that were void or have}} no result.",
  "fairness.untested.rows-not-coups":
    "{count, plural, one {# row of bets has} other {# rows of bets have}} no cards, and no round or time that tells their coups apart, so several may be one coup. Only each bettor''s return is tested on them.",
  "fairness.untested.rows-joined":
    "{count, plural, one {# row repeats} other {# rows repeat}} the hand of the row before, and {count, plural, one {was} other {were}} taken as more bets on that coup, not as a coup dealt twice.",
  "fairness.untested.coups-seen-before":
    "{count, plural, one {# entry repeats} other {# entries repeat}} a coup from an earlier file or another bettor''s rows, with the same time or round id. Such a coup counts once, and further bets on it count only for their own bettors.",
  "fairness.untested.bets-left-out":
    "{count, plural, one {# bet} other {# bets}} that the rules do not offer, that did not stand, or that such a record cannot always settle.",
  "fairness.untested.too-many-groups":
    "Past the first {most, number}, each {of, select, table {table} dealer {dealer} other {bettor}} counts only in the whole.",
} as const;
