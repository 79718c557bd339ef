// A small engine that shares no code with ours, for conform to test. As a program, its argument names a fault.
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

// A row for each Banker total: Player stood, then Player's third card counting 0 to 9.
const BANKER = [
  "DDDDDDDDDDD",
  "DDDDDDDDDDD",
  "DDDDDDDDDDD",
  "DDDDDDDDD-D",
  "D--DDDDDD--",
  "D----DDDD--",
  "-------DD--",
  "-----------",
];
const points = (card) => ("A23456789".indexOf(card[0]) + 1) % 10;
const total = (cards) => cards.reduce((sum, card) => sum + points(card), 0) % 10;

/** Punto banco and its three main bets. `planted` names a cell that it gets wrong. */
export function answer({ id, cards, bets }, planted) {
  const [player, banker, rest] = [[cards[0], cards[2]], [cards[1], cards[3]], cards.slice(4)];
  const decides = (cell, right) => right !== (cell === planted);
  const [p, b] = [total(player), total(banker)];
  if ((p < 8 && b < 8) || planted === "natural") {
    if (decides(`player:${p}`, p <= 5)) player.push(rest.shift());
    const third = player[2] && points(player[2]);
    if (decides(`banker:${b}:${third ?? "stood"}`, BANKER[b]?.[(third ?? -1) + 1] === "D"))
      banker.push(rest.shift());
  }
  const [playerTotal, bankerTotal] = [total(player), total(banker)];
  const winner = playerTotal === bankerTotal ? "tie" : playerTotal > bankerTotal ? "player" : "banker";
  const percent = { player: 100, banker: 95, tie: 800 };
  const round = planted === "rounding" ? Math.round : Math.floor;
  const won = (stake, share) =>
    round(planted === "float" && share < 100 ? (stake / 100) * 0.95 * 100 : (stake * share) / 100);
  const net = (on, stake) => (on === winner ? won(stake, percent[on]) : winner === "tie" ? 0 : -stake);
  const paid = bets.filter(({ on }) => on in percent).map(({ on, stake }) => ({ on, net: net(on, stake) }));
  return { id, player, banker, playerTotal, bankerTotal, winner, bets: paid };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  for await (const line of createInterface({ input: process.stdin }))
    console.log(JSON.stringify(answer(JSON.parse(line), process.argv[2])));
}
