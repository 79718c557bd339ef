import type { ComponentType } from "preact";
import { CaseView } from "../case/view.js";
import { CompareView } from "../compare/view.js";
import { DisputeView } from "../dispute/view.js";
import { DrillView } from "../drill/view.js";
import { ExplainView } from "../explain/view.js";
import { FilesView } from "../files/view.js";
import { LearnView } from "../learn/view.js";
import { PlayView } from "../play/view.js";
import { ReplayView } from "../replay/view.js";
import { SearchView } from "../search/view.js";
import type { ViewName } from "./route.js";

export const JOBS = ["disputes", "training", "logs"] as const;

export interface View {
  readonly name: ViewName;
  readonly job: (typeof JOBS)[number];
  /** Rendered inside `<main>`. It supplies the page's one `<h1>`. */
  readonly Component: ComponentType;
}

/** The first is where the page opens, and a job's first is where its tab leads. */
export const VIEWS: readonly View[] = [
  { name: "replay", job: "logs", Component: ReplayView },
  { name: "compare", job: "logs", Component: CompareView },
  { name: "files", job: "disputes", Component: FilesView },
  { name: "search", job: "disputes", Component: SearchView },
  { name: "case", job: "disputes", Component: CaseView },
  { name: "dispute", job: "disputes", Component: DisputeView },
  { name: "learn", job: "training", Component: LearnView },
  { name: "drill", job: "training", Component: DrillView },
  { name: "explain", job: "training", Component: ExplainView },
  { name: "play", job: "training", Component: PlayView },
];
