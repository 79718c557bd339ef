import type { Currency, Hands } from "@baccarat/engine";
import type { Topic } from "./topics.js";

export interface Choice {
  /** The answer as results record it. */
  readonly value: string;
  readonly label: string;
  /** The one key that gives it. */
  readonly key: string;
  /** Other ways that people type it. */
  readonly words: readonly string[];
}

/** Everything that the terminal or the page needs to ask a question and to mark it. */
export interface Question {
  /** None for the lessons' questions on the shoe, which no drill asks. */
  readonly topic?: Topic;
  /** The cards on the table. A hand with none is not shown. */
  readonly hands: Hands;
  /** False where reading the totals is part of the question. */
  readonly showsTotals: boolean;
  readonly prompt: string;
  readonly choices: readonly Choice[];
  /** Set when an amount may be typed instead of a choice. */
  readonly currency?: Currency;
  /** A choice's value, or an amount as `showAmount` writes it. */
  readonly answer: string;
  /** Why that is the answer. */
  readonly reason: string;
  /** The tableau cell that decides it. */
  readonly cell?: string;
  /** The card that the answer brings, where it is known: the hands with it, and a sentence. */
  readonly sequel?: { readonly hands: Hands; readonly text: string };
  /** In a quiz, the log's coup that it is about. */
  readonly coup?: number;
}

export function choice(value: string, label: string, key: string, ...words: string[]): Choice {
  return { value, label, key, words };
}

/** An answer as its button or its list shows it. */
export function showAnswer({ choices }: Question, answer: string): string {
  return choices.find(({ value }) => value === answer)?.label ?? answer;
}

/** The first words of the feedback on an answer. */
export function describeMark(question: Question, given: string): string {
  const right = showAnswer(question, question.answer);
  return given === question.answer
    ? `Right: ${right}.`
    : `Wrong: you said ${showAnswer(question, given)}. The answer is ${right}.`;
}
