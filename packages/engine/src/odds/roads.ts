import type { Hands, Side, Winner } from "../rules/hand.js";
import { possiblePairings } from "../rules/outcome.js";

export const ROAD_ROWS = 6;

export interface Bead {
  readonly coup: number;
  readonly winner: Winner;
  readonly playerPair: boolean;
  readonly bankerPair: boolean;
}

export interface Place {
  readonly column: number;
  readonly row: number;
}

export interface BigRoadCell extends Omit<Bead, "winner">, Place {
  /** Null only while a shoe has had nothing but ties. */
  readonly winner: Side | null;
  readonly ties: number;
}

export interface DerivedCell extends Place {
  readonly coup: number;
  readonly colour: "red" | "blue";
}

export interface Roads {
  readonly beadPlate: readonly (Bead & Place)[];
  readonly bigRoad: readonly BigRoadCell[];
  readonly bigEye: readonly DerivedCell[];
  readonly small: readonly DerivedCell[];
  readonly cockroach: readonly DerivedCell[];
}

/** A shoe's roads in letters: B, P and T for results, R and B for red and blue. */
export interface RoadLetters {
  readonly results: string;
  readonly bigRoad: readonly string[];
  readonly bigEye: string;
  readonly small: string;
  readonly cockroach: string;
}

/** A void coup leaves no bead. */
export function beadOf(
  record: Hands & { readonly coup: number; readonly winner: Winner | null },
): Bead | undefined {
  const isPair = (hand: Side) => !possiblePairings(record[hand]).includes("none");
  const { coup, winner } = record;
  return winner ? { coup, winner, playerPair: isPair("player"), bankerPair: isPair("banker") } : undefined;
}

const initial = (word: string | null) => (word ?? "").charAt(0).toUpperCase();

function streaksOf<Cell>(cells: readonly Cell[], kindOf: (cell: Cell) => unknown): Cell[][] {
  const streaks: Cell[][] = [];
  for (const cell of cells) {
    const streak = streaks.at(-1);
    if (streak && kindOf(streak[0] as Cell) === kindOf(cell)) streak.push(cell);
    else streaks.push([cell]);
  }
  return streaks;
}

/** One column for each streak. A streak that meets the bottom or another streak turns right for good. */
function layOut<Cell>(streaks: readonly (readonly Cell[])[]): (Cell & Place)[] {
  const taken = new Set<number>();
  const isFree = (column: number, row: number) => row < ROAD_ROWS && !taken.has(column * ROAD_ROWS + row);
  let start = -1;
  return streaks.flatMap((streak) => {
    // A tail along the top row pushes the next streak past its end.
    do start++;
    while (!isFree(start, 0));
    let [column, row] = [start, -1];
    return streak.map((cell) => {
      if (column === start && isFree(column, row + 1)) row++;
      else column++;
      taken.add(column * ROAD_ROWS + row);
      return { ...cell, column, row };
    });
  });
}

type Mark = Omit<BigRoadCell, keyof Place>;

function marksOf(beads: readonly Bead[]): Mark[] {
  const marks: Mark[] = [];
  for (const { winner, ...bead } of beads) {
    const last = marks.at(-1);
    const isTie = winner === "tie";
    // A tie joins the cell before it, and ties that open a shoe join the first cell. Their pairs go with them.
    if (!last || (!isTie && last.winner)) {
      marks.push({ ...bead, winner: isTie ? null : winner, ties: isTie ? 1 : 0 });
      continue;
    }
    marks[marks.length - 1] = {
      coup: isTie ? last.coup : bead.coup,
      winner: isTie ? last.winner : winner,
      ties: last.ties + (isTie ? 1 : 0),
      playerPair: last.playerPair || bead.playerPair,
      bankerPair: last.bankerPair || bead.bankerPair,
    };
  }
  return marks;
}

function derive(streaks: readonly (readonly Mark[])[], back: number): DerivedCell[] {
  const length = (column: number) => streaks[column]?.length;
  const cells = streaks.flatMap((streak, column) =>
    streak.flatMap(({ coup }, row) => {
      if (column < back + (row === 0 ? 1 : 0)) return [];
      const isRed =
        row === 0 ? length(column - 1) === length(column - 1 - back) : length(column - back) !== row;
      return [{ coup, colour: isRed ? ("red" as const) : ("blue" as const) }];
    }),
  );
  return layOut(streaksOf(cells, ({ colour }) => colour));
}

/** The five roads of one shoe. They record the past and predict nothing. */
export function roadsOf(beads: readonly Bead[]): Roads {
  const streaks = streaksOf(marksOf(beads), ({ winner }) => winner);
  return {
    beadPlate: beads.map((bead, index) => ({
      ...bead,
      column: Math.floor(index / ROAD_ROWS),
      row: index % ROAD_ROWS,
    })),
    bigRoad: layOut(streaks),
    bigEye: derive(streaks, 1),
    small: derive(streaks, 2),
    cockroach: derive(streaks, 3),
  };
}

export function roadLetters(roads: Roads): RoadLetters {
  const winners = (cells: readonly { winner: string | null }[]) =>
    cells.map(({ winner }) => initial(winner)).join("");
  const colours = (cells: readonly DerivedCell[]) => cells.map(({ colour }) => initial(colour)).join("");
  return {
    results: winners(roads.beadPlate),
    bigRoad: winners(roads.bigRoad).match(/B+|P+/g) ?? [],
    bigEye: colours(roads.bigEye),
    small: colours(roads.small),
    cockroach: colours(roads.cockroach),
  };
}
