import type { Translator } from "./translator.js";

/** For sentences that a long log repeats many times: each is worded once in each language. `keyOf` must have few values. */
export function remembered<Given extends unknown[]>(
  keyOf: (...given: Given) => string,
  describe: (t: Translator, ...given: Given) => string,
): (t: Translator, ...given: Given) => string {
  const byLanguage = new WeakMap<Translator, Map<string, string>>();
  return (t, ...given) => {
    const sentences = byLanguage.get(t) ?? new Map<string, string>();
    const key = keyOf(...given);
    let sentence = sentences.get(key);
    if (sentence === undefined) {
      sentence = describe(t, ...given);
      byLanguage.set(t, sentences.set(key, sentence));
    }
    return sentence;
  };
}
