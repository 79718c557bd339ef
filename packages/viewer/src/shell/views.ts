import type { ComponentType } from "preact";
import { DisputeView } from "../dispute/view.js";
import { DrillView } from "../drill/view.js";
import { ExplainView } from "../explain/view.js";
import { LearnView } from "../learn/view.js";
import { PlayView } from "../play/view.js";
import { ReplayView } from "../replay/view.js";
import type { ViewName } from "./route.js";

export interface View {
  readonly name: ViewName;
  readonly title: string;
  /** Rendered inside `<main>`. It supplies the page's one `<h1>`. */
  readonly Component: ComponentType;
}

export const VIEWS: readonly View[] = [
  { name: "replay", title: "Replay", Component: ReplayView },
  { name: "learn", title: "Learn", Component: LearnView },
  { name: "drill", title: "Drill", Component: DrillView },
  { name: "explain", title: "Explain", Component: ExplainView },
  { name: "play", title: "Play", Component: PlayView },
  { name: "dispute", title: "Dispute", Component: DisputeView },
];
