/** Input past any of these is refused at once. Amounts are in minor units. */
export const LIMITS = Object.freeze({
  seats: 14,
  decks: 100,
  /** Characters in one line of a log. */
  lineLength: 4_194_304,
  /** Levels of objects and lists in one JSON value. */
  nesting: 32,
  /** Characters in a seed, a name, an id or a reason. */
  textLength: 1_000,
  stackedCards: 1_000_000,
  // A full stake won at the highest odds, on top of the highest balance, is still an exact double.
  /** One seat's stakes on one coup, together. */
  stake: 1_000_000_000_000,
  pays: 1_000,
  /** A seat that is further than this from zero cannot bet. */
  balance: 4_000_000_000_000_000,
  /** The bets that a ruleset offers, the lines and other names of one, and the conditions of all together. */
  bets: 64,
  lines: 32,
  aliases: 20,
  conditions: 500,
  /** Characters in any name of a bet or a line. */
  nameLength: 40,
  /** The highest nonce of an online round. */
  nonce: Number.MAX_SAFE_INTEGER,
  /** How many coups back a void or a correction can reach. */
  correctionCoups: 2_000,
});
