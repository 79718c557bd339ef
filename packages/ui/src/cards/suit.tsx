import type { Suit } from "@baccarat/engine";
import type { VNode } from "preact";

const STEM = "Q1.3 8 3.5 10H-3.5Q-1.3 8-1 4.3";

/** Each is 20 units tall and centred on the origin. They are drawn, since fonts turn suits into emoji. */
export const SUIT_PATHS: Readonly<Record<Suit, string>> = {
  S: `M0-10C2-6 9-2.5 9 2.3A4.2 4.2 0 0 1 1 4.3${STEM}A4.2 4.2 0 0 1-9 2.3C-9-2.5-2-6 0-10Z`,
  H: "M0 10C-2 5-9.4 1-9.4-4.4A4.75 4.75 0 0 1 0-5.2A4.75 4.75 0 0 1 9.4-4.4C9.4 1 2 5 0 10Z",
  D: "M0-10Q3.2-4.4 7.8 0Q3.2 4.4 0 10Q-3.2 4.4-7.8 0Q-3.2-4.4 0-10Z",
  C: `M-2.6-1.9A4.5 4.5 0 1 1 2.6-1.9A4.5 4.5 0 1 1 1 4.3${STEM}A4.5 4.5 0 1 1-2.6-1.9Z`,
};

export function SuitIcon({ suit }: { suit: Suit }): VNode {
  return (
    <svg viewBox="-10 -10 20 20" width="0.8em" height="0.8em" fill="currentColor" aria-hidden="true">
      <path d={SUIT_PATHS[suit]} />
    </svg>
  );
}
