import type { VNode } from "preact";

export function PlayView(): VNode {
  return <h1>Play</h1>;
}
