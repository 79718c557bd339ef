import type { Translator } from "./translator.js";

/** Past this many, the sentences kept so far are dropped, so that memory stays flat however varied a log is. */
const MOST_KEPT = 10_000;

/** For sentences that a long log repeats many times. `keyOf` must hold all that the sentence depends on. */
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
      if (sentences.size === MOST_KEPT) sentences.clear();
      sentence = describe(t, ...given);
      byLanguage.set(t, sentences.set(key, sentence));
    }
    return sentence;
  };
}
