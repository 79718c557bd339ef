import { english, type Translator } from "@baccarat/text";
import { type Context, createContext } from "preact";
import { useContext } from "preact/hooks";

/** The language of everything below its provider. */
export const Language: Context<Translator> = /* @__PURE__ */ createContext(english);

export function useTranslator(): Translator {
  return useContext(Language);
}
