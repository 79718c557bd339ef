import { type Side, type TableauCell, tableau } from "@baccarat/engine";
import type { ComponentChildren, VNode } from "preact";
import { useTranslator } from "../language.js";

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
  const t = useTranslator();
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
      {content ?? <span aria-hidden="true">{t(`chart.letter.${action}`)}</span>}
      {(label || content === undefined) && (
        <span class="sr-only">{label ?? t(`chart.action.${action}`)}</span>
      )}
    </td>
  );
}

/** The third-card rules, read off the machine. */
export function TableauChart(props: TableauChartProps): VNode {
  const t = useTranslator();
  const side = (name: Side) => (words: ComponentChildren) => <b class={`tableau-${name}`}>{words}</b>;
  const cells = (row: readonly TableauCell[]) =>
    row.map((cell) => <Cell key={cell.id} cell={cell} {...props} />);
  const isEarlyEnd = props.lit === "natural" || props.lit === "early-tie";
  return (
    <div class="tableau">
      <table>
        <caption>{t.rich("chart.player", { side: side("player") })}</caption>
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
        <caption>{t.rich("chart.banker", { side: side("banker") })}</caption>
        <thead>
          <tr>
            <th scope="col">
              <span class="sr-only">{t("chart.bankerTotal")}</span>
            </th>
            {CHART.banker[0]?.map(({ id, decision }) => (
              <th key={id} scope="col" class={decision.third === undefined ? "tableau-none" : undefined}>
                {decision.third ?? t("chart.noThirdCard")}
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
          {t("chart.key")}{" "}
          <span
            class={isEarlyEnd ? "lit" : undefined}
            data-cell={isEarlyEnd ? props.lit : undefined}
            aria-current={isEarlyEnd ? "true" : undefined}
          >
            {t(props.lit === "early-tie" ? "chart.earlyTie" : "chart.natural")}
          </span>
        </p>
      )}
    </div>
  );
}
