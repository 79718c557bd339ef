import "./compare.css";
import { useTranslator } from "@baccarat/ui";
import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { OpenFile } from "../files/open-file.js";
import { useFiles } from "../files/open-files.js";
import { usePageState } from "../shell/page.js";
import { linkTo } from "../shell/route.js";
import { TaskStatus, useTask } from "../worker/use-task.js";
import { useChoice } from "./choice.js";
import { Chooser } from "./chooser.js";
import type { ResultProps } from "./sides.js";
import { Stepper } from "./stepper.js";
import { Nets, Summary } from "./summary.js";

/** The last comparison outlives the view, so that a look at a replay does not cost it. */
const createLatest = (): { result?: ResultProps } => ({});

interface ResultOfProps {
  readonly one: OpenFile;
  readonly other: OpenFile;
  readonly coup: number | undefined;
  readonly onCoup: (coup: number) => void;
}

function Result({ one, other, coup, onCoup }: ResultOfProps): VNode {
  const t = useTranslator();
  const latest = usePageState(createLatest);
  const files = useMemo(() => [one, other] as const, [one, other]);
  const kept = useMemo(
    () =>
      latest.result?.files.every((file, side) => file === files[side]) ? latest.result.comparison : undefined,
    [files],
  );
  const run = useTask("compare", kept ? undefined : files);
  const comparison = kept ?? run.output;
  if (!comparison)
    return (
      <>
        <TaskStatus run={run} label={t("compare.running")} />
        {run.error !== undefined && <a href={linkTo("files")}>{t("compare.toFiles")}</a>}
      </>
    );
  const result = { files, comparison };
  latest.result = result;
  const shown = coup ?? comparison.diff.coup;
  return (
    <>
      <Summary {...result} />
      {shown !== null && <Stepper key={comparison} {...result} coup={shown} onCoup={onCoup} />}
      <Nets {...result} />
      <p class="muted small">{t("compare.notCompared")}</p>
    </>
  );
}

export function CompareView(): VNode {
  const t = useTranslator();
  const files = useFiles();
  const [{ a, b, coup }, choose] = useChoice();
  const list = files.list.value;
  const [one, other] = [files.get(a), files.get(b)];

  // Where there are just two files, there is nothing to ask.
  useEffect(() => {
    if (list.length !== 2 || (a && b) || (a && !one) || (b && !other)) return;
    const spare = list.filter(({ id }) => id !== a && id !== b).map(({ id }) => id);
    choose({ a: a ?? spare.shift(), b: b ?? spare.shift() });
  }, [list]);

  return (
    <div class="stack compare">
      <h1>{t("compare.title")}</h1>
      {!(one && other) && <p class="muted">{t("compare.intro")}</p>}
      <div class="compare-choice">
        <Chooser side={0} id={a} onChoose={(id) => choose({ a: id, coup: undefined })} />
        <Chooser side={1} id={b} onChoose={(id) => choose({ b: id, coup: undefined })} />
        <button type="button" disabled={!(a || b)} onClick={() => choose({ a: b, b: a })}>
          {t("compare.swap")}
        </button>
      </div>
      {one && other && <Result one={one} other={other} coup={coup} onCoup={(to) => choose({ coup: to })} />}
    </div>
  );
}
