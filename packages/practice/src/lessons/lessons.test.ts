import { describe, expect, it } from "vitest";
import { pupilSays } from "../../../../test/support/pupil.js";
import { PRESET_NAMES, PRESETS } from "../../../engine/src/rules/presets.js";
import { resolveRules } from "../../../library/src/index.js";
import { english } from "../../../text/src/english.js";
import { NO_PROGRESS } from "../progress.js";
import { describeQuestion } from "../questions/describe.js";
import { findLesson, nextLesson, recordStep, resumeStep } from "./course.js";
import { describeLessonPlace } from "./describe.js";
import { lessonsFor } from "./lessons.js";

const usual = lessonsFor(PRESETS["punto-banco"]);
const answersOf = (id, rules) =>
  findLesson(english, lessonsFor(resolveRules(rules)), id).steps.map(({ answer }) => answer);

describe.each(PRESET_NAMES)("lessons under %s", (name) => {
  const lessons = lessonsFor(PRESETS[name]);

  it("agree with the rule sheet at every step", () => {
    expect(lessons).toHaveLength(14);
    for (const step of lessons.flatMap(({ id, steps }) => (id === "shoe" ? [] : steps))) {
      const prompt = describeQuestion(english, step);
      expect(step.answer, prompt).toBe(pupilSays(prompt, step.hands, name));
    }
  });

  it("show both sides of each turning point in Banker's rows", () => {
    for (const [total, thirds] of Object.entries({
      3: [8, 9],
      4: [1, 2, 7, 8],
      5: [3, 4, 7, 8],
      6: [5, 6, 7, 8],
    })) {
      const cells = findLesson(english, lessons, `banker-${total}`).steps.map(({ cell }) => cell);
      expect(cells).toEqual(expect.arrayContaining(thirds.map((third) => `banker:${total}:${third}`)));
    }
  });

  it("pass the shoe on a Banker loss or a refusal, round to the lowest seat, and at last to the house", () => {
    expect(answersOf("shoe", name)).toEqual(["seat-1", "seat-1", "seat-2", "seat-5", "seat-1", "house"]);
  });
});

it("teaches each ruleset's own Banker pay", () => {
  expect(answersOf("commission", "punto-banco")).toEqual(["50.00", "95.00", "38.00", "23.75", "lose"]);
  expect(answersOf("commission", "ez")).toEqual(["50.00", "100.00", "40.00", "push", "lose"]);
  expect(answersOf("commission", "no-commission")).toEqual(["50.00", "100.00", "20.00", "25.00", "lose"]);
  const rounding = { of: "commission", step: 100, direction: "up" };
  expect(answersOf("commission", { rounding })[3]).toBe("23.00");
});

it("leaves out payouts where no main bet is offered", () => {
  const lessons = lessonsFor(resolveRules({ bets: { player: null, banker: null, tie: null } }));
  expect(lessons.map(({ id }) => id)).toEqual(usual.map(({ id }) => id).filter((id) => id !== "commission"));
});

it("goes on from the lesson that was left part-way, and keeps a retaken one done", () => {
  const lesson = findLesson(english, usual, "Banker on 4");
  expect(nextLesson(NO_PROGRESS, usual).id).toBe("values");
  const begun = recordStep(NO_PROGRESS, lesson, 1);
  expect([nextLesson(begun, usual).id, resumeStep(begun, lesson)]).toEqual(["banker-4", 2]);
  const done = recordStep(begun, lesson, lesson.steps.length - 1);
  expect([nextLesson(done, usual).id, resumeStep(done, lesson)]).toEqual(["values", 0]);
  expect(describeLessonPlace(english, recordStep(done, lesson, 0), lesson)).toBe("done");
});
