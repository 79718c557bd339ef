import { isPair } from "../rules/facts.js";
import type { Hands, Side, Winner } from "../rules/hand.js";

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

/** The derived roads, which look back one, two and three columns of the big road. */
export const DERIVED_ROADS = ["bigEye", "small", "cockroach"] as const;
export type DerivedRoad = (typeof DERIVED_ROADS)[number];

/** What one more win would add to each derived road: null where that road would not have begun. */
export type NextMarks = Readonly<Record<DerivedRoad, DerivedCell["colour"] | null>>;

export interface Roads {
  readonly beadPlate: readonly (Bead & Place)[];
  readonly bigRoad: readonly BigRoadCell[];
  readonly bigEye: readonly DerivedCell[];
  readonly small: readonly DerivedCell[];
  readonly cockroach: readonly DerivedCell[];
  /** By the side that wins next. A tie adds nothing. */
  readonly next: Readonly<Record<Side, NextMarks>>;
}

/** A shoe's roads in letters: B, P and T for results, R and B for red and blue. */
export interface RoadLetters {
  readonly results: string;
  readonly bigRoad: readonly string[];
  readonly bigEye: string;
  readonly small: string;
  readonly cockroach: string;
  /** The letter that each side's win would add to each of those three, or none. */
  readonly next: Readonly<Record<Side, Readonly<Record<DerivedRoad, string>>>>;
}

/** A void coup leaves no bead. */
export function beadOf(
  record: Hands & { readonly coup: number; readonly winner: Winner | null },
): Bead | undefined {
  const { coup, winner } = record;
  return winner
    ? { coup, winner, playerPair: isPair(record.player), bankerPair: isPair(record.banker) }
    : undefined;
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
      // Adding to a spread is several times slower.
      return Object.assign({}, cell, { column, row });
    });
  });
}

type Mark = Omit<BigRoadCell, keyof Place>;

function marksOf(beads: readonly Bead[]): Mark[] {
  const marks: Mark[] = [];
  for (const { coup, winner, playerPair, bankerPair } of beads) {
    const last = marks.at(-1);
    const isTie = winner === "tie";
    // A tie joins the cell before it, and ties that open a shoe join the first cell. Their pairs go with them.
    if (!last || (!isTie && last.winner)) {
      marks.push({ coup, playerPair, bankerPair, winner: isTie ? null : winner, ties: isTie ? 1 : 0 });
      continue;
    }
    marks[marks.length - 1] = {
      coup: isTie ? last.coup : coup,
      winner: isTie ? last.winner : winner,
      ties: last.ties + (isTie ? 1 : 0),
      playerPair: last.playerPair || playerPair,
      bankerPair: last.bankerPair || bankerPair,
    };
  }
  return marks;
}

type Streaks = readonly (readonly Mark[])[];

/** The colour that a mark at this depth of this streak gives a derived road. Only earlier streaks are read. */
function colourAt(streaks: Streaks, road: DerivedRoad, { column, row }: Place): NextMarks[DerivedRoad] {
  const back = DERIVED_ROADS.indexOf(road) + 1;
  if (column < back + (row === 0 ? 1 : 0)) return null;
  const length = (behind: number) => streaks[column - behind]?.length;
  const isRed = row === 0 ? length(1) === length(1 + back) : length(back) !== row;
  return isRed ? "red" : "blue";
}

function derive(streaks: Streaks, road: DerivedRoad): DerivedCell[] {
  const cells = streaks.flatMap((streak, column) =>
    streak.flatMap(({ coup }, row) => {
      const colour = colourAt(streaks, road, { column, row });
      return colour ? { coup, colour } : [];
    }),
  );
  return layOut(streaksOf(cells, ({ colour }) => colour));
}

function byRoad<Value>(of: (road: DerivedRoad) => Value): Record<DerivedRoad, Value> {
  return { bigEye: of("bigEye"), small: of("small"), cockroach: of("cockroach") };
}

function nextMarks(streaks: Streaks, side: Side): NextMarks {
  const last = streaks.at(-1);
  const place =
    last?.[0]?.winner === side
      ? { column: streaks.length - 1, row: last.length }
      : { column: streaks.length, row: 0 };
  return byRoad((road) => colourAt(streaks, road, place));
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
    bigEye: derive(streaks, "bigEye"),
    small: derive(streaks, "small"),
    cockroach: derive(streaks, "cockroach"),
    next: { banker: nextMarks(streaks, "banker"), player: nextMarks(streaks, "player") },
  };
}

export function roadLetters(roads: Roads): RoadLetters {
  const winners = (cells: readonly { winner: string | null }[]) =>
    cells.map(({ winner }) => initial(winner)).join("");
  const colours = (cells: readonly DerivedCell[]) => cells.map(({ colour }) => initial(colour)).join("");
  const added = (side: Side) => byRoad((road) => initial(roads.next[side][road]));
  return {
    results: winners(roads.beadPlate),
    bigRoad: winners(roads.bigRoad).match(/B+|P+/g) ?? [],
    bigEye: colours(roads.bigEye),
    small: colours(roads.small),
    cockroach: colours(roads.cockroach),
    next: { banker: added("banker"), player: added("player") },
  };
}
