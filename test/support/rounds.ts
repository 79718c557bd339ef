// Online rounds from a second statement of the scheme and the rules, for bet histories longer than the reference.
import { createHmac, hash } from "node:crypto";

const pointsOf = ([rank]) => Math.max(0, "A23456789".indexOf(rank) + 1);
const totalOf = (cards) => cards.reduce((sum, card) => sum + pointsOf(card), 0) % 10;
/** The third cards of Player's against which Banker draws, by Banker's total from 3. */
const DRAWS_AGAINST = ["012345679", "234567", "4567", "67", ""];

export function onlineRound(serverSeed, clientSeed, nonce) {
  const bytes = createHmac("sha256", serverSeed).update(`${clientSeed}:${nonce}:0`).digest();
  const cards = [0, 4, 8, 12, 16, 20].map((at) => {
    const place = Number((BigInt(bytes.readUInt32BE(at)) * 52n) >> 32n);
    return "23456789TJQKA"[place >> 2] + "DHSC"[place % 4];
  });
  const [player, banker] = [cards.splice(0, 2), cards.splice(0, 2)];
  const two = totalOf(banker);
  if (totalOf(player) < 8 && two < 8) {
    if (totalOf(player) < 6) player.push(cards.shift());
    if (player[2] ? two < 3 || DRAWS_AGAINST[two - 3].includes(pointsOf(player[2])) : two < 6)
      banker.push(cards.shift());
  }
  const winner = ["banker", "tie", "player"][Math.sign(totalOf(player) - totalOf(banker)) + 1];
  return { serverSeed, commitment: hash("sha256", serverSeed), clientSeed, nonce, player, banker, winner };
}

/** The gain or loss of a stake of 20. */
export function netOf(on, { winner }) {
  if (on === winner) return { player: 20, banker: 19, tie: 160 }[on];
  return winner === "tie" ? 0 : -20;
}
