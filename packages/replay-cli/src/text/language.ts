import { english, type Translator } from "@baccarat/text";

/** The terminal's language. */
export const t: Translator = english;
