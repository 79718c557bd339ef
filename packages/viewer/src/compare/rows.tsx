import { useTranslator } from "@baccarat/ui";
import type { VNode } from "preact";
import type { Row } from "./align.js";
import type { Compared } from "./shelf.js";
import { Letter, SIDES, type Side } from "./sides.js";

interface RowsProps {
  readonly title: string;
  readonly rows: readonly Row[];
  readonly describe: (compared: Compared, side: Side) => string;
  /** What to add in small print. */
  readonly aside?: (compared: Compared, side: Side) => string | false;
}

/** Two lists in step. A row that differs has a sign and a bar; on a phone, one that reads alike is given once. */
export function Rows({ title, rows, describe, aside }: RowsProps): VNode | null {
  const t = useTranslator();
  if (rows.length === 0) return null;
  return (
    <section class="stack compare-rows" aria-label={title}>
      <h3>{title}</h3>
      <ol>
        {rows.map(({ cells, differs }, place) => {
          const texts = SIDES.map((side) => cells[side] && describe(cells[side], side));
          const readsAlike = texts[0] === texts[1];
          // The sentence leaves out what differs, so the events themselves are shown.
          const isHidden = readsAlike && cells[0]?.gist !== cells[1]?.gist;
          return (
            <li key={place} class={differs ? "differs" : readsAlike ? "alike" : undefined}>
              {differs && (
                <span class="compare-sign" role="img" aria-label={t("compare.differs")}>
                  ≠
                </span>
              )}
              {SIDES.map((side) => {
                const cell = cells[side];
                return (
                  <div key={side} class={`compare-cell side-${side}`}>
                    <Letter side={side} />
                    <p>
                      {texts[side] ?? <i class="muted">{t("compare.nothing")}</i>}{" "}
                      {cell && differs && <span class="muted small">{aside?.(cell, side)}</span>}
                      {cell && isHidden && <code>{JSON.stringify(cell.event)}</code>}
                    </p>
                  </div>
                );
              })}
            </li>
          );
        })}
      </ol>
    </section>
  );
}
