import type { BetName } from "@baccarat/engine";
import { InputError, isMessage, type Message, message, quote } from "@baccarat/text";
import type { CHOICES } from "./mapping.js";

/** A part of a mapping. What it leaves undefined is for the user to fill in. */
export type MappingSetting =
  /** An empty `column` leaves the field unread. `isKey` asks for a key of a JSON object. */
  | { readonly of: "columns"; readonly field?: string; readonly column?: string; readonly isKey?: boolean }
  | { readonly of: "words"; readonly word?: string; readonly bet?: BetName }
  | { readonly of: "cards" }
  | { readonly of: keyof typeof CHOICES; readonly value?: string };

/** The settings that would answer a question, as a value inside its message. See `spellAnswers`. */
export interface MappingAnswer extends Message {
  readonly settings: readonly MappingSetting[];
}

const OPEN = "…";

function asInMapping(setting: MappingSetting): string {
  if (setting.of === "columns") return `columns.${setting.field ?? OPEN}=${setting.column ?? OPEN}`;
  if (setting.of === "words") return `words.${setting.word ?? OPEN}=${setting.bet ?? OPEN}`;
  if (setting.of === "cards") return `cards.${OPEN}=${OPEN}`;
  return `${setting.of}=${setting.value ?? OPEN}`;
}

export function answer(...settings: MappingSetting[]): MappingAnswer {
  return { ...message("record.answer", { settings: settings.map(asInMapping) }), settings };
}

export const columnAnswer = (field: string | undefined, column?: string): MappingAnswer =>
  answer({ of: "columns", field, column });

export const leaveUnread = (field: string): MappingAnswer => columnAnswer(field, "");

export const wordAnswer = (word?: string, bet?: BetName): MappingAnswer => answer({ of: "words", word, bet });

export function choiceAnswer<Name extends keyof typeof CHOICES>(
  of: Name,
  value?: (typeof CHOICES)[Name][number],
): MappingAnswer {
  return answer({ of, value });
}

/** Stops the audit where two readings are both likely. */
export const ambiguous = (question: Message): InputError => new InputError("ambiguous", question);

/** How a user of the program at hand would give these settings: as flags, say. */
export type SpellAnswer = (settings: readonly MappingSetting[]) => string;

/** A message with its answers spelled. Without this, they are said as the keys of a mapping. */
export function spellAnswers({ messageKey, values = {} }: Message, spell: SpellAnswer): Message {
  const spelled = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(spelled);
    if (!isMessage(value)) return value;
    return "settings" in value ? spell((value as MappingAnswer).settings) : spellAnswers(value, spell);
  };
  return {
    messageKey,
    values: Object.fromEntries(Object.entries(values).map(([name, value]) => [name, spelled(value)])),
  };
}

/** The answers that a message offers, each as its settings. */
export function answersIn(value: unknown): (readonly MappingSetting[])[] {
  if (Array.isArray(value)) return value.flatMap(answersIn);
  if (!isMessage(value)) return [];
  return "settings" in value
    ? [(value as MappingAnswer).settings]
    : answersIn(Object.values(value.values ?? {}));
}

/** Names from the file, quoted, and no more of them than can be read. */
export function listNames(names: readonly string[], most = 30): Message {
  return message("record.names", {
    names: names.slice(0, most).map(quote),
    more: Math.max(0, names.length - most),
  });
}
