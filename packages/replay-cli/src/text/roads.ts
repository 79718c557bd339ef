import {
  type BigRoadCell,
  type DerivedCell,
  type Place,
  ROAD_ROWS,
  type Roads,
  type Winner,
} from "@baccarat/engine";
import { t } from "./language.js";
import { paint } from "./terminal.js";

const COLOURS = { player: paint.blue, banker: paint.red, tie: paint.green };
const letter = (of: Winner | DerivedCell["colour"]) => t(`terminal.roads.letter.${of}`);
const LETTERS = {
  player: letter("player"),
  banker: letter("banker"),
  tie: letter("tie"),
  red: letter("red"),
  blue: letter("blue"),
};

export const ROADS_LEGEND: string = `${t("terminal.roads.legend")}\n`;

/** A road as six rows, continued below when it is wider than the screen. */
function grid<Cell extends Place>(
  title: string,
  cells: readonly Cell[],
  cellWidth: number,
  draw: (cell: Cell) => string,
): string {
  const across = Math.max(1, Math.floor(((process.stdout.columns || 120) - 2) / cellWidth));
  const pages: string[][][] = [];
  for (const cell of cells) {
    const page = Math.floor(cell.column / across);
    pages[page] ??= Array.from({ length: ROAD_ROWS }, () => []);
    ((pages[page] as string[][])[cell.row] as string[])[cell.column % across] = draw(cell);
  }
  const blank = paint.dim("·".padEnd(cellWidth));
  const drawn = pages.map((rows) => {
    const length = Math.max(...rows.map((row) => row.length));
    return rows
      .map((row) => `  ${Array.from({ length }, (_, column) => row[column] ?? blank).join("")}`.trimEnd())
      .join("\n");
  });
  return `${paint.bold(title)}\n${drawn.join(`\n  ${t("terminal.roads.continued")}\n`) || `  ${t("terminal.roads.empty")}`}\n`;
}

function pairMark({ playerPair, bankerPair }: { playerPair: boolean; bankerPair: boolean }): string {
  return playerPair ? (bankerPair ? ":" : ".") : bankerPair ? "'" : "";
}

function bigRoadCell(cell: BigRoadCell): string {
  const side = cell.winner ?? "tie";
  const ties = cell.ties > 9 ? "+" : cell.ties ? String(cell.ties) : "";
  return COLOURS[side](LETTERS[side]) + paint.green(ties) + pairMark(cell).padEnd(2 - ties.length);
}

const derivedCell = ({ colour }: DerivedCell) => `${paint[colour](LETTERS[colour])} `;

/** The five roads of a shoe. Letters carry the meaning, so they read the same without colour. */
export function roadsText(roads: Roads): string {
  return [
    grid(
      t("terminal.roads.beadPlate"),
      roads.beadPlate,
      3,
      (bead) => COLOURS[bead.winner](LETTERS[bead.winner]) + pairMark(bead).padEnd(2),
    ),
    grid(t("terminal.roads.bigRoad"), roads.bigRoad, 3, bigRoadCell),
    grid(t("terminal.roads.bigEye"), roads.bigEye, 2, derivedCell),
    grid(t("terminal.roads.small"), roads.small, 2, derivedCell),
    grid(t("terminal.roads.cockroach"), roads.cockroach, 2, derivedCell),
  ].join("");
}
