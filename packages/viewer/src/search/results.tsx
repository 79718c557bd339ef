import type { VNode } from "preact";
import { download } from "../browser/download.js";
import { usePage } from "../shell/page.js";
import { linkTo } from "../shell/route.js";
import { RowsTable } from "./rows.js";
import type { Found } from "./search-task.js";
import { useUnfolded } from "./unfolded.js";

/** With this at its start, a spreadsheet takes a file for UTF-8. */
const BYTE_ORDER_MARK = "\ufeff";

function Notes({ headline, ok, notes }: Found): VNode {
  const { t } = usePage();
  return (
    <div class={`notice stack search-notes ${ok ? "" : "bad"}`}>
      <p class="headline">{headline}</p>
      {notes.length > 0 && (
        <ul class="small">
          {notes.map(({ message, id }, place) => (
            <li key={place}>
              {message} {id && <a href={linkTo("files", { file: id })}>{t("search.toFile")}</a>}
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}

function StatementPanel({ player, entries, totals, csv }: NonNullable<Found["statement"]>): VNode {
  const { t } = usePage();
  const [isOpen, setIsOpen] = useUnfolded(entries.rows, false);
  const save = () => download(t("search.csvName", { player }), BYTE_ORDER_MARK + csv, "text/csv");
  return (
    <section class="panel stack">
      <h2>{t("statement.title", { player })}</h2>
      <RowsTable label={t("statement.byDay")} table={totals} />
      <p class="muted small">{t("statement.legend")}</p>
      <p class="row">
        <button type="button" aria-expanded={isOpen} onClick={() => setIsOpen(!isOpen)}>
          {t("search.entries", entries)}
        </button>
        <button type="button" onClick={save}>
          {t("search.csv")}
        </button>
      </p>
      {isOpen && <RowsTable label={t("search.entries", entries)} table={entries} />}
    </section>
  );
}

export function Results({ found }: { found: Found }): VNode {
  const { t } = usePage();
  const { matches, statement } = found;
  return (
    <>
      <Notes {...found} />
      {statement && statement.entries.count > 0 && <StatementPanel {...statement} />}
      {matches.count > 0 && (
        <section class="panel stack">
          <h2>{t("search.coups")}</h2>
          <RowsTable label={t("search.coups")} table={matches} />
        </section>
      )}
    </>
  );
}
