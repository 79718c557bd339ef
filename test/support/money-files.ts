// Small files of bets, for tests of money. Each coup is its cards and its winner.
export const PLAYER = "9H KD,2C 3S,Player";
export const BANKER = "2C 3S,9H KD,Banker";
export const TIE = "7H KD,7C QS,Tie";
/** Banker wins with a two-card 6. */
export const SIX = "2D 3H KS,4C 2S,Banker";
/** Player wins with a two-card 7 against 6. */
export const SEVEN = "7C JD,6S QD,Player";

export const file = (header, ...rows) => `Player,Banker,Winner,${header}\n${rows.join("\n")}\n`;
export const betsOf = ({ records }) => records.flatMap(({ bets }) => bets.map(({ on }) => on));
export const NOTHING_LEFT = { rows: 0, amounts: 0 };
