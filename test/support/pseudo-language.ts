import { IntlMessageFormat } from "intl-messageformat";
import { ENGLISH_MESSAGES } from "../../packages/text/src/en/messages.js";
import { translatorFor } from "../../packages/text/src/icu.js";

const foreign = (text) =>
  text.replace(/[a-z]/gi, (letter) => String.fromCharCode(0x410 + letter.charCodeAt(0) - 65));

/** Rewrites the literal text of a parsed message, and leaves its values, choices and markup alone. */
function translate(parts) {
  return parts.map((part) => ({
    ...part,
    ...(part.type === 0 && { value: foreign(part.value) }),
    ...(part.children && { children: translate(part.children) }),
    ...(part.options && {
      options: Object.fromEntries(
        Object.entries(part.options).map(([name, { value }]) => [name, { value: translate(value) }]),
      ),
    }),
  }));
}

/** English with every Latin letter turned Cyrillic, so that a word which is not from the catalogue stands out. */
export const pseudoLanguage = translatorFor({
  locale: "en",
  messages: Object.fromEntries(
    Object.entries(ENGLISH_MESSAGES).map(([key, text]) => [
      key,
      /[a-z]/i.test(text) ? translate(new IntlMessageFormat(text, "en").getAst()) : text,
    ]),
  ),
  schemaErrors: () => ({ localeError: () => foreign("wrong value") }),
});
