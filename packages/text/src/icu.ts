import { IntlMessageFormat } from "intl-messageformat";
import { type Catalogue, type MessageKey, type Translator, translatorWith } from "./translator.js";

/** A translator that reads each message when it is first needed. */
export function translatorFor(catalogue: Catalogue): Translator {
  const compiled = new Map<MessageKey, IntlMessageFormat>();
  return translatorWith(catalogue, (key, values) => {
    let formatter = compiled.get(key);
    if (!formatter) {
      formatter = new IntlMessageFormat(catalogue.messages[key], catalogue.locale);
      compiled.set(key, formatter);
    }
    return formatter.format(values as Record<string, string> | undefined);
  });
}
