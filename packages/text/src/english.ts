import schemaErrors from "zod/v4/locales/en.js";
import { ENGLISH_MESSAGES } from "./en/messages.js";
import { translatorFor } from "./icu.js";
import type { Translator } from "./translator.js";

/** The language of the published library, of logs, and of whatever has no other. */
export const english: Translator = /* @__PURE__ */ translatorFor({
  locale: "en",
  messages: ENGLISH_MESSAGES,
  schemaErrors,
});
