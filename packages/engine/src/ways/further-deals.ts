import type { Card } from "../cards/card.js";
import { courseOfHands, LOOKS, type Look, possibleLooks } from "../rules/facts.js";
import type { Hands } from "../rules/hand.js";
import { offeredBets, type Ruleset } from "../rules/ruleset.js";
import { factsRead } from "../rules/settle.js";
import { courseIndex, coursesOf, NO_THIRD } from "./courses.js";
import { type Grid, gridBy } from "./grid.js";
import { cardsFor } from "./reaching.js";

/**
 * The deals that it takes, beyond the `known` coups, to show each bet every possible combination of the facts
 * that it reads. Each is shown on four, five and six cards, since programs lose a pair when its hand draws.
 */
export function furtherDeals(ruleset: Ruleset, known: readonly Hands[]): Card[][] {
  const grids = offeredBets(ruleset).map((bet) => gridBy(ruleset, ["cards", ...factsRead(ruleset, bet)]));
  const shown = [...new Set(grids)].map((grid) => ({ grid, cells: new Set<number>() }));
  const cellOf = (grid: Grid, course: number, look: number) =>
    (grid.rowOf[course] as number) * grid.columns.length + (grid.columnOf[look] as number);
  const show = (course: number, look: number) => {
    for (const { grid, cells } of shown) cells.add(cellOf(grid, course, look));
  };
  for (const hands of known) {
    const { playerOpening, bankerOpening, playerThird, bankerThird } = courseOfHands(hands);
    show(
      courseIndex(playerOpening, bankerOpening, playerThird ?? NO_THIRD, bankerThird ?? NO_THIRD),
      LOOKS.indexOf(possibleLooks(hands)[0] as Look),
    );
  }

  const deals: Card[][] = [];
  // Each search starts somewhere else, so that ranks and suits vary.
  const turned = <Item>(items: readonly Item[]) => {
    const start = (deals.length * 7) % items.length;
    return [...items.slice(start), ...items.slice(0, start)];
  };
  for (const [index, course] of coursesOf(ruleset))
    for (const [place, look] of LOOKS.entries()) {
      if (shown.every(({ grid, cells }) => cells.has(cellOf(grid, index, place)))) continue;
      const cards = cardsFor(course, look, ruleset.decks, turned);
      if (!cards) continue;
      deals.push(cards);
      show(index, place);
    }
  return deals;
}
