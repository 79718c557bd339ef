import { isDamaged } from "@baccarat/engine";
import { describeProblem, type Message, type Translator } from "@baccarat/text";
import type { Source } from "../sources/source.js";

/** Words a reader's message, which may name the settings that would change the reading. */
export type Say = (message: Message) => string;

export interface WordedSource {
  readonly file: string;
  /** How it was read, or that it was not. */
  readonly message: string;
  /** Why a log does not verify. */
  readonly fault?: string;
  readonly notes: readonly string[];
  readonly leftOut: readonly string[];
}

export function wordSource(t: Translator, source: Source, say: Say): WordedSource {
  const { file } = source;
  if ("copyOf" in source) {
    const message = t("fairness.source.copy", { isSame: source.copyOf === file, of: source.copyOf });
    return { file, message, notes: [], leftOut: [message] };
  }
  const { coups, ruleset, verdict, format } = source;
  const [first] = verdict?.problems ?? [];
  const isResting = verdict?.restsOnLastSignature && !isDamaged(verdict);
  return {
    file,
    message: t("fairness.source.read", {
      coups,
      format: say(format),
      rules: ruleset.name,
      decks: ruleset.decks,
    }),
    fault:
      verdict && first
        ? t.paragraph(
            t("verdict.doesNotVerify", { file }),
            describeProblem(t, first),
            t("fairness.source.asItStands", { isDamaged: isDamaged(verdict) }),
          )
        : undefined,
    notes: [...source.notes.map(say), ...(isResting ? [t("ground.rests-on-last-signature")] : [])],
    leftOut: source.leftOut.map(say),
  };
}

const FILES_NAMED = 3;

/** Each remark once, with the files that it is true of where there are several. */
export function byRemark(
  t: Translator,
  sources: readonly WordedSource[],
  remarksOf: (source: WordedSource) => readonly string[],
): string[] {
  if (sources.length === 1) return sources.flatMap(remarksOf);
  const filesByText = new Map<string, string[]>();
  for (const source of sources)
    for (const text of remarksOf(source))
      if (!filesByText.get(text)?.push(source.file)) filesByText.set(text, [source.file]);
  return [...filesByText].map(([text, files]) =>
    t("audit.files.unchecked", {
      files: t.list(files.slice(0, FILES_NAMED)),
      more: Math.max(0, files.length - FILES_NAMED),
      text,
    }),
  );
}
