import { expect, it } from "vitest";
import { PRESETS } from "../../../engine/src/rules/presets.js";
import { english } from "../../../text/src/english.js";
import { masteryOf, NO_PROGRESS, parseProgress, recordAnswer } from "../progress.js";
import { USUAL_TOPICS } from "../questions/topics.js";
import { chanceFrom } from "./chance.js";
import { nextQuestion } from "./schedule.js";

function practise(
  seed,
  count,
  { from = NO_PROGRESS, topics = ["draws"], rules = "punto-banco", misses } = {},
) {
  const chance = chanceFrom(seed);
  const asked = [];
  let progress = from;
  for (let index = 0; index < count; index++) {
    const question = nextQuestion(progress, topics, PRESETS[rules], chance);
    const given = misses?.(index) ? "wrong" : question.answer;
    progress = recordAnswer(progress, question, { given, milliseconds: 1_000 });
    asked.push(question);
  }
  return { asked, progress, cells: asked.map(({ cell }) => cell) };
}

it.each(["punto-banco", "early-tie"])("asks every one of the 96 cells under %s", (rules) => {
  const totals = [0, 1, 2, 3, 4, 5, 6, 7];
  const every = totals.flatMap((total) => [
    `player:${total}`,
    ...["stood", ...totals, 8, 9].map((third) => `banker:${total}:${third}`),
  ]);
  expect(every).toHaveLength(96);
  expect(new Set(practise("all", 700, { rules }).cells)).toEqual(new Set(every));
});

it("asks Banker on 3 to 6 far more often than a shoe would", () => {
  // In a shoe they are about a quarter of all drawing decisions.
  const cells = ["a", "b", "c", "d", "e"].flatMap((seed) => practise(seed, 40).cells);
  expect(cells.filter((cell) => /^banker:[3-6]/.test(cell)).length / cells.length).toBeGreaterThan(0.6);
});

it("brings a missed cell back sooner than a known one", { tags: "sweep" }, () => {
  const waits = (isMissed) =>
    Array.from({ length: 20 }, (_, seed) => {
      const { cells } = practise(`${seed}`, 40, { misses: (index) => isMissed && index === 0 });
      const wait = cells.indexOf(cells[0], 1);
      return wait < 0 ? 40 : wait;
    });
  const known = waits(false);
  expect(Math.max(...waits(true))).toBeLessThanOrEqual(4);
  expect(Math.min(...waits(true))).toBeGreaterThan(1);
  expect(known.reduce((sum, wait) => sum + wait) / known.length).toBeGreaterThan(20);
});

it("still asks every topic of someone who misses everything", () => {
  const { asked } = practise("lost", 150, { topics: USUAL_TOPICS, misses: () => true });
  expect(new Set(asked.map(({ topic }) => topic))).toEqual(new Set(USUAL_TOPICS));
});

it("times right answers only, caps a long absence, and knows a cell after two in a row", () => {
  const [question] = practise("one", 1).asked;
  const after = (...answers) =>
    answers.reduce(
      (progress, [isRight, milliseconds]) =>
        recordAnswer(progress, question, { given: isRight ? question.answer : "wrong", milliseconds }),
      NO_PROGRESS,
    ).cells[question.cell];
  expect(after([true, 2_000], [false, 9], [true, 1_000])).toMatchObject({
    asked: 3,
    right: 2,
    milliseconds: 1_500,
  });
  expect(after([true, 3_600_000], [true, null]).milliseconds).toBe(30_000);
  const masteries = [after(), after([false, 1]), after([true, 1]), after([true, 1], [true, 1])].map(
    masteryOf,
  );
  expect(masteries).toEqual(["new", "missed", "learning", "known"]);
});

it("reads back what it stores, and refuses progress that is damaged or newer", () => {
  const { progress } = practise("kept", 30, { topics: USUAL_TOPICS });
  const text = JSON.stringify(progress);
  expect(parseProgress(english, text)).toEqual(progress);
  expect(parseProgress(english, "\n")).toEqual(NO_PROGRESS);
  for (const damaged of [text.slice(0, -9), "null", "[]", "{}", text.replace(/"right":\d+/, '"right":999')])
    expect(() => parseProgress(english, damaged)).toThrow(/cannot be read/);
  expect(() => parseProgress(english, '{"format":2}')).toThrow(/newer version/);
});
