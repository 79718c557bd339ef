import type { VNode } from "preact";

export function DrillView(): VNode {
  return <h1>Drill</h1>;
}
