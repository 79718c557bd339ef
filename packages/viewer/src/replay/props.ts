import type { Frame, Timeline } from "@baccarat/engine";
import type { Controller } from "./controller.js";

export interface ReplayProps {
  readonly controller: Controller;
}

/** For a panel that shows one step. It reads these and not `controller.state`, so progress does not redraw it. */
export interface StepProps extends ReplayProps {
  readonly timeline: Timeline;
  readonly frame: Frame;
}
