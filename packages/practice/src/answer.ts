import { type Currency, LIMITS } from "@baccarat/engine";
import {
  InputError,
  parseWinnings,
  quote,
  readCalledTotal,
  readCalledWinner,
  showAmount,
} from "@baccarat/text";
import type { Question } from "./question.js";

/** A dash is dropped only after a letter, so that -5 is not read as 5. */
const bare = (text: string) => text.toLowerCase().replace(/[\s_"']|(?<=[a-z])-|[.!)]+$/g, "");

function readWinnings(text: string, currency: Currency): string {
  const amount = parseWinnings(text, currency);
  if (amount > 0) return showAmount(amount, currency);
  throw new InputError("bad-answer", "If the bet wins nothing, say which it does: push or lose.");
}

/** What can be typed in answer, for a prompt: `d draw, s stand`. */
export function describeChoices({ choices, currency }: Question): string {
  if (choices.every(({ key, label }) => key === label)) return `${choices[0]?.key} to ${choices.at(-1)?.key}`;
  const listed = choices.map(({ key, label }) => `${key} = ${label}`);
  return [...(currency ? ["an amount"] : []), ...listed].join(", ");
}

/** The answer, right or wrong, that a typed text gives. A text that gives none throws an `InputError`. */
export function readAnswer(question: Question, typed: string): string {
  const text = typed.slice(0, LIMITS.textLength).normalize("NFKC").trim();
  const chosen = question.choices.find(({ value, label, key, words }) =>
    [value, label, key, ...words].map(bare).includes(bare(text)),
  );
  if (chosen) return chosen.value;
  const call = readCalledWinner(text) ?? readCalledTotal(text)?.toString();
  if (call && question.choices.some(({ value }) => value === call)) return call;
  if (question.currency && /^[^-\d]{0,5}\d/.test(text)) return readWinnings(text, question.currency);
  const fault = text ? `${quote(text)} is not an answer here. ` : "";
  throw new InputError("bad-answer", `${fault}Type ${describeChoices(question)}.`);
}
