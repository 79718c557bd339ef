import type { AuditTable } from "@baccarat/records";
import { useTranslator } from "@baccarat/ui";
import type { VNode } from "preact";
import type { Checked } from "./check-task.js";
import type { OpenFile } from "./open-file.js";
import { columnsIn } from "./reading.js";
import { RemarkAndAnswers } from "./remark.js";

function Table({ table: { title, head, rows, align } }: { table: AuditTable }): VNode {
  const kind = (column: number) => (align[column] === "r" ? "number" : undefined);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section class="file-table" aria-label={title} tabIndex={0}>
      <table class="data">
        <caption>{title}</caption>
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
      </table>
    </section>
  );
}

/** What a finished audit left unchecked, and its sums. */
export function Summary({ file, checked }: { file: OpenFile; checked: Checked }): VNode | null {
  const t = useTranslator();
  if (!checked.audit) return null;
  const { tables, unchecked } = checked.audit;
  return (
    <>
      <h2>{t("audit.unchecked")}</h2>
      <ul class="file-remarks small">
        {unchecked.map((remark) => (
          <li key={remark.text}>
            <RemarkAndAnswers file={file} remark={remark} columns={columnsIn(checked)} />
          </li>
        ))}
      </ul>
      {tables.map((table) => table.rows.length > 0 && <Table key={table.title} table={table} />)}
    </>
  );
}
