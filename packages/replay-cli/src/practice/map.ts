import { type TableauCell, tableauCells } from "@baccarat/engine";
import {
  accuracyOf,
  describeProgress,
  MASTERIES,
  MASTERY_MARKS,
  masteryOf,
  type Progress,
  showSpeed,
  TOPICS,
} from "@baccarat/practice";
import { columns } from "../text/columns.js";
import { t } from "../text/language.js";
import { tableauText } from "../text/tableau.js";
import { jsonLine, paint } from "../text/terminal.js";

const COLOURS = { known: paint.green, learning: paint.yellow, missed: paint.red, new: paint.dim };

/** The tableau twice, with each cell's accuracy and its speed, and then the score on each topic. */
export function mapText(progress: Progress): string {
  const accuracy = ({ id }: TableauCell) => {
    const score = progress.cells[id];
    const mastery = masteryOf(score);
    return COLOURS[mastery](MASTERY_MARKS[mastery] + (score ? accuracyOf(score) : ""));
  };
  const speed = ({ id }: TableauCell) => {
    const score = progress.cells[id];
    return COLOURS[masteryOf(score)](score ? showSpeed(t, score) : MASTERY_MARKS.new);
  };
  const key = MASTERIES.map((mastery) => `${MASTERY_MARKS[mastery]} ${t(`mastery.${mastery}`)}`);
  const head = (["topic", "asked", "right", "speed"] as const).map((name) => t(`map.column.${name}`));
  const topics = TOPICS.flatMap((topic) => {
    const score = progress.topics[topic];
    return score
      ? [[t(`topic.${topic}`), `${score.asked}`, `${accuracyOf(score)}%`, showSpeed(t, score)]]
      : [];
  });
  return [
    `${paint.bold(t("map.accuracy"))}\n`,
    tableauText({ cell: accuracy, key: key.join("\n") }),
    `${paint.bold(t("map.speed"))}\n`,
    tableauText({ cell: speed, key: t("map.untimed") }),
    ...(topics.length ? [columns([head, ...topics], "lrrr")] : []),
    `${describeProgress(t, progress)}\n`,
  ].join("\n");
}

export function mapJson({ cells }: Progress): string {
  const lines = tableauCells().map(({ id, decision }) => {
    const { asked = 0, right = 0, milliseconds = null } = cells[id] ?? {};
    const mastery = masteryOf(cells[id]);
    return jsonLine({ cell: id, action: decision.action, standing: mastery, asked, right, milliseconds });
  });
  return lines.join("");
}
