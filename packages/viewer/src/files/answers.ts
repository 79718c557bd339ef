import { answersIn, type MappingSetting } from "@baccarat/records";
import type { Message, Translator } from "@baccarat/text";
import { wordingIn } from "./read-file.js";
import { spellIn } from "./setting-words.js";

/** A sentence about a record, with the answers that it offers. */
export interface Remark {
  readonly text: string;
  readonly answers: readonly (readonly MappingSetting[])[];
}

export function remarkOf(t: Translator, message: Message): Remark {
  const text = wordingIn(t).say(message);
  // A message can carry an answer that its wording has no use for.
  const placed = answersIn(message).map((settings) => ({ settings, at: text.indexOf(spellIn(t)(settings)) }));
  const offered = placed.filter(({ at }) => at >= 0).sort((one, other) => one.at - other.at);
  return { text, answers: offered.map(({ settings }) => settings) };
}
