import { addPoints, CARD_KINDS, type Card, POINT_VALUES } from "@baccarat/engine";
import { ALL, type Candidate, type PendingTest } from "../family.js";
import { copiesOfValue, VALUES } from "../kinds.js";
import type { Stretch } from "../report.js";
import { chanceAmong, lengthNeeded, surpriseOf } from "./surprise.js";
import type { Segment, Sequence } from "./trail.js";

/** One value up, and one down. Packs differ in their order of suits and are cut, so only the values' steps are read. */
const STEPS = [1, 9];

/** The cards in a deck that carry on from this value: of the same value, or a step on. */
const copiesAfter = (value: number, step: number) =>
  copiesOfValue(value) + copiesOfValue(addPoints(value, step));

function bestRun({ symbols }: Sequence, { start, end }: Segment, decks: number) {
  let best = { start, length: 1, surprise: 0 };
  for (const step of STEPS) {
    let [length, surprise] = [1, 0];
    for (let place = start + 1; place < end; place++) {
      const before = VALUES[symbols[place - 1] as number] as number;
      const value = VALUES[symbols[place] as number];
      const goesOn = value === before || value === addPoints(before, step);
      surprise = goesOn ? surprise + surpriseOf(copiesAfter(before, step), decks, length) : 0;
      length = goesOn ? length + 1 : 1;
      if (goesOn && surprise >= best.surprise) best = { start: place - length + 1, length, surprise };
    }
  }
  return best;
}

/** Looks in each shoe for cards that rise or fall as those of a new pack do. */
export function packOrderTest(cards: Sequence, decks: number): PendingTest {
  const searches = STEPS.length * cards.size;
  const candidates = cards.segments.map((segment): Candidate<Stretch<Card>> => {
    const { start, length, surprise } = bestRun(cards, segment, decks);
    return {
      scope: ALL,
      p: chanceAmong(searches, surprise),
      figure: () => cards.stretch(start, length, CARD_KINDS),
    };
  });
  const inOneSuit = POINT_VALUES.reduce(
    (sum, value) => sum + (copiesOfValue(value) / 4) * surpriseOf(copiesAfter(value, 1), decks, 10),
    0,
  );
  const hidden = (level: number) => {
    const steps = lengthNeeded(searches, level, inOneSuit / 13, cards.size - 1);
    return steps && steps + 1;
  };
  return { name: "card-order", candidates, hidden };
}
