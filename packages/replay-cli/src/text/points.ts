import { type RoundLayout, safe } from "@baccarat/text";
import { columns } from "./columns.js";
import { t } from "./language.js";
import { paint } from "./terminal.js";
import { widthOf } from "./width.js";
import { wrapped } from "./wrapped.js";

/** Two spaces before a label, and two after it. */
const GUTTERS = 4;
const LEAST_WRAPPED = 40;

/** The points in two columns, wrapped to fit a terminal. A label that repeats is written once. */
export function pointsText({ points }: Pick<RoundLayout, "points">): string {
  // Room is left for this label even where it is not used, so that every ruling wraps alike.
  const labels = [t("point.departure"), ...points.map(({ label }) => label)];
  const width = process.stdout.isTTY
    ? process.stdout.columns - Math.max(...labels.map(widthOf)) - GUTTERS
    : Infinity;
  const rows = points.flatMap(({ label, text }, index) =>
    wrapped(safe(text), width < LEAST_WRAPPED ? Infinity : width).map((line, part) => [
      part || label === points[index - 1]?.label ? "" : paint.bold(label),
      line,
    ]),
  );
  return columns(rows, "", "  ");
}
