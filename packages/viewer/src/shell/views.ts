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
  /** Rendered inside `<main>`. It supplies the page's one `<h1>`. */
  readonly Component: ComponentType;
}

export const VIEWS: readonly View[] = [
  { name: "replay", Component: ReplayView },
  { name: "learn", Component: LearnView },
  { name: "drill", Component: DrillView },
  { name: "explain", Component: ExplainView },
  { name: "play", Component: PlayView },
  { name: "dispute", Component: DisputeView },
];
