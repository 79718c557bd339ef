import { checkSeed } from "@baccarat/engine";
import { askableTopics, shareOf, type Topic } from "../questions/topics.js";
import { drillCells } from "./cells.js";
import { type Chance, chanceFrom, pickWeighted } from "./chance.js";
import type { Paper, Setting } from "./paper.js";
import { stageQuestion } from "./stage.js";

/** Hands out every item once, the heavier ones sooner, before it repeats any. */
function bagOf<Item>(chance: Chance, items: readonly Item[], weightOf: (item: Item) => number): () => Item {
  let left: Item[] = [];
  return () => {
    if (left.length === 0) left = [...items];
    const item = pickWeighted(chance, left, weightOf);
    left.splice(left.indexOf(item), 1);
    return item;
  };
}

/** The paper that a seed sets. Nobody's progress or answers come into it, so a whole class gets the same one. */
export function examPaper(seed: string, { ruleset, topics, count }: Setting): Paper {
  const chance = chanceFrom(checkSeed(seed));
  const shares = askableTopics(topics, ruleset).flatMap((topic) => Array<Topic>(shareOf(topic)).fill(topic));
  const nextTopic = bagOf(chance, shares, () => 1);
  const nextCell = bagOf(chance, drillCells(), ({ weight }) => weight);
  const questions = Array.from({ length: count }, () =>
    stageQuestion(nextTopic(), nextCell(), chance, ruleset),
  );
  return { kind: "exam", seed, rules: ruleset.name, count, questions };
}
