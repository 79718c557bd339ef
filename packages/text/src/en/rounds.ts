/** Online rounds that are derived from seeds: what was checked, what that proves, and what it does not. */
export const ROUND_MESSAGES = {
  "round.follows":
    "{shown, select, cards {The cards follow} ranks {The ranks follow} other {The result follows}} from the seeds.",
  "round.derived": "The round is derived from the seeds. Nothing was given to compare it with.",
  "round.otherSeed": "The commitment is not that of this server seed.",
  "round.otherCards": "What was shown does not follow from the seeds.",
  "round.slipped": "The round does not check out as given, most likely through a slip in copying.",
  "round.underived": "The round cannot be derived without both seeds.",

  "round.point": "{label}: {text}",
  "point.seeds": "Seeds",
  "point.commitment": "Commitment",
  "point.shown": "Shown",
  "point.cause": "Likely cause",
  "point.proves": "This proves",
  "point.provesNot": "It does not prove",

  "round.seeds":
    'Server seed {hasServer, select, true {"{serverSeed}"} other {not revealed}}, client seed {hasClient, select, true {"{clientSeed}"} other {not given}}, nonce {nonce}, by the scheme {scheme}.',
  "round.gives": "They give Player {player} and Banker {banker}.",
  "round.derivedHere": "The record gives no cards, so these are derived from the seeds.",
  "round.commitmentHolds": "{commitment} is the hash of this server seed.",
  "round.commitmentDiffers": "The commitment {commitment} is not the hash of this server seed.",
  "round.matches":
    "{shown, select, cards {The cards that were shown are} ranks {The ranks that were shown are} other {The result that was shown is}} what the seeds give.",
  "round.differs.cards": "{side} was shown {shown}, but the seeds give {derived}.",
  "round.differs.total": "{side}'s total was shown as {shown}, but the seeds give {derived}.",
  "round.differs.winner": "It was shown as {shown}, but the seeds give {derived}.",

  "slip.spaces":
    "A seed begins or ends with a space, and it fits without that. The space was probably copied by mistake.",
  "slip.capitals": "A seed has capitals, and it fits in lower case. It was probably changed in copying.",
  "slip.seeds-swapped":
    "It fits with the server seed and the client seed exchanged, so they are probably in each other's place.",
  "slip.hash-swapped": "The server seed and its hash are in each other's place. Exchange them.",
  "slip.hash-as-seed":
    "The hash was given as the server seed too. A site reveals the seed itself only once you change to a new one.",
  "slip.nonce":
    "These are the cards of nonce {nonce}, so the nonce is probably out by one. If it is right, the house dealt another round's cards.",

  "round.provesCards": "The cards that are derived here follow from these seeds and this nonce.",
  "round.provesBound":
    "If the commitment was seen before the bet, the house was bound to this seed, and could not change the round once it saw the bet.",
  "round.provesNot":
    "When the commitment was shown, or who chose the client seed: a house that knew it before committing could pick a server seed to suit. Nor does it prove anything of other rounds.",
  "round.provesNotBound":
    "That the house was bound to this seed: without a commitment seen before the bet, it could have picked a seed to fit afterwards. Nor does it prove anything of other rounds.",

  "finding.repeated-nonce":
    "Nonce {nonce} was used before with the same seeds{line, plural, =0 {} other {, on line {line}}}, and this does not look like another bet on that round.",
  "rule.wrong-commitment":
    "The server seed that is revealed must be the one whose hash was shown before play.",
  "rule.wrong-cards": "An online round's cards are those that its seeds and nonce give.",
  "rule.repeated-nonce": "Each round on a pair of seeds has a nonce of its own.",
  "remedy.settleOnSeeds":
    "Each bet is settled on the round that the seeds give, provided that they and the nonce are this bet's, and that the site uses this scheme.",
  "remedy.mendSeeds": "Check again with that put right. Until then, bets are judged only on what was shown.",
  "remedy.otherSeed":
    "Make sure that both belong to this bet. If they do, the house has not revealed the seed that it was bound to, and must. Until then, bets are judged only on what was shown.",
  "remedy.repeatedNonce":
    "Unless the record only lists one round twice, the house must account for the second.",

  "gap.seed": "Whether the cards follow from the seeds: one of the seeds is not known.",
  "gap.commitment":
    "The commitment: it was not given, so nothing shows that the house was bound to this seed.",
  "gap.shown": "What the player was shown: no cards or result were given.",
  "gap.shown-cards": "The cards that were shown: only the result was given, and other cards can give it too.",
  "gap.suits": "The suits that were shown: they were not all given.",
  "gap.spaces":
    "Whether the space at the start or end of a seed is meant: it counts, and changes every card.",

  "ground.online":
    "Rounds were derived from their seeds, but a log cannot show that a commitment was seen before the bet.",
  "aspect.rounds": "online rounds",
  "rounds.derived":
    "{count, plural, one {# round was} other {# rounds were}} derived from the seeds. {matched, plural, =0 {} other {The cards on record match in #. }}{committed, plural, =0 {Nothing shows that the house was bound to those seeds.} other {The commitment holds for #, which binds the house only if it was seen before the bet, and before the client seed was chosen.}}",
  "rounds.seed":
    "{count, plural, one {# round is} other {# rounds are}} not checked against the seeds: the server seed is not yet revealed, or a seed is not given.",
  "rounds.commitment":
    "{count, plural, one {# round has} other {# rounds have}} no commitment, so nothing shows that the house was bound to the seed.",
  "rounds.shown":
    "{count, plural, one {# round has} other {# rounds have}} neither cards nor a result on record, so at most the payouts are held to the seeds.",
  "rounds.shown-cards":
    "{count, plural, one {# round has} other {# rounds have}} a result but no cards on record, so the cards that were shown are unchecked.",
  "rounds.suits":
    "{count, plural, one {# round lacks} other {# rounds lack}} suits on record, so those are unchecked.",
  "rounds.spaces":
    "In {count, plural, one {# round} other {# rounds}} a seed begins or ends with a space, which counts. If it is not meant, the wrong cards were derived.",
  "rounds.unpaired":
    "{count, plural, one {# round does} other {# rounds do}} not name a pair of seeds, so missing and repeated nonces are not looked for there.",
  "rounds.inDoubt":
    "Whether these are the right seeds: {count, number} of the derived rounds do not fit them, as a wrong seed, nonces out of step or another scheme would cause. Rule those out before relying on the findings.",
  "rounds.unseeded":
    "{count, plural, one {# round has} other {# rounds have}} no nonce, and so {count, plural, one {is} other {are}} not checked against the seeds ({lines}).",
  "rounds.unused":
    "The {field, select, serverSeed {server seed} clientSeed {client seed} other {commitment}} that was given is used for no round: the rows have their own, or it fits none of them.",
  "rounds.noSeeds":
    "Whether the rounds follow from seeds: the file has nonces, but no seeds. Give the seeds, or name their columns, as in {answer}.",
  "rounds.noNonces":
    "Whether the rounds follow from their seeds: no column of nonces was found. Name it with {answer}.",
  "rounds.ask.nonce":
    "Seeds were given, but no column of nonces was found. Name it with {answer}. The columns are: {columns}.",
  "rounds.spaced": "The file has a space after each separator, so that space is taken as no part of a seed.",
  "rounds.otherGame": "a bet on another game",
  "rounds.badCell":
    "its {field, select, serverSeed {server seed} clientSeed {client seed} nonce {nonce} other {commitment}} is {value}. {why}",
  "rounds.range": "{first} to {last}",
  "rounds.missing":
    "{count, plural, one {Nonce {ranges} is} other {# nonces are}} missing for the client seed {clientSeed}{line, plural, =0 {} other { (first on line {line})}}{count, plural, one {} other {: {ranges}}}{more, plural, =0 {} other {, and # more gaps}}. Another game played on the same seeds leaves such gaps; if none was, rounds are left out.",
  "rounds.moreMissing":
    "{count, plural, one {# more nonce is} other {# more nonces are}} missing, over {pairs, plural, one {# further pair} other {# further pairs}} of seeds.",
  "rounds.forgotten":
    "The record has more than {nonces, number} nonces or {pairs, number} pairs of seeds, so missing nonces were not looked for, nor repeats among the later ones. Audit it in parts.",

  "error.unknown-scheme": "There is no such scheme. The schemes are: {schemes}.",
  "error.bad-round-seed": "A seed is text of 1 to {most, number} whole characters.",
  "error.bad-nonce": "A nonce is a whole number from 0 to {most, number}.",
  "error.bad-commitment":
    "{isSeed, select, true {The server seed and its hash are in each other''s place. Exchange them.} other {A commitment is the hashed server seed: 64 digits of 0 to 9 and a to f. This has {length, plural, =64 {some other character} one {# character} other {# characters}}.}}",
  "typed.needs.serverSeed":
    "The server seed is needed too. A site reveals it once you change to a new one; until then it shows only the hash.",
  "typed.needs.clientSeed": "The client seed is needed too.",
  "typed.needs.nonce": "The nonce is needed too: the number of the bet on these seeds.",
  "typed.bothHands": "Give the cards of both hands, or of neither.",
  "typed.noShoeOnline": "An online round has no shoe, so leave this out.",

  "disputeField.serverSeed": "Server seed (revealed)",
  "disputeField.clientSeed": "Client seed",
  "disputeField.nonce": "Nonce",
  "disputeField.commitment": "Commitment (hashed server seed)",
  "disputeField.scheme": "Scheme",
  "round.title": "An online round, from its seeds",
  "round.hint":
    'For a "provably fair" round. Copy each seed exactly: spaces and capitals count. The cards that were shown may be left out.',
  "scheme.stake": "Stake, and sites that follow it",
  "round.shown.player": "Shown to you: Player's cards",
  "round.shown.banker": "Shown to you: Banker's cards",
  "round.shown.winner": "Shown to you: the result",
  "round.linkSeed":
    "Put the server seed in this page's link. Whoever has the link can then derive every round on it.",
  "round.clear": "Clear the seeds",
  "round.asDerivedUnder": "As the seeds give it, under the rules {rules}:",
  "round.asShown": "As it was shown",
  "round.asDerived": "As the seeds give it",
} as const;
