import { readCoups } from "@baccarat/engine";
import {
  type Examination,
  type FairnessOptions,
  FairnessTrial,
  feedCoups,
  runFeed,
} from "@baccarat/fairness";
import type { Checks } from "../shell/open-log.js";
import type { TaskContext } from "../worker/task.js";

interface LogToExamine {
  readonly name: string;
  readonly text: string;
  readonly coups: number;
  readonly checks: Checks;
  readonly options: FairnessOptions;
}

export function examineLog(
  { name, text, coups, checks, options }: LogToExamine,
  { tick }: TaskContext,
): Examination {
  const trial = new FairnessTrial(options);
  let done = 0;
  const source = runFeed(feedCoups(trial, name, readCoups(text, {}, checks)), () => {
    done++;
    tick(() => ({ share: done / coups }));
  });
  return { report: trial.report(), options, sources: [source] };
}
