import type { Translator } from "@baccarat/text";
import type { FairnessReport, FairnessTest, Luck, Untested } from "../report.js";
import type { Examination } from "../sources/source.js";
import { type AnsweredTest, layOutAnswer } from "./answer.js";
import type { Say, WordedSource } from "./sources.js";

type Worded<Fact> = Fact & { readonly message: string };

export interface FileTested extends WordedSource {
  /** The entries that it gave. A copy gives none. */
  readonly coups: number;
  readonly rules?: string;
  readonly decks?: number;
  /** Only a log has it. */
  readonly verified?: boolean;
  readonly restsOnLastSignature?: true;
  readonly copyOf?: string;
}

/** A report as JSON and the library give it. */
export interface WordedReport extends Omit<FairnessReport, "tests" | "untested" | "luck"> {
  /** The answer, with each flag and each log that does not verify. */
  readonly message: string;
  readonly tests: readonly Worded<FairnessTest>[];
  readonly untested: readonly Worded<Untested>[];
  readonly luck: readonly Worded<Luck>[];
  readonly endless: boolean;
  readonly files: readonly FileTested[];
}

function testMessage(t: Translator, { flagged, sightings, causes, hidden }: AnsweredTest): string {
  const [first] = sightings;
  if (!flagged || !first) return t("fairness.nothingSeen", { hidden });
  const places = first.exhibits.map(({ place }) => t("fairness.where", { place }));
  return t.paragraph(first.text, ...places, causes);
}

export function wordReport(t: Translator, examination: Examination, say?: Say): WordedReport {
  const answer = layOutAnswer(t, examination, say);
  const { coups, flagged, tests, untested, ...rest } = examination.report;
  const messages = answer.tests.map((test) => testMessage(t, test));
  const files = examination.sources.map((source, place) => {
    const worded = answer.sources[place] as WordedSource;
    if ("copyOf" in source) return { ...worded, coups: 0, copyOf: source.copyOf };
    const { name: rules, decks } = source.ruleset;
    const { ok: verified, restsOnLastSignature } = source.verdict ?? {};
    return {
      ...worded,
      coups: source.coups,
      rules,
      decks,
      verified,
      ...(restsOnLastSignature && { restsOnLastSignature }),
    };
  });
  return {
    coups,
    flagged,
    tests: tests.map((test, place) => {
      const opening = {
        name: test.name,
        p: test.p,
        flagged: test.flagged,
        message: messages[place] as string,
      };
      return Object.assign(opening, test);
    }),
    message: t.paragraph(
      answer.headline,
      ...messages.filter((_, place) => tests[place]?.flagged),
      answer.meaning,
      ...answer.faults,
    ),
    ...rest,
    untested: untested.map((part, place) => ({ ...part, message: answer.untested[place] as string })),
    luck: answer.luck.map(({ luck, result, run }) => ({ message: t.paragraph(result, run), ...luck })),
    endless: examination.options.endless ?? false,
    files,
  };
}
