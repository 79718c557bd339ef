import type { Answer, FairnessReport } from "@baccarat/fairness";
import type { ComponentChildren, VNode } from "preact";
import { Points } from "../findings/points.js";
import { useTranslator } from "../language.js";
import { Exhibits } from "./exhibits.js";
import { PathPlot } from "./path-plot.js";
import { CountPlots, LengthPlot } from "./plots.js";

export interface FairnessSheetProps {
  readonly answer: Answer;
  readonly report: FairnessReport;
  /** The level of its sections' headings. */
  readonly level: 2 | 3;
  /** Where the log is open, goes to one of its coups. */
  readonly onCoup?: (coup: number) => void;
}

const LINES_SHOWN = 100;

function List({ texts }: { texts: readonly string[] }): VNode {
  const t = useTranslator();
  const count = texts.length - LINES_SHOWN;
  return (
    <ul>
      {texts.slice(0, LINES_SHOWN).map((text, place) => (
        <li key={place}>{text}</li>
      ))}
      {count > 0 && <li>{t("fairness.moreLines", { count })}</li>}
    </ul>
  );
}

/** The answer of the tests of fairness, with its plots. It needs `FAIRNESS_STYLE`. */
export function FairnessSheet({ answer, report, level, onCoup }: FairnessSheetProps): VNode {
  const t = useTranslator();
  const [Heading, Subheading] = level === 2 ? (["h2", "h3"] as const) : (["h3", "h4"] as const);
  const section = (title: string, body: ComponentChildren) => (
    <section key={title}>
      <Heading>{title}</Heading>
      {body}
    </section>
  );
  const list = (part: "untested" | "leftOut" | "reading") =>
    answer[part].length > 0 && section(t(`fairness.heading.${part}`), <List texts={answer[part]} />);
  const flags = answer.tests.filter(({ flagged }) => flagged);
  const hidden = answer.tests.flatMap(({ flagged, label, hidden }) =>
    flagged ? [] : { label, text: hidden },
  );
  return (
    <div class="fairness">
      <div class={answer.flagged || answer.faults.length ? "answer flagged" : "answer"}>
        <p class="headline">{answer.headline}</p>
        <p>{answer.meaning}</p>
        {answer.faults.length > 0 && <List texts={answer.faults} />}
      </div>
      {flags.map(({ label, sightings, more, causes }) =>
        section(
          t("fairness.heading.flag", { test: label }),
          <>
            {sightings.map(({ text, exhibits }, place) => (
              <div key={place} class="sighting">
                <p>{text}</p>
                <Exhibits exhibits={exhibits} onCoup={onCoup} />
              </div>
            ))}
            <p>{t.paragraph(more > 0 && t("fairness.moreSightings", { count: more }), causes)}</p>
          </>,
        ),
      )}
      {hidden.length > 0 &&
        section(
          t("fairness.heading.hidden"),
          <>
            <p class="key">{t("fairness.hiddenKey")}</p>
            <Points points={hidden} />
          </>,
        )}
      {list("untested")}
      {list("leftOut")}
      {answer.luck.length + answer.aboutLuck.length > 0 &&
        section(
          t("fairness.heading.luck"),
          <>
            <p class="key">
              {t.paragraph(...answer.aboutLuck, answer.luck.length > 0 && t("fairness.plot.pathKey"))}
            </p>
            <div class="plots">
              {answer.luck.map((luck, place) => (
                <div key={place} class="bettor">
                  <Subheading>{luck.name}</Subheading>
                  <p>{luck.result}</p>
                  {luck.run && <p>{luck.run}</p>}
                  <PathPlot {...luck} />
                </div>
              ))}
            </div>
          </>,
        )}
      {section(t("fairness.heading.counts"), <CountPlots {...report} />)}
      {report.streakLengths.length > 0 && section(t("fairness.heading.lengths"), <LengthPlot {...report} />)}
      {list("reading")}
    </div>
  );
}
