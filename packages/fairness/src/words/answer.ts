import { quote, type Translator } from "@baccarat/text";
import type { FairnessTest, TestName } from "../report.js";
import type { Examination } from "../sources/source.js";
import { howOften, percentOf } from "./figures.js";
import { type WordedLuck, wordLuck } from "./luck.js";
import { type WordedSighting, wordSightings } from "./sightings.js";
import { byRemark, type Say, type WordedSource, wordSource } from "./sources.js";

export interface AnsweredTest {
  readonly label: string;
  readonly flagged: boolean;
  /** Only what is flagged, furthest first. */
  readonly sightings: readonly WordedSighting[];
  /** How many more are flagged. */
  readonly more: number;
  /** What else gives such a flag. */
  readonly causes: string;
  /** How large a bias could have hidden from it. */
  readonly hidden: string;
}

/** An examination in words, laid out once for the terminal, the page and paper. */
export interface Answer {
  readonly flagged: boolean;
  readonly headline: string;
  /** What the headline does and does not show. */
  readonly meaning: string;
  /** Logs that do not verify. They go beside the headline. */
  readonly faults: readonly string[];
  /** In the report's order. */
  readonly tests: readonly AnsweredTest[];
  readonly luck: readonly WordedLuck[];
  /** Who is shown, and who was asked about and has no bet. */
  readonly aboutLuck: readonly string[];
  /** What the data did not allow. */
  readonly untested: readonly string[];
  /** What the files hold that did not reach the tests. */
  readonly leftOut: readonly string[];
  /** How the files were read. */
  readonly reading: readonly string[];
  readonly sources: readonly WordedSource[];
}

function hiddenText(t: Translator, name: TestName, hidden: number | null): string {
  if (hidden === null) return t("fairness.hidden.any");
  return t(`fairness.hidden.${name}`, { length: Math.ceil(hidden), percent: percentOf(hidden) });
}

function answerTest(t: Translator, test: FairnessTest, namesFile: boolean): AnsweredTest {
  const { name, flagged, more, hidden } = test;
  return {
    label: t(`fairness.test.${name}`),
    flagged,
    sightings: flagged ? wordSightings(t, test, namesFile) : [],
    more,
    causes: t(`fairness.causes.${name}`),
    hidden: hiddenText(t, name, hidden),
  };
}

function aboutLuck(t: Translator, { report, options }: Examination): string[] {
  const { luck, bettors } = report;
  if (options.players?.length)
    return [...new Set(options.players)]
      .filter((id) => !luck.some(({ bettor }) => bettor.player === id))
      .map((id) => t("fairness.luck.nobody", { id: quote(id) }));
  return bettors > 1 ? [t("fairness.luck.furthest", { bettors })] : [];
}

export function layOutAnswer(t: Translator, examination: Examination, say: Say = t.say): Answer {
  const { report, options } = examination;
  const { coups, flagged, level } = report;
  const namesFile = examination.sources.length > 1;
  const sources = examination.sources.map((source) => wordSource(t, source, say));
  const read = sources.filter((_, place) => "coups" in (examination.sources[place] ?? {}));
  const leftOut = byRemark(t, sources, (source) => source.leftOut);
  const counts = {
    coups,
    tests: report.tests.length,
    flags: report.tests.filter((test) => test.flagged).length,
  };
  const isBlind = report.tests.every(({ hidden }) => hidden === null);
  return {
    flagged,
    headline: t(flagged ? "fairness.flagged" : "fairness.unflagged", counts),
    meaning: t.paragraph(
      t(
        flagged
          ? "fairness.meaning.flagged"
          : isBlind
            ? "fairness.meaning.blind"
            : "fairness.meaning.unflagged",
      ),
      t("fairness.level", { often: howOften(t, level, "atMost") }),
      leftOut.length > 0 && t("fairness.meaning.leftOut"),
    ),
    faults: sources.flatMap(({ fault }) => fault ?? []),
    tests: report.tests.map((test) => answerTest(t, test, namesFile)),
    luck: report.luck.map((luck) => wordLuck(t, luck, namesFile)),
    aboutLuck: aboutLuck(t, examination),
    untested: report.untested.map((untested) => t.fact("fairness.untested", untested)),
    leftOut,
    reading: [
      ...(options.endless ? [t("fairness.source.endless")] : []),
      ...read.map(({ file, message }) => t("audit.files.line", { file, text: message })),
      ...byRemark(t, sources, ({ notes }) => notes),
    ],
    sources,
  };
}
