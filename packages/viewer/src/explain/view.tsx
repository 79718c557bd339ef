import type { VNode } from "preact";

export function ExplainView(): VNode {
  return <h1>Explain</h1>;
}
