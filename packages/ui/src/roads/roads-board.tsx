import {
  type Bead,
  type BigRoadCell,
  DERIVED_ROADS,
  type DerivedRoad,
  inSource,
  type Place,
  ROAD_ROWS,
  roadsOf,
  type TableState,
} from "@baccarat/engine";
import { sideName, type Translator } from "@baccarat/text";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { useTranslator } from "../language.js";
import { SCROLLER } from "../scroller.js";
import { NextMarksStrip } from "./next-marks.js";
import { circle, DERIVED_SHAPES, RING, SLASH } from "./shapes.js";

/** More than any real shoe fills. A stacked shoe can run on for ever, and then its newest columns are drawn. */
const MOST_COLUMNS = { beads: 20, marks: 80 };
const SPOKEN_MARKS = 8;
const BEAD_KEYS: Readonly<Record<string, number>> = {
  ArrowUp: -1,
  ArrowDown: 1,
  ArrowLeft: -ROAD_ROWS,
  ArrowRight: ROAD_ROWS,
};

export interface RoadsBoardProps {
  /** One shoe's results so far. Keep the array while they are the same, and the board is not drawn again. */
  readonly beads: readonly Bead[];
  /** The coup to pick out. */
  readonly current?: number | undefined;
  /** For the coups of an extract: which of its source they are. */
  readonly cutFrom?: TableState["cutFrom"];
  /** Given this, the beads are buttons. */
  readonly onPick?: ((coup: number) => void) | undefined;
}

function newest<Cell extends Place>(
  cells: readonly Cell[],
  most: number,
): { shown: Cell[]; columns: number } {
  const end = cells.reduce((last, { column }) => Math.max(last, column + 1), 0);
  const first = Math.max(0, end - most);
  const shown = cells.flatMap((cell) =>
    cell.column < first ? [] : { ...cell, column: cell.column - first },
  );
  return { shown, columns: end - first };
}

interface SheetProps {
  readonly name: string;
  readonly kind: string;
  readonly columns: number;
  readonly children: ComponentChildren;
}

/** Squared paper that scrolls to its newest column. */
function Sheet({ name, kind, columns, children }: SheetProps): VNode {
  const sheet = useRef<HTMLElement>(null);
  useEffect(() => void sheet.current?.scrollTo({ left: sheet.current.scrollWidth }), [columns]);
  return (
    <div class={`road ${kind}`}>
      <p aria-hidden="true">{name}</p>
      <figure ref={sheet} aria-label={name} {...SCROLLER}>
        <div class="road-grid">{children}</div>
      </figure>
    </div>
  );
}

/** The plate is one stop for Tab, and the arrows move inside it. */
function moveAmongBeads(event: KeyboardEvent): void {
  const move = BEAD_KEYS[event.key];
  if (!move || event.shiftKey) return;
  event.preventDefault();
  const bead = event.currentTarget as HTMLElement;
  const beads = [...(bead.parentElement?.children ?? [])] as HTMLElement[];
  beads[beads.indexOf(bead) + move]?.focus();
}

function BeadPlate({
  cells,
  current,
  cutFrom,
  onPick,
}: Omit<RoadsBoardProps, "beads"> & { cells: readonly (Bead & Place)[] }): VNode {
  const t = useTranslator();
  const { shown, columns } = newest(cells, MOST_COLUMNS.beads);
  return (
    <Sheet name={t("road.beadPlate")} kind="bead-plate" columns={columns}>
      {shown.map(({ coup, winner, playerPair, bankerPair }, place) => {
        const bead = t("board.bead", { coup, winner: sideName(t, winner), playerPair, bankerPair });
        const numbered = inSource({ cutFrom }, coup);
        const label = numbered ? t("board.beadInSource", { bead, ...numbered }) : bead;
        const letter = t(`road.letter.${winner}`);
        const look = `bead ${winner}${playerPair ? " player-pair" : ""}${bankerPair ? " banker-pair" : ""}`;
        return onPick ? (
          <button
            key={place}
            type="button"
            class={look}
            title={label}
            aria-label={label}
            aria-current={coup === current ? "true" : undefined}
            tabIndex={place === shown.length - 1 ? 0 : -1}
            onClick={() => onPick(coup)}
            onKeyDown={moveAmongBeads}
          >
            {letter}
          </button>
        ) : (
          <i key={place} role="img" class={look} aria-label={label}>
            {letter}
          </i>
        );
      })}
    </Sheet>
  );
}

interface MarksProps<Cell> {
  readonly name: string;
  readonly kind: string;
  readonly cells: readonly Cell[];
  readonly word: (cell: Cell) => string;
  /** By class name: a shape, and which cells get it. All of a layer is one path, which keeps a jump quick. */
  readonly layers: Readonly<Record<string, [shape: string, isMarked: (cell: Cell) => unknown]>>;
}

function Marks<Cell extends Place & { ties?: number }>({
  name,
  kind,
  cells,
  word,
  layers,
}: MarksProps<Cell>): VNode {
  const t = useTranslator();
  const { shown, columns } = newest(cells, MOST_COLUMNS.marks);
  return (
    <Sheet name={name} kind={kind} columns={columns}>
      <svg
        viewBox={`0 0 ${10 * (columns || 1)} ${10 * ROAD_ROWS}`}
        role="img"
        aria-label={
          cells.length
            ? t("board.ending", { marks: t.list(cells.slice(-SPOKEN_MARKS).map(word)) })
            : t("board.empty")
        }
      >
        {Object.entries(layers).map(([look, [shape, isMarked]]) => (
          <path
            key={look}
            class={look}
            d={shown
              .filter(isMarked)
              .map(({ column, row }) => `M${10 * column} ${10 * row}${shape}`)
              .join("")}
          />
        ))}
        {shown
          .filter(({ ties = 0 }) => ties > 1)
          .map(({ column, row, ties }) => (
            <text key={`${column} ${row}`} x={10 * column + 4.7} y={10 * row + 6.6}>
              {ties}
            </text>
          ))}
      </svg>
    </Sheet>
  );
}

function drawBoard(t: Translator, { beads, current, cutFrom, onPick }: RoadsBoardProps): VNode {
  const roads = roadsOf(beads);
  const derived = (road: DerivedRoad) => {
    const { shape, look } = DERIVED_SHAPES[road];
    return (
      <Marks
        key={road}
        name={t(`road.${road}`)}
        kind="derived"
        cells={roads[road]}
        word={({ colour }) => t(`board.colour.${colour}`)}
        layers={{
          [`red ${look}`]: [shape, ({ colour }) => colour === "red"],
          [`blue ${look}`]: [shape, ({ colour }) => colour === "blue"],
        }}
      />
    );
  };
  return (
    <div class="roads">
      <div class="roads-layout">
        <BeadPlate cells={roads.beadPlate} current={current} cutFrom={cutFrom} onPick={onPick} />
        <Marks<BigRoadCell>
          name={t("road.bigRoad")}
          kind="big-road"
          cells={roads.bigRoad}
          word={({ winner }) => sideName(t, winner ?? "tie")}
          layers={{
            red: [RING, ({ winner }) => winner === "banker"],
            blue: [RING, ({ winner }) => winner === "player"],
            green: [SLASH, ({ ties }) => ties],
            "red dot": [circle(2, 2, 1.7), ({ bankerPair }) => bankerPair],
            "blue dot": [circle(7.4, 7.4, 1.7), ({ playerPair }) => playerPair],
          }}
        />
        {DERIVED_ROADS.map(derived)}
      </div>
      <NextMarksStrip next={roads.next} />
    </div>
  );
}

/** The five roads of one shoe. */
export function RoadsBoard(props: RoadsBoardProps): VNode {
  const t = useTranslator();
  return useMemo(() => drawBoard(t, props), [t, props.beads, props.current, props.cutFrom, props.onPick]);
}
