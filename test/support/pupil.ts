import { bankerDraws, points, total } from "./rules.js";

const SUITS = { "♠": "S", "♥": "H", "♦": "D", "♣": "C" };

/** The cards in a line of the terminal. */
export const cardsIn = (line) =>
  [...line.matchAll(/\[(10|\w)([♠♥♦♣])?\]/g)].map(
    ([, rank, suit]) => rank.replace("10", "T") + (SUITS[suit] ?? "?"),
  );

function firstMistake(player, banker, earlyTie) {
  const [playerHas, bankerHas] = [total(player.slice(0, 2)), total(banker.slice(0, 2))];
  const isOver = playerHas >= 8 || bankerHas >= 8 || (earlyTie && playerHas === bankerHas);
  const fault = (name, hand, draws) =>
    draws !== hand.length > 2 && `${name}-should-${draws ? "draw" : "stand"}`;
  return (
    fault("player", player, !isOver && playerHas <= 5) ||
    fault("banker", banker, !isOver && bankerDraws(bankerHas, player[2] && points(player[2]))) ||
    "none"
  );
}

function payout(prompt, winner, banker, rules) {
  const [, major, minor, bet] = /What does (\d+)\.(\d\d) on (Player|Banker|Tie) win/.exec(prompt);
  const on = bet.toLowerCase();
  if (winner === "tie" && on !== "tie") return "push";
  if (winner !== on) return "lose";
  if (rules === "ez" && on === "banker" && banker.length === 3 && total(banker) === 7) return "push";
  const halfOnSix = total(banker) === 6 ? 50 : 100;
  const bankerPays = { ez: 100, "no-commission": halfOnSix, macau: halfOnSix }[rules] ?? 95;
  const hundredths = { player: 100, banker: bankerPays, tie: rules === "early-tie" ? 500 : 800 }[on];
  return (Math.floor((Number(major + minor) * hundredths) / 100) / 100).toFixed(2);
}

/** What someone who knows the rule sheet answers, from only the prompt and the cards that are shown. */
export function pupilSays(prompt, { player, banker }, rules = "punto-banco") {
  const [playerHas, bankerHas] = [total(player), total(banker)];
  const winner = playerHas === bankerHas ? "tie" : playerHas > bankerHas ? "player" : "banker";
  const isNatural = playerHas >= 8 || bankerHas >= 8;
  if (/count\?|total\?/.test(prompt)) return `${total([...player, ...banker])}`;
  if (prompt.includes("natural?")) return isNatural ? "yes" : "no";
  if (prompt.includes("coup end")) return isNatural || winner === "tie" ? "yes" : "no";
  if (prompt.includes("Player draw or stand")) return playerHas <= 5 ? "draw" : "stand";
  if (prompt.includes("Banker draw or stand"))
    return bankerDraws(bankerHas, player[2] && points(player[2])) ? "draw" : "stand";
  if (prompt.includes("Who wins")) return winner;
  if (prompt.includes("mistake")) return firstMistake(player, banker, rules === "early-tie");
  return payout(prompt, winner, banker, rules);
}
