import type { Translator } from "@baccarat/text";
import { useTranslator } from "@baccarat/ui";
import type { VNode } from "preact";
import type { OpenFile } from "../files/open-file.js";
import type { Comparison, Pair } from "./task.js";

export const SIDES = [0, 1] as const;
export type Side = (typeof SIDES)[number];

export interface ResultProps {
  readonly files: Pair<OpenFile>;
  readonly comparison: Comparison;
}

export const letterOf = (t: Translator, side: Side): string => t("compare.letter", { side: String(side) });

/** Tells the sides apart where they are stacked, as on a phone. */
export function Letter({ side }: { side: Side }): VNode {
  return <b class={`compare-letter side-${side}`}>{letterOf(useTranslator(), side)}</b>;
}
