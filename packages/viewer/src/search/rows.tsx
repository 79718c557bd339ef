import type { Rows } from "@baccarat/cases";
import type { VNode } from "preact";
import { AddToCase } from "../case/add-button.js";
import { openInReplay } from "../files/file-log.js";
import { createFiles } from "../files/open-files.js";
import { usePage } from "../shell/page.js";
import type { PlacedRows } from "./search-task.js";
import { useUnfolded } from "./unfolded.js";

const AT_A_TIME = 50;

function Actions({ id, coup }: PlacedRows["places"][number]): VNode | null {
  const page = usePage();
  const file = page.state(createFiles).get(id);
  if (!file || coup === null) return null;
  const label = page.t("search.replayCoup", { coup, file: file.name });
  return (
    <span class="row">
      <button type="button" aria-label={label} onClick={() => openInReplay(page, file, { coup })}>
        {page.t("search.replay")}
      </button>
      <AddToCase file={file} coup={coup} />
    </span>
  );
}

/** On a phone each row wraps, and its cells carry their headings. */
export function RowsTable({ label, table }: { label: string; table: Rows & Partial<PlacedRows> }): VNode {
  const { t } = usePage();
  const { headings, align, rows, places, count = rows.length } = table;
  const [shown, setShown] = useUnfolded(table, AT_A_TIME);
  const kindOf = (column: number) => (align[column] === "r" ? "number" : undefined);
  return (
    <>
      <table class="data found" aria-label={label}>
        <thead>
          <tr>
            {headings.map((heading, column) => (
              <th key={column} scope="col" class={kindOf(column)}>
                {heading}
              </th>
            ))}
            {places && (
              <th scope="col">
                <span class="sr-only">{t("search.actions")}</span>
              </th>
            )}
          </tr>
        </thead>
        <tbody>
          {rows.slice(0, places ? shown : undefined).map((row, place) => (
            <tr key={place}>
              {row.map((text, column) => (
                <td key={column} class={kindOf(column)} data-heading={headings[column]}>
                  {text || null}
                </td>
              ))}
              {places?.[place] && (
                <td class="actions">
                  <Actions {...places[place]} />
                </td>
              )}
            </tr>
          ))}
        </tbody>
      </table>
      {places && Math.min(shown, rows.length) < count && (
        <p class="row">
          {shown < rows.length && (
            <button type="button" onClick={() => setShown(shown + AT_A_TIME)}>
              {t("search.more")}
            </button>
          )}
          <span class="muted">
            {t("search.shown", { shown: Math.min(shown, rows.length), count, isCut: shown >= rows.length })}
          </span>
        </p>
      )}
    </>
  );
}
