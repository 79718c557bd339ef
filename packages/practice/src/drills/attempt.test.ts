import { expect, it } from "vitest";
import { PRESETS } from "../../../engine/src/rules/presets.js";
import { english } from "../../../text/src/english.js";
import { TOPICS } from "../questions/topics.js";
import { parseAttempts, withAnswer, writeAttempts } from "./attempt.js";
import { examPaper } from "./exam.js";
import { drillSessionSchema } from "./session.js";

const DRAW = { given: "draw", milliseconds: 900 };
const ANN = { name: "Ann", at: "2026-03-01T10:00:00.000Z", answers: [DRAW] };

it("keeps every kind of question whole", () => {
  const { questions } = examPaper("kept", { ruleset: PRESETS["punto-banco"], topics: TOPICS, count: 200 });
  const session = { ...ANN, kind: "quiz", rules: "punto-banco", count: 200, questions };
  expect(drillSessionSchema.parse(JSON.parse(JSON.stringify(session)))).toEqual(session);
});

it("lets the first answer to a question stand", () => {
  const stand = { given: "stand", milliseconds: 5 };
  expect([0, 1, 2].map((index) => withAnswer(ANN, index, stand).answers)).toEqual([
    [DRAW],
    [DRAW, stand],
    [DRAW],
  ]);
});

it("reads back a class's attempts, and refuses what cannot be this paper's", () => {
  const attempts = [ANN, { ...ANN, name: "Ben", answers: [DRAW, DRAW] }];
  expect(parseAttempts(english, writeAttempts(attempts), 2)).toEqual(attempts);
  expect(() => parseAttempts(english, writeAttempts(attempts), 1)).toThrow(/more answers than the paper/);
  expect(() => parseAttempts(english, "{torn", 2)).toThrow(/cannot be read/);
});

it("keeps no sentence in a question", () => {
  const { questions } = examPaper("words", { ruleset: PRESETS.ez, topics: TOPICS, count: 22 });
  expect(JSON.stringify(questions)).not.toContain(" ");
});
