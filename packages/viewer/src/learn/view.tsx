import type { VNode } from "preact";

export function LearnView(): VNode {
  return <h1>Learn</h1>;
}
