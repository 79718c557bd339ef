import { type Band, moneyOf, type WordedLuck } from "@baccarat/fairness";
import { nice, ticks } from "d3-array";
import type { VNode } from "preact";
import { useTranslator } from "../language.js";

const TICKS = 4;
const START = { coups: 0, observed: 0, expected: 0, low: 0, high: 0 };

/** A bettor's running result inside the range of luck. Only the lines stretch, so its figures keep their size. */
export function PathPlot({ name, luck }: WordedLuck): VNode {
  const t = useTranslator();
  const money = moneyOf(t, luck.net);
  const path = [START, ...luck.path];
  const end = path.at(-1) ?? START;
  const figures = path.flatMap(({ observed, low, high }) => [observed, low, high]);
  const [least, most] = nice(Math.min(-1, ...figures), Math.max(1, ...figures), TICKS);
  const x = (coups: number) => ((100 * coups) / (end.coups || 1)).toFixed(2);
  const y = (figure: number) => ((100 * (most - figure)) / (most - least)).toFixed(2);
  const points = (figure: keyof Band) => path.map((point) => `${x(point.coups)},${y(point[figure])}`);
  const label = t("fairness.plot.path", {
    name,
    coups: end.coups,
    observed: money.net(end.observed),
    low: money.net(end.low),
    high: money.net(end.high),
  });
  const anchor = (coups: number) => (coups === 0 ? "start" : coups > 0.92 * end.coups ? "end" : "middle");
  return (
    <svg class="path" role="img" aria-label={label}>
      {ticks(least, most, TICKS)
        .filter(Number.isInteger)
        .map((figure) => (
          <g key={figure}>
            <line class="grid" x1="0" x2="100%" y1={`${y(figure)}%`} y2={`${y(figure)}%`} />
            <text y={`${y(figure)}%`} dy="-.3em">
              {figure === 0 ? "" : money.net(figure)}
            </text>
          </g>
        ))}
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <polygon class="range" points={[...points("high"), ...points("low").reverse()].join(" ")} />
        <polyline class="average" points={points("expected").join(" ")} />
        <polyline points={points("observed").join(" ")} />
      </svg>
      {ticks(0, end.coups, TICKS)
        .filter(Number.isInteger)
        .map((count) => (
          <text key={count} x={`${x(count)}%`} y="100%" dy="1.2em" text-anchor={anchor(count)}>
            {t("fairness.plot.figure", { count })}
          </text>
        ))}
      <text x="50%" y="100%" dy="2.5em" text-anchor="middle">
        {t("fairness.plot.coups")}
      </text>
    </svg>
  );
}
