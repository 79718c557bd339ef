// The rule sheet, written out again on purpose, so that tests never take their answers from the engine.
export const points = (card) => ("A23456789".indexOf(card[0]) + 1) % 10;
export const total = (cards) => cards.reduce((sum, card) => sum + points(card), 0) % 10;

export function bankerDraws(banker, third) {
  if (third === undefined) return banker <= 5;
  if (banker <= 2) return true;
  if (banker === 3) return third !== 8;
  if (banker === 4) return third >= 2 && third <= 7;
  if (banker === 5) return third >= 4 && third <= 7;
  return banker === 6 && (third === 6 || third === 7);
}

export function byTheSheet(cards, earlyTie = false) {
  const player = [cards[0], cards[2]];
  const banker = [cards[1], cards[3]];
  const rest = cards.slice(4);
  const isOver = total(player) >= 8 || total(banker) >= 8 || (earlyTie && total(player) === total(banker));
  if (!isOver && total(player) <= 5) player.push(rest.shift());
  if (!isOver && bankerDraws(total(banker), player[2] && points(player[2]))) banker.push(rest.shift());
  const [playerTotal, bankerTotal] = [total(player), total(banker)];
  const winner = playerTotal === bankerTotal ? "tie" : playerTotal > bankerTotal ? "player" : "banker";
  return { player, banker, playerTotal, bankerTotal, winner };
}

/** A card that counts this much. */
export const worth = (value, suit = "S") => `${"KA23456789"[value]}${suit}`;
