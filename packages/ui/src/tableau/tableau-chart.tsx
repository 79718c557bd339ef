import { type TableauCell, tableau } from "@baccarat/engine";
import type { ComponentChildren, VNode } from "preact";

export interface CellLook {
  /** In place of the letter D or S. It may be a button. */
  readonly content?: ComponentChildren;
  /** Any CSS background. The text on it is light. */
  readonly background?: string | undefined;
  /** What a screen reader says, and a pointer shows, in place of "draws" or "stands". */
  readonly label?: string | undefined;
}

export interface TableauChartProps {
  /** The deciding cell, as `cellOf` names it. */
  readonly lit?: string | undefined;
  /** Cells that decided earlier in the coup. */
  readonly passed?: readonly string[] | undefined;
  readonly look?: ((cell: TableauCell) => CellLook) | undefined;
}

const CHART = tableau();

function Cell({ cell, lit, passed, look }: TableauChartProps & { cell: TableauCell }): VNode {
  const { action } = cell.decision;
  const { content, background, label } = look?.(cell) ?? {};
  const isLit = cell.id === lit;
  return (
    <td
      class={`${action} ${isLit ? "lit" : passed?.includes(cell.id) ? "passed" : ""}`}
      style={background ? { background } : undefined}
      title={label}
      data-cell={cell.id}
      aria-current={isLit ? "true" : undefined}
    >
      {content ?? <span aria-hidden="true">{action === "draw" ? "D" : "S"}</span>}
      {(label || content === undefined) && <span class="sr-only">{label ?? `${action}s`}</span>}
    </td>
  );
}

/** The third-card rules, read off the machine. */
export function TableauChart(props: TableauChartProps): VNode {
  const cells = (row: readonly TableauCell[]) =>
    row.map((cell) => <Cell key={cell.id} cell={cell} {...props} />);
  const isEarlyEnd = props.lit === "natural" || props.lit === "early-tie";
  return (
    <div class="tableau">
      <table>
        <caption>
          <b class="tableau-player">Player</b>, by total
        </caption>
        <thead>
          <tr>
            {CHART.player.map(({ id, decision }) => (
              <th key={id} scope="col">
                {decision.total}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          <tr>{cells(CHART.player)}</tr>
        </tbody>
      </table>
      <table>
        <caption>
          <b class="tableau-banker">Banker</b>, by total (down) and Player's third card (across)
        </caption>
        <thead>
          <tr>
            <th scope="col">
              <span class="sr-only">Banker's total</span>
            </th>
            {CHART.banker[0]?.map(({ id, decision }) => (
              <th key={id} scope="col" class={decision.third === undefined ? "tableau-none" : undefined}>
                {decision.third ?? "none"}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {CHART.banker.map((row, total) => (
            <tr key={row[0]?.id}>
              <th scope="row">{total}</th>
              {cells(row)}
            </tr>
          ))}
        </tbody>
      </table>
      {!props.look && (
        <p class="muted">
          D draws, S stands.{" "}
          <span
            class={isEarlyEnd ? "lit" : undefined}
            data-cell={isEarlyEnd ? props.lit : undefined}
            aria-current={isEarlyEnd ? "true" : undefined}
          >
            {props.lit === "early-tie" ? "Equal totals end the coup." : "A natural 8 or 9 ends the coup."}
          </span>
        </p>
      )}
    </div>
  );
}
