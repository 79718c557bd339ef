import { DERIVED_ROADS, type Roads } from "@baccarat/engine";
import type { VNode } from "preact";
import { useTranslator } from "../language.js";
import { DERIVED_SHAPES } from "./shapes.js";

/** What each side's win would add to the derived roads, each mark in its own road's shape. */
export function NextMarksStrip({ next }: Pick<Roads, "next">): VNode {
  const t = useTranslator();
  return (
    <ul class="road next-marks" aria-label={t("board.next")}>
      {(["banker", "player"] as const).map((side) => (
        <li key={side}>
          <p>{t(`board.next.${side}`)}</p>
          <span>
            {DERIVED_ROADS.map((road) => {
              const colour = next[side][road];
              const { shape, look } = DERIVED_SHAPES[road];
              return (
                <svg key={road} viewBox="-2 -2 13.4 13.4" role="img">
                  <title>{t("board.nextMark", { road: t(`road.${road}`), colour: colour ?? "none" })}</title>
                  {colour && <path class={`${colour} ${look}`} d={`M0 0${shape}`} />}
                </svg>
              );
            })}
          </span>
        </li>
      ))}
    </ul>
  );
}
