import { type Examination, howOften, layOutAnswer } from "@baccarat/fairness";
import { FAIRNESS_STYLE, FairnessSheet, fairnessPage, useTranslator } from "@baccarat/ui";
import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import * as z from "zod/mini";
import { download } from "../browser/download.js";
import { asJson } from "../browser/kept.js";
import { useReveal } from "../browser/reveal.js";
import { type Page, usePage, usePageState } from "../shell/page.js";
import { type TaskRun, TaskStatus, useTask } from "../worker/use-task.js";
import type { ReplayProps } from "./props.js";

const LEVELS = [0.05, 0.01, 0.001];
const USUAL_LEVEL = 0.01;

/** What this tab last asked of which log. The answer is worked out again, so it can never be another log's. */
const questionSchema = z.object({
  log: z.string(),
  level: z.number(),
  endless: z.boolean(),
  player: z.string(),
});
type Question = z.infer<typeof questionSchema>;

const createQuestion = (page: Page) =>
  page.keepInTab(`fairness:${location.pathname}${location.search}`, null, asJson(z.nullable(questionSchema)));

function useExamination({ controller }: ReplayProps, question: Question | undefined): TaskRun<Examination> {
  const { checks, mistake, verdict } = controller.state;
  const input = useMemo(() => {
    if (!question || !verdict) return undefined;
    const { level, endless, player } = question;
    const { name, text } = controller.log;
    const options = { level, endless, players: player ? [player] : undefined };
    return { name, text, coups: verdict.coups, checks: mistake ? { live: checks.live } : checks, options };
  }, [question, verdict]);
  return useTask("fairness", input);
}

function Result({ controller, examination }: ReplayProps & { examination: Examination }): VNode {
  const { t, announce } = usePage();
  const { report } = examination;
  const answer = useMemo(() => layOutAnswer(t, examination), [t, examination]);
  useEffect(() => announce(answer.headline), [answer]);
  const save = () => download("fairness.html", fairnessPage(t, answer, report), "text/html");
  return (
    <>
      <style>{FAIRNESS_STYLE}</style>
      <FairnessSheet
        answer={answer}
        report={report}
        level={3}
        onCoup={(coup) => controller.reveal({ coup })}
      />
      <p>
        <button type="button" onClick={save}>
          {t("fairnessPanel.save")}
        </button>
      </p>
    </>
  );
}

/** The tests of fairness for the open log, on request. The form comes first, so that no answer can move its button. */
export function FairnessPanel({ controller }: ReplayProps): VNode {
  const t = useTranslator();
  const kept = usePageState(createQuestion);
  const last = kept.get();
  const question = last && last.log === controller.log.id() ? last : undefined;
  const run = useExamination({ controller }, question);
  const [level, setLevel] = useState(question?.level ?? USUAL_LEVEL);
  const [isAskedHere, setAskedHere] = useState(false);
  const shown = useReveal<HTMLDivElement>(isAskedHere && run.output);
  // A step of the replay draws this panel again, and must not draw its plots again.
  const examination = run.output;
  const result = useMemo(
    () => examination && <Result controller={controller} examination={examination} />,
    [controller, examination],
  );
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    const data = new FormData(event.currentTarget as HTMLFormElement);
    const player = String(data.get("player")).trim();
    kept.set({ log: controller.log.id(), level, player, endless: data.has("endless") });
    setAskedHere(true);
  };
  return (
    <section class="panel stack" aria-label={t("fairness.title")}>
      <h2>{t("fairness.title")}</h2>
      <p class="muted">{t("fairnessPanel.about")}</p>
      <form class="stack" onSubmit={submit}>
        <div class="replay-pair">
          <label class="field">
            <span>{t("fairnessPanel.player")}</span>
            <input name="player" defaultValue={question?.player} autocomplete="off" spellcheck={false} />
          </label>
          <label class="field">
            <span>{t("fairnessPanel.level")}</span>
            <select value={level} onChange={({ currentTarget }) => setLevel(Number(currentTarget.value))}>
              {LEVELS.map((choice) => (
                <option key={choice} value={choice}>
                  {howOften(t, choice, "atMost")}
                </option>
              ))}
            </select>
          </label>
        </div>
        <p class="row">
          <button type="submit">{t("fairnessPanel.run")}</button>
          <label class="row small">
            <input type="checkbox" name="endless" defaultChecked={question?.endless} />{" "}
            {t("fairnessPanel.endless")}
          </label>
        </p>
      </form>
      {question && !controller.state.verdict && <p class="muted">{t("fairnessPanel.waiting")}</p>}
      <TaskStatus run={run} label={t("fairnessPanel.waiting")} />
      {result && <div ref={shown}>{result}</div>}
    </section>
  );
}
