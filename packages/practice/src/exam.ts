import { checkSeed, type Ruleset } from "@baccarat/engine";
import { InputError } from "@baccarat/text";
import { drillCells } from "./cells.js";
import { type Chance, chanceFrom, pickWeighted } from "./chance.js";
import type { Question } from "./question.js";
import { stageQuestion } from "./stage.js";
import { askableTopics, shareOf, type Topic } from "./topics.js";

export const USUAL_COUNT = 20;
export const MOST_QUESTIONS = 1_000;

export interface Setting {
  readonly ruleset: Ruleset;
  readonly topics: readonly Topic[];
  readonly count: number;
}

/** How many questions, as typed. */
export function parseCount(text: string): number {
  const count = /^\s*\d+\s*$/.test(text) ? Number(text) : 0;
  if (count >= 1 && count <= MOST_QUESTIONS) return count;
  throw new InputError("bad-count", `The number of questions is a whole number from 1 to ${MOST_QUESTIONS}.`);
}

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
export function examQuestions(seed: string, { ruleset, topics, count }: Setting): Question[] {
  const chance = chanceFrom(checkSeed(seed));
  const shares = askableTopics(topics, ruleset).flatMap((topic) => Array<Topic>(shareOf(topic)).fill(topic));
  const nextTopic = bagOf(chance, shares, () => 1);
  const nextCell = bagOf(chance, drillCells(), ({ weight }) => weight);
  return Array.from({ length: count }, () => stageQuestion(nextTopic(), nextCell(), chance, ruleset));
}
