// Bets as data, read a second time from their description, so that tests never take answers from the engine.
import { byTheSheet, points, total } from "./rules.js";

function factsOf(coup) {
  const facts = {
    winner: coup.winner,
    margin: Math.abs(coup.playerTotal - coup.bankerTotal),
    cards: coup.player.length + coup.banker.length,
    samePair: new Set([coup.player, coup.banker].flatMap(([one, two]) => [one[0], two[0]])).size === 1,
  };
  for (const hand of ["player", "banker"]) {
    const [one, two, third] = coup[hand];
    const isSuited = one[1] === two[1];
    const isOneColour = "HD".includes(one[1]) === "HD".includes(two[1]);
    Object.assign(facts, {
      [`${hand}Total`]: total(coup[hand]),
      [`${hand}Opening`]: total([one, two]),
      [`${hand}Cards`]: coup[hand].length,
      [`${hand}Third`]: third ? points(third) : null,
      [`${hand}Natural`]: total([one, two]) >= 8,
      [`${hand}Suited`]: isSuited,
      [`${hand}Pair`]: one[0] !== two[0] ? "none" : isSuited ? "perfect" : isOneColour ? "coloured" : "mixed",
    });
  }
  return facts;
}

/** The net of a stake on a bet with these lines, each with whole `pays`, when one coup is dealt from `cards`. */
export function netByLines(lines, stake, cards) {
  const facts = factsOf(byTheSheet(cards));
  const holds = (when) =>
    Object.entries(when).every(([fact, values]) => [values].flat().includes(facts[fact]));
  const pays = lines.find(({ when }) => [when].flat().some(holds))?.pays ?? -1;
  return pays === "push" ? 0 : stake * pays;
}
