import type { AuditTable } from "@baccarat/records";
import { TableCells, useTranslator } from "@baccarat/ui";
import type { VNode } from "preact";
import type { Checked } from "./check-task.js";
import type { OpenFile } from "./open-file.js";
import { columnsIn } from "./reading.js";
import { RemarkAndAnswers } from "./remark.js";

function Table({ table: { title, head, rows, align } }: { table: AuditTable }): VNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section class="file-table" aria-label={title} tabIndex={0}>
      <table class="data">
        <caption>{title}</caption>
        <TableCells head={head} rows={rows} isNumber={(column) => align[column] === "r"} />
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
