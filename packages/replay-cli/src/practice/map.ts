import { type TableauCell, tableauCells } from "@baccarat/engine";
import {
  accuracyOf,
  describeProgress,
  type Progress,
  STANDINGS,
  showSpeed,
  standingOf,
  TOPIC_NAMES,
  TOPICS,
} from "@baccarat/practice";
import { columns } from "../text/columns.js";
import { tableauText } from "../text/tableau.js";
import { jsonLine, paint } from "../text/terminal.js";

const COLOURS = { known: paint.green, learning: paint.yellow, missed: paint.red, new: paint.dim };

/** The tableau twice, with each cell's accuracy and its speed, and then the score on each topic. */
export function mapText(progress: Progress): string {
  const accuracy = ({ id }: TableauCell) => {
    const score = progress.cells[id];
    const standing = standingOf(score);
    return COLOURS[standing](STANDINGS[standing].mark + (score ? accuracyOf(score) : ""));
  };
  const speed = ({ id }: TableauCell) => {
    const score = progress.cells[id];
    return COLOURS[standingOf(score)](score ? showSpeed(score) : STANDINGS.new.mark);
  };
  const key = Object.values(STANDINGS).map(({ mark, meaning }) => `${mark} ${meaning}`);
  const topics = TOPICS.flatMap((topic) => {
    const score = progress.topics[topic];
    return score ? [[TOPIC_NAMES[topic], `${score.asked}`, `${accuracyOf(score)}%`, showSpeed(score)]] : [];
  });
  return [
    `${paint.bold("Accuracy: the percentage of right answers")}\n`,
    tableauText({ cell: accuracy, key: key.join("\n") }),
    `${paint.bold("Speed: the time of recent right answers")}\n`,
    tableauText({ cell: speed, key: "- no right answer has been timed (piped answers never are)" }),
    ...(topics.length ? [columns([["Topic", "Asked", "Right", "Speed"], ...topics], "lrrr")] : []),
    `${describeProgress(progress)}\n`,
  ].join("\n");
}

export function mapJson({ cells }: Progress): string {
  const lines = tableauCells().map(({ id, decision }) => {
    const { asked = 0, right = 0, milliseconds = null } = cells[id] ?? {};
    const standing = standingOf(cells[id]);
    return jsonLine({ cell: id, action: decision.action, standing, asked, right, milliseconds });
  });
  return lines.join("");
}
