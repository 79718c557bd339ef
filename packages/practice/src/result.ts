import { type Card, portableHashing } from "@baccarat/engine";
import { counted } from "@baccarat/text";
import { csvFormatRows } from "d3-dsv";
import type { Answer } from "./progress.js";
import type { Question } from "./question.js";
import { TOPIC_NAMES, TOPICS, type Topic } from "./topics.js";

export interface Sitting {
  readonly kind: "practice" | "exam" | "quiz";
  readonly name?: string;
  readonly seed?: string;
  /** The ruleset's name. */
  readonly rules: string;
  /** When it began, in ISO 8601. */
  readonly at: string;
  /** How many questions were set. */
  readonly count: number;
  /** An exam's or a quiz's whole paper; in practice, those asked so far. */
  readonly questions: readonly Question[];
  readonly answers: readonly Answer[];
}

export interface MarkedAnswer extends Answer {
  readonly number: number;
  readonly topic: Topic | null;
  readonly cell: string | null;
  readonly coup: number | null;
  readonly player: readonly Card[];
  readonly banker: readonly Card[];
  readonly question: string;
  readonly expected: string;
  readonly correct: boolean;
}

/** What is exported. It holds no answer to a question that was not reached. */
export interface Result {
  readonly format: 1;
  readonly kind: Sitting["kind"];
  readonly name: string | null;
  readonly seed: string | null;
  readonly rules: string;
  /** The same for everyone who sat the same questions. Null for practice. */
  readonly paper: string | null;
  readonly at: string;
  readonly finished: boolean;
  readonly questions: number;
  readonly answered: number;
  readonly right: number;
  readonly answers: readonly MarkedAnswer[];
}

/** A short code for a set of questions, by which a class can see that it has the same paper. */
export function paperCode(questions: readonly Question[]): string {
  const essence = questions.map(({ topic, hands, answer }) => [topic, hands.player, hands.banker, answer]);
  return portableHashing.sha256(JSON.stringify(essence)).slice(0, 8);
}

export function resultOf({ kind, name, seed, rules, at, count, questions, answers }: Sitting): Result {
  const marked = answers.map(({ given, milliseconds }, index): MarkedAnswer => {
    const { topic = null, cell = null, coup = null, hands, prompt, answer } = questions[index] as Question;
    const { player, banker } = hands;
    const asked = { number: index + 1, topic, cell, coup, player, banker, question: prompt };
    return { ...asked, expected: answer, given, correct: given === answer, milliseconds };
  });
  return {
    format: 1,
    kind,
    name: name || null,
    seed: seed ?? null,
    rules,
    paper: kind === "practice" ? null : paperCode(questions),
    at,
    finished: answers.length === count,
    questions: count,
    answered: answers.length,
    right: marked.filter(({ correct }) => correct).length,
    answers: marked,
  };
}

export function describeScore({ kind, finished, questions, answered, right }: Result): string {
  if (finished) return `${right} of ${questions} right (${Math.floor((100 * right) / questions)}%).`;
  if (kind === "practice") return `${right} of ${answered} right.`;
  return `Unfinished: ${answered} of ${counted(questions, "question")} answered, ${right} right.`;
}

/** For each topic that was asked: its name, and `3 of 4`. */
export function scoresByTopic({ answers }: Result): [name: string, score: string][] {
  return TOPICS.flatMap((topic): [string, string][] => {
    const asked = answers.filter((answer) => answer.topic === topic);
    const right = asked.filter(({ correct }) => correct);
    return asked.length ? [[TOPIC_NAMES[topic], `${right.length} of ${asked.length}`]] : [];
  });
}

const SITTING_COLUMNS = "name kind seed rules paper at finished questions answered right";
const ANSWER_COLUMNS = "number topic cell coup player banker question expected given correct milliseconds";

/** A leading apostrophe stops a spreadsheet from running a name or a seed as a formula. */
function cellText(value: unknown): string {
  const text = Array.isArray(value) ? value.join(" ") : String(value ?? "");
  return text.replace(/\p{Control}/gu, " ").replace(/^(?=\s*[=+\-@])|(?<=;)(?=\s*[=+\-@])/g, "'");
}

/** A row for each question, each with the name and the score, so that a class's files can be stacked. */
export function resultCsv(result: Result): string {
  const columns = `${SITTING_COLUMNS} ${ANSWER_COLUMNS}`.split(" ");
  const rows = Array.from({ length: result.questions }, (_, index) => {
    const fields: Record<string, unknown> = { ...result, number: index + 1, ...result.answers[index] };
    return columns.map((column) => cellText(fields[column]));
  });
  // Without the byte order mark, Excel misreads suit symbols and accented names.
  return `\uFEFF${csvFormatRows([columns, ...rows])}\n`;
}
