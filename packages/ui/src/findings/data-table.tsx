import type { ComponentChildren, VNode } from "preact";

type Cells = readonly (readonly ComponentChildren[])[];

export interface TableCellsProps {
  readonly head?: readonly string[];
  readonly rows: Cells;
  readonly isNumber: (column: number) => boolean;
}

/** A table's head and body. */
export function TableCells({ head, rows, isNumber }: TableCellsProps): VNode {
  const kind = (column: number) => (isNumber(column) ? "number" : undefined);
  return (
    <>
      {head && (
        <thead>
          <tr>
            {head.map((name, column) =>
              name ? (
                <th key={column} scope="col" class={kind(column)}>
                  {name}
                </th>
              ) : (
                <td key={column} />
              ),
            )}
          </tr>
        </thead>
      )}
      <tbody>
        {rows.map((row, place) => (
          <tr key={place}>
            {row.map((text, column) => (
              <td key={column} class={kind(column)}>
                {text}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </>
  );
}

export interface DataTableProps {
  readonly caption?: string;
  readonly columns: readonly string[];
  /** How many columns hold words. The rest hold amounts. */
  readonly words?: number;
  readonly rows: Cells;
}

export function DataTable({ caption, columns, rows, words = 2 }: DataTableProps): VNode {
  return (
    <table class="data money">
      {caption && <caption class="muted small">{caption}</caption>}
      <TableCells head={columns} rows={rows} isNumber={(column) => column >= words} />
    </table>
  );
}
