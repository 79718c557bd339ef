import type { ComponentChildren, VNode } from "preact";

export interface DataTableProps {
  readonly caption?: string;
  readonly columns: readonly string[];
  /** How many columns hold words. The rest hold amounts. */
  readonly words?: number;
  readonly rows: readonly (readonly ComponentChildren[])[];
}

export function DataTable({ caption, columns, rows, words = 2 }: DataTableProps): VNode {
  const kind = (column: number) => (column >= words ? "number" : undefined);
  return (
    <table class="data money">
      {caption && <caption class="muted small">{caption}</caption>}
      <thead>
        <tr>
          {columns.map((name, column) => (
            <th key={name} scope="col" class={kind(column)}>
              {name}
            </th>
          ))}
        </tr>
      </thead>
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
    </table>
  );
}
