import { InputError } from "./input-error.js";
import { quote } from "./notation.js";
import { message } from "./translator.js";

/** Refuses a query or options with a mistyped key, which would otherwise choose everything, or the default. */
export function requireKnownKeys(given: unknown, keys: readonly string[]): void {
  if (typeof given !== "object" || given === null)
    throw new InputError("bad-input", message("error.notAnObject", { keys }));
  const stray = Object.keys(given).find((key) => !keys.includes(key));
  if (stray) throw new InputError("bad-input", message("error.strayKey", { key: quote(stray), keys }));
}
