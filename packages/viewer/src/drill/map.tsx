import type { TableauCell } from "@baccarat/engine";
import {
  accuracyOf,
  describeProgress,
  STANDINGS,
  type Standing,
  showSpeed,
  standingOf,
} from "@baccarat/practice";
import { describeCell, english } from "@baccarat/text";
import { type CellLook, TableauChart } from "@baccarat/ui";
import type { VNode } from "preact";
import { clearMap, useProgress } from "../learn/progress.js";

const FILLS: Readonly<Record<Standing, string>> = {
  known: "#17633f",
  learning: "#5f4c12",
  missed: "#992228",
  new: "#1f2a26",
};

/** The tableau, with each cell's standing, accuracy and speed. */
export function ProgressMap(): VNode {
  const progress = useProgress();
  const look = ({ id, decision }: TableauCell): CellLook => {
    const score = progress.cells[id];
    const standing = standingOf(score);
    const { mark, meaning } = STANDINGS[standing];
    const speed = score?.milliseconds == null ? "" : `, ${showSpeed(score)}`;
    return {
      background: FILLS[standing],
      label: `${describeCell(english, decision)}: ${meaning}${score ? `, ${score.right} of ${score.asked} right` : ""}${speed}`,
      content: (
        <span class="drill-cell" aria-hidden="true">
          {[mark, ...(score ? [accuracyOf(score), showSpeed(score)] : [])].map((line, index) => (
            <span key={index}>{line}</span>
          ))}
        </span>
      ),
    };
  };
  const clear = () => confirm("Clear the map? Your lessons stay as they are.") && clearMap();
  return (
    <section class="panel stack drill-map">
      <h2>Your map of the tableau</h2>
      <p class="muted small">
        {describeProgress(progress)} A cell shows the percentage you got right, and your time.
      </p>
      <TableauChart look={look} />
      <ul class="row small drill-key">
        {Object.entries(STANDINGS).map(([standing, { mark, meaning }]) => (
          <li key={standing}>
            <b style={{ background: FILLS[standing as Standing] }}>{mark}</b> {meaning}
          </li>
        ))}
      </ul>
      <button type="button" class="quiet" disabled={progress.answered === 0} onClick={clear}>
        Clear the map
      </button>
    </section>
  );
}
