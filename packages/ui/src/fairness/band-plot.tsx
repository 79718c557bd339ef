import type { Band } from "@baccarat/fairness";
import type { ComponentChildren, VNode } from "preact";
import { useTranslator } from "../language.js";

export interface BandRow extends Band {
  readonly label: string;
  /** Writes one of its figures. */
  readonly show: (figure: number) => string;
}

interface Props {
  readonly title: string;
  readonly rows: readonly BandRow[];
}

/** In percent of the plot's width: the longer arm of a range, and the furthest that a mark is drawn. */
const ARM = 24;
const EDGE = 46;

const percent = (share: number) => `${share.toFixed(1)}%`;

/** A table with a small drawing in each row, so that its words stay legible at any width. */
function PlotTable({
  title,
  rows,
  kind,
  draw,
}: Props & { kind?: string; draw: (row: Band) => ComponentChildren }): VNode {
  const t = useTranslator();
  const describe = ({ observed, low, high, show }: BandRow) =>
    t("fairness.plot.band", {
      place: observed < low ? "below" : observed > high ? "above" : "inside",
      low: show(low),
      high: show(high),
    });
  return (
    <table class={kind}>
      <thead>
        <tr>
          <th scope="col">{title}</th>
          <th scope="col">{t("fairness.plot.range")}</th>
          <th scope="col" class="number">
            {t("fairness.plot.observed")}
          </th>
          <th scope="col" class="number">
            {t("fairness.plot.expected")}
          </th>
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.label}>
            <th scope="row">{row.label}</th>
            <td>
              <svg role="img">
                <title>{describe(row)}</title>
                {draw(row)}
              </svg>
            </td>
            <td class="number">{row.show(row.observed)}</td>
            <td class="number">{row.show(row.expected)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function drawBand({ observed, expected, low, high }: Band): VNode {
  const arm = Math.max(expected - low, high - expected) || 1;
  const x = (figure: number) => 50 + Math.max(-EDGE, Math.min(EDGE, (ARM * (figure - expected)) / arm));
  return (
    <>
      <rect class="range" x={percent(x(low))} width={percent(x(high) - x(low))} y="15%" height="70%" />
      <line x1="50%" x2="50%" y1="0" y2="100%" />
      <svg x={percent(x(observed))} y="50%" aria-hidden="true">
        {observed < low || observed > high ? <path d="M0-6 6 0 0 6-6 0z" /> : <circle r="2.5" />}
      </svg>
    </>
  );
}

/** Each figure against its own range, so that rows of any size can be compared. */
export function BandPlot(props: Props): VNode {
  return <PlotTable {...props} draw={drawBand} />;
}

/** Bars on one scale. It is a square root, or the long streaks that people ask about would not show. */
export function BarPlot(props: Props): VNode {
  const most = Math.max(1, ...props.rows.flatMap(({ observed, high }) => [observed, high]));
  const x = (count: number) => percent(98 * Math.sqrt(count / most));
  const draw = ({ observed, low, high }: Band) => (
    <>
      <rect class="bar" width={x(observed)} y="15%" height="70%" />
      <g class="ticks">
        <line x1={x(low)} x2={x(high)} y1="50%" y2="50%" />
        <line x1={x(low)} x2={x(low)} y1="20%" y2="80%" />
        <line x1={x(high)} x2={x(high)} y1="20%" y2="80%" />
      </g>
    </>
  );
  return <PlotTable {...props} kind="lengths" draw={draw} />;
}
