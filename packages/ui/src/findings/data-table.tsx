import type { ComponentChildren, VNode } from "preact";

export interface DataTableProps {
  readonly caption?: string;
  /** Two columns of words, and then any amounts. */
  readonly columns: readonly string[];
  readonly rows: readonly (readonly ComponentChildren[])[];
}

export function DataTable({ caption, columns, rows }: DataTableProps): VNode {
  const kind = (column: number) => (column > 1 ? "number" : undefined);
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
