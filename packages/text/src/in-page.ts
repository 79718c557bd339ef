import { translatorFor } from "./icu.js";
import type { MessageKey, Translator } from "./translator.js";

/** A translator for the page, whose users have no command line to be sent to. */
export function inPage({ catalogue }: Translator): Translator {
  const { messages } = catalogue;
  const own = Object.entries(messages).map(([key, text]) => [
    key,
    messages[`inPage.${key}` as MessageKey] ?? text,
  ]);
  return translatorFor({ ...catalogue, messages: Object.fromEntries(own) });
}
