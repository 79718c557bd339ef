import type { VNode } from "preact";

export function ReplayView(): VNode {
  return <h1>Replay</h1>;
}
