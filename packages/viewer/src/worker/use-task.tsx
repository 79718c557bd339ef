import { describeError } from "@baccarat/text";
import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { usePage } from "../shell/page.js";
import type { Progress } from "./task.js";
import type { InputOf, OutputOf, TaskName } from "./tasks.js";
import { runTask } from "./workers.js";

interface Outcome<Output> {
  readonly output?: Output;
  readonly error?: unknown;
  readonly isStopped?: boolean;
  readonly progress?: Progress;
}

export interface TaskRun<Output> extends Outcome<Output> {
  readonly isRunning: boolean;
  stop(): void;
  again(): void;
}

/** Runs a task whenever `input` is a new object, so memoise it. What it gives is never an earlier input's. */
export function useTask<Name extends TaskName>(
  name: Name,
  input: InputOf<Name> | undefined,
): TaskRun<OutputOf<Name>> {
  const page = usePage();
  const [attempt, setAttempt] = useState(0);
  const run = useMemo(() => new AbortController(), [name, input, attempt]);
  const [latest, setLatest] = useState<Outcome<OutputOf<Name>> & { run: AbortController }>();
  useEffect(() => {
    if (input === undefined) return undefined;
    const { signal } = run;
    runTask(page, name, input, { signal, onProgress: (progress) => setLatest({ run, progress }) }).then(
      (output) => setLatest({ run, output }),
      (error) => signal.aborted || setLatest({ run, error }),
    );
    return () => run.abort();
  }, [run]);
  const outcome: Outcome<OutputOf<Name>> = latest?.run === run ? latest : {};
  return {
    ...outcome,
    isRunning: input !== undefined && !("output" in outcome || "error" in outcome || outcome.isStopped),
    stop() {
      run.abort();
      setLatest({ run, isStopped: true });
    },
    again: () => setAttempt(attempt + 1),
  };
}

/** A bar with a way to stop. `label` says what is being done, until the task says more. */
export function ProgressBar(props: { label: string; progress?: Progress; onStop(): void }): VNode {
  const { t } = usePage();
  const { label, progress, onStop } = props;
  return (
    <p class="row">
      {progress?.share === undefined ? (
        <progress key="unknown" aria-label={label} />
      ) : (
        <progress aria-label={label} value={progress.share} />
      )}
      <button type="button" onClick={onStop}>
        {t("task.stop")}
      </button>
      <span class="muted">{progress?.text ?? label}</span>
    </p>
  );
}

/** What to show in place of a task's result: its progress, that it was stopped, or why it failed. */
export function TaskStatus({ run, label }: { run: TaskRun<unknown>; label: string }): VNode | null {
  const { t } = usePage();
  if (run.isRunning) return <ProgressBar label={label} progress={run.progress} onStop={run.stop} />;
  if (run.isStopped)
    return (
      <p class="notice row" role="status">
        {t("task.stopped")}
        <button type="button" onClick={run.again}>
          {t("task.again")}
        </button>
      </p>
    );
  return run.error === undefined ? null : (
    <p class="notice bad" role="alert">
      {describeError(t, run.error)}
    </p>
  );
}
