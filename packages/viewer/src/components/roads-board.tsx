import "./roads-board.css";
import { type Bead, roadsOf } from "@baccarat/engine";
import { type BigRoadCell, type DerivedCell, type Place, SIDE_NAMES } from "@baccarat/engine/tools";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";

/** More than any real shoe fills. A stacked shoe can run on for ever, and then its newest columns are drawn. */
const MOST_COLUMNS = 60;

export interface RoadsBoardProps {
  /** One shoe's results so far. Keep the array while they are the same, and the board is not drawn again. */
  readonly beads: readonly Bead[];
  /** The coup to pick out. */
  readonly current?: number | undefined;
  /** Given this, the beads are buttons, and so are the marks of the other roads to a pointer. */
  readonly onPick?: ((coup: number) => void) | undefined;
}

type Cell = Place & { readonly coup: number };
type Pairs = Pick<Bead, "playerPair" | "bankerPair">;

const pairsOf = ({ playerPair, bankerPair }: Pairs) =>
  `${playerPair ? " player-pair" : ""}${bankerPair ? " banker-pair" : ""}`;
const describeBead = (bead: Bead) =>
  `Coup ${bead.coup}: ${SIDE_NAMES[bead.winner]}${pairsOf(bead).replace(/ (\w+)-/g, ", $1 ")}`;

interface RoadProps<Mark extends Cell> {
  readonly name: string;
  readonly kind: string;
  readonly cells: readonly Mark[];
  /** The road in words, for a screen reader. */
  readonly words?: string;
  readonly draw: (cell: Mark, style: { gridArea: string }) => ComponentChildren;
}

function Road<Mark extends Cell>({ name, kind, cells, words, draw }: RoadProps<Mark>): VNode {
  const sheet = useRef<HTMLElement>(null);
  const columns = cells.reduce((most, { column }) => Math.max(most, column + 1), 0);
  const first = Math.max(0, columns - MOST_COLUMNS);
  useEffect(() => sheet.current?.scrollTo({ left: sheet.current.scrollWidth }), [columns]);
  return (
    <div class={`road ${kind}`}>
      <p aria-hidden="true">{name}</p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must be able to reach it. */}
      <figure ref={sheet} aria-label={words ? `${name}: ${words}` : name} tabIndex={0}>
        <div class="road-grid">
          {cells
            .filter(({ column }) => column >= first)
            .map((cell) => draw(cell, { gridArea: `${cell.row + 1}/${cell.column - first + 1}` }))}
        </div>
      </figure>
    </div>
  );
}

const BEAD_KEYS: Readonly<Record<string, number>> = {
  ArrowUp: -1,
  ArrowDown: 1,
  ArrowLeft: -6,
  ArrowRight: 6,
};

/** The plate is one stop for Tab, and the arrows move inside it. */
function moveAmongBeads(event: KeyboardEvent): void {
  const move = BEAD_KEYS[event.key];
  if (!move) return;
  event.preventDefault();
  const bead = event.currentTarget as HTMLElement;
  const beads = [...(bead.parentElement?.children ?? [])] as HTMLElement[];
  beads[beads.indexOf(bead) + move]?.focus();
}

function drawBoard({ beads, current, onPick }: RoadsBoardProps): VNode {
  const roads = roadsOf(beads);
  const recent = <Mark,>(cells: readonly Mark[], word: (cell: Mark) => string) =>
    cells.length ? `ends ${cells.slice(-8).map(word).join(", ")}` : "empty";
  const mark = (cell: Cell, style: object, look: string, text?: number) => (
    <i
      key={cell.coup}
      class={look}
      style={{ ...style }}
      aria-hidden="true"
      onClick={() => onPick?.(cell.coup)}
    >
      {text}
    </i>
  );
  const derived = (name: string, kind: string, cells: readonly DerivedCell[]) => (
    <Road
      name={name}
      kind={`derived ${kind}`}
      cells={cells}
      words={recent(cells, ({ colour }) => colour)}
      draw={(cell, style) => mark(cell, style, cell.colour)}
    />
  );
  const bead = (cell: Bead & Place, style: { gridArea: string }) => {
    const look = { style, class: cell.winner + pairsOf(cell), "aria-label": describeBead(cell) };
    const letter = SIDE_NAMES[cell.winner][0];
    return onPick ? (
      <button
        key={cell.coup}
        type="button"
        {...look}
        title={look["aria-label"]}
        aria-current={cell.coup === current ? "true" : undefined}
        tabIndex={cell.coup === beads.at(-1)?.coup ? 0 : -1}
        onClick={() => onPick(cell.coup)}
        onKeyDown={moveAmongBeads}
      >
        {letter}
      </button>
    ) : (
      <i key={cell.coup} role="img" {...look}>
        {letter}
      </i>
    );
  };
  const big = (cell: BigRoadCell, style: object) =>
    mark(
      cell,
      style,
      `${cell.winner ?? ""}${cell.ties ? " tied" : ""}${pairsOf(cell)}`,
      cell.ties > 1 ? cell.ties : undefined,
    );

  return (
    <div class={`roads ${onPick ? "pickable" : ""}`}>
      <div class="roads-layout">
        <Road name="Bead plate" kind="bead-plate" cells={roads.beadPlate} draw={bead} />
        <Road
          name="Big road"
          kind="big-road"
          cells={roads.bigRoad}
          words={recent(roads.bigRoad, ({ winner }) => SIDE_NAMES[winner ?? "tie"])}
          draw={big}
        />
        {derived("Big eye boy", "big-eye", roads.bigEye)}
        {derived("Small road", "small-road", roads.small)}
        {derived("Cockroach pig", "cockroach", roads.cockroach)}
      </div>
    </div>
  );
}

/** The five roads of one shoe. */
export function RoadsBoard(props: RoadsBoardProps): VNode {
  return useMemo(() => drawBoard(props), [props.beads, props.current, props.onPick]);
}
