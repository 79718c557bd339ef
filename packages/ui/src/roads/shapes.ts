// Marks are SVG paths, drawn from the corner of a cell that is 10 units square.
import type { DerivedRoad } from "@baccarat/engine";

export const circle = (x: number, y: number, radius: number): string =>
  `m${x - radius} ${y}a${radius} ${radius} 0 0 0 ${2 * radius} 0a${radius} ${radius} 0 0 0 ${-2 * radius} 0`;
export const RING: string = circle(4.7, 4.7, 3.4);
export const SLASH = "m1.7 7.7 6-6";

export const DERIVED_SHAPES: Readonly<Record<DerivedRoad, { shape: string; look: string }>> = {
  bigEye: { shape: RING, look: "" },
  small: { shape: RING, look: "solid" },
  cockroach: { shape: SLASH, look: "" },
};
