import type { Exhibit } from "@baccarat/fairness";
import type { VNode } from "preact";
import { useTranslator } from "../language.js";

interface Props {
  readonly exhibits: readonly Exhibit[];
  readonly onCoup?: (coup: number) => void;
}

/** Where stretches lie, and their cards, those of a repeat one above the other however the row wraps. */
export function Exhibits({ exhibits, onCoup }: Props): VNode | null {
  const t = useTranslator();
  const [first, second] = exhibits;
  if (!first) return null;
  const Places = second ? "ol" : "ul";
  const column = (textOf: (exhibit: Exhibit, row: number) => string | undefined) =>
    exhibits.map((exhibit, row) => <span key={row}>{textOf(exhibit, row)}</span>);
  return (
    <>
      <Places class="places">
        {exhibits.map(({ place, coup }, row) => (
          <li key={row}>
            {place}{" "}
            {onCoup && (
              <button type="button" class="quiet" onClick={() => onCoup(coup)}>
                {t("fairnessPanel.show", { coup })}
              </button>
            )}
          </li>
        ))}
      </Places>
      <ul class="stretch">
        {second && <li class="mark">{column((_, row) => `${row + 1}.`)}</li>}
        {first.items.map((_, place) => (
          <li key={place}>{column(({ items }) => items[place])}</li>
        ))}
        {first.isCut && <li class="mark">{column(() => "…")}</li>}
      </ul>
    </>
  );
}
