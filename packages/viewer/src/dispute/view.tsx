import type { VNode } from "preact";

export function DisputeView(): VNode {
  return <h1>Dispute</h1>;
}
