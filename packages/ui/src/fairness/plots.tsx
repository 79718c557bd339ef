import {
  type Count,
  type FairnessReport,
  type FairnessTest,
  moneyOf,
  roughly,
  subjectLabel,
} from "@baccarat/fairness";
import type { Translator } from "@baccarat/text";
import type { VNode } from "preact";
import { useTranslator } from "../language.js";
import { BandPlot, type BandRow, BarPlot } from "./band-plot.js";

const showCount = (t: Translator) => (count: number) => t("fairness.plot.figure", { count: roughly(count) });

/** The 52 cards one by one would crowd out all else. Any of them that is flagged is told in words. */
const isPlotted = ({ subject, among }: Count) => subject.of !== "card" && among > 0;

function rowsOf(t: Translator, test: FairnessTest): BandRow[] {
  if ("counts" in test)
    return test.counts
      .filter(isPlotted)
      .map((count) => ({ ...count, label: subjectLabel(t, count.subject), show: showCount(t) }));
  if (!("nets" in test)) return [];
  return test.nets.map((net) => {
    const money = moneyOf(t, { ...net, currency: undefined });
    const { amount } = moneyOf(t, net);
    const label = t("fairness.plot.net", {
      isLarge: net.from !== undefined,
      from: amount(net.from ?? 0),
      staked: amount(net.staked),
    });
    return { ...net, label, show: money.net };
  });
}

export function CountPlots({ tests }: FairnessReport): VNode {
  const t = useTranslator();
  // Tables of like length stand side by side.
  const plots = tests
    .map((test) => ({ title: t(`fairness.test.${test.name}`), rows: rowsOf(t, test) }))
    .filter(({ rows }) => rows.length > 0)
    .sort((one, other) => other.rows.length - one.rows.length);
  return (
    <>
      <p class="key">{t("fairness.plot.countsKey")}</p>
      <div class="plots">
        {plots.map((plot) => (
          <BandPlot key={plot.title} {...plot} />
        ))}
      </div>
    </>
  );
}

export function LengthPlot({ streakLengths }: FairnessReport): VNode {
  const t = useTranslator();
  const rows = streakLengths.map((band, place) => ({
    ...band,
    label: t("fairness.plot.lengthRow", { length: band.length, isLast: place === streakLengths.length - 1 }),
    show: showCount(t),
  }));
  return (
    <>
      <p class="key">{t("fairness.plot.lengthsKey")}</p>
      <BarPlot title={t("fairness.plot.length")} rows={rows} />
    </>
  );
}
