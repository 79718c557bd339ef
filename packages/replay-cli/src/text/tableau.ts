import { type TableauCell, tableau } from "@baccarat/engine";
import { t } from "./language.js";
import { paint } from "./terminal.js";
import { widthOf } from "./width.js";

const CELL_WIDTH = 5;
const LABEL_WIDTH = 14;

export interface TableauStyle {
  /** The ids (`cellOf`) of the deciding cells. They are put in brackets, so they show without colour too. */
  readonly marked?: readonly string[];
  /** What a cell shows in place of D or S: at most four characters, painted or not. */
  readonly cell?: (cell: TableauCell) => string;
  /** The line under the chart, in place of the key to D and S. */
  readonly key?: string;
  readonly indent?: string;
}

const letter = ({ decision }: TableauCell) =>
  decision.action === "draw"
    ? paint.green(t("terminal.tableau.draw"))
    : paint.dim(t("terminal.tableau.stand"));

function centred(text: string): string {
  const spare = Math.max(0, CELL_WIDTH - widthOf(text));
  return " ".repeat(Math.ceil(spare / 2)) + text + " ".repeat(Math.floor(spare / 2));
}

/** The chart of third-card rules, under 80 columns wide. */
export function tableauText({ marked = [], cell = letter, key, indent = "" }: TableauStyle = {}): string {
  const { player, banker } = tableau();
  const show = (one: TableauCell) =>
    marked.includes(one.id) ? paint.bold(paint.inverse(`[${cell(one)}]`)) : cell(one);
  const row = (label: string, cells: readonly string[]) =>
    label + " ".repeat(Math.max(0, LABEL_WIDTH - widthOf(label))) + cells.map(centred).join("");
  const totals = player.map(({ decision }) => `${decision.total}`);
  const [totalAbove = "", totalBelow = ""] = t("terminal.tableau.bankerTotal").split("\n");
  const [stoodAbove = "", stoodBelow = ""] = t("terminal.tableau.playerStood").split("\n");
  const thirds = (banker[0] ?? []).map(({ decision }) => `${decision.third ?? stoodBelow}`);
  const lines = [
    paint.bold(row(t("terminal.tableau.playerTotal"), totals).trimEnd()),
    row("", player.map(show)),
    "",
    paint.bold(`${row(totalAbove, [])}${stoodAbove}  ${t("terminal.tableau.thirdCard")}`),
    paint.bold(row(totalBelow, thirds).trimEnd()),
    ...banker.map((cells, total) => row(`  ${total}`, cells.map(show))),
    "",
    key ?? t("terminal.tableau.key", { isMarked: marked.length > 0 }),
  ];
  return lines.map((line) => `${(indent + line).trimEnd()}\n`).join("");
}
