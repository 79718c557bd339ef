import Papa from "papaparse";
import { describe, expect, it } from "vitest";
import { pupilSays } from "../../../../test/support/pupil.js";
import { PRESET_NAMES } from "../../../engine/src/rules/presets.js";
import { resolveRules } from "../../../library/src/index.js";
import { english } from "../../../text/src/english.js";
import { readAnswer } from "../questions/answer.js";
import { describeQuestion } from "../questions/describe.js";
import { parseTopics, TOPICS, USUAL_TOPICS } from "../questions/topics.js";
import { describeScore } from "./describe.js";
import { examPaper } from "./exam.js";
import { paperCode } from "./paper.js";
import { resultCsv, resultOf } from "./result.js";

const exam = (seed, count, rules = "punto-banco", topics = USUAL_TOPICS) =>
  examPaper(seed, { ruleset: resolveRules(rules), topics, count }).questions;
const rowsOf = (result) => Papa.parse(resultCsv(result), { header: true, skipEmptyLines: true }).data;

it.each(PRESET_NAMES)("agrees with the rule sheet, and takes its own answers, under %s", (name) => {
  for (const question of exam("sheet", 600, name)) {
    const { hands, answer } = question;
    const prompt = describeQuestion(english, question);
    expect(answer, `${prompt} ${JSON.stringify(hands)}`).toBe(pupilSays(prompt, hands, name));
    expect(readAnswer(english, question, answer)).toBe(answer);
  }
});

it("asks all six kinds in any ten questions, and no cell twice until all were asked", () => {
  expect(new Set(exam("kinds", 10).map(({ topic }) => topic))).toEqual(new Set(USUAL_TOPICS));
  expect(new Set(exam("cells", 96, "punto-banco", ["draws"]).map(({ cell }) => cell)).size).toBe(96);
});

it("sets every kind of misdeal, and sound hands too", () => {
  expect(new Set(exam("faults", 200, "punto-banco", ["misdeals"]).map(({ answer }) => answer)).size).toBe(5);
});

it("gives a seed the same paper in every release, and another seed another", () => {
  expect(paperCode(exam("week-3", 20))).toBe("7ffeedba");
  expect(paperCode(exam("1", 20))).not.toBe(paperCode(exam("11", 20)));
  expect(paperCode(exam("1", 20, "ez", parseTopics("Winner, DRAW")))).toBe(
    paperCode(exam("1", 20, "ez", parseTopics("draws winner draws"))),
  );
});

it("keeps to a house's decks and limits", () => {
  for (const question of exam("house", 70, { decks: 1, limits: { min: 10_000, max: 20_000 } }, TOPICS)) {
    const cards = [...question.hands.player, ...question.hands.banker];
    expect(new Set(cards).size).toBe(cards.length);
    if (question.code === "payout")
      expect(describeQuestion(english, question)).toMatch(/does (1\d\d|200)\.00 on/);
  }
  expect(() => exam("none", 1, "early-tie", ["side-bets"])).toThrow(/offers no such bets/);
});

describe("a result", () => {
  const questions = exam("result", 3);
  const answers = [questions[0].answer, "wrong"].map((given) => ({ given, milliseconds: 900 }));
  const sat = (name) =>
    resultOf({ kind: "exam", name, seed: "result", rules: "ez", at: "", count: 3, questions, answers });

  it("says that it is unfinished, and gives away no answer that was not reached", () => {
    expect(describeScore(english, sat("A"))).toBe("Unfinished: 2 of 3 questions answered, 1 right.");
    const rows = rowsOf(sat("A"));
    expect(rows.map(({ finished, correct }) => `${finished} ${correct}`)).toEqual([
      "false true",
      "false false",
      "false ",
    ]);
    expect(rows[2].expected).toBe("");
  });

  it.each([
    ["=1+1", "'=1+1"],
    ["\t@SUM(A1)", "' @SUM(A1)"],
    ["a;-2", "a;'-2"],
    ['Zoë "Z", jr', 'Zoë "Z", jr'],
  ])("keeps the name %j as text in a spreadsheet", (name, cell) => {
    expect(rowsOf(sat(name))[0].name).toBe(cell);
  });
});
