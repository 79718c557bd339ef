import { InputError, LIMITS } from "@baccarat/engine";
import {
  examQuestions,
  paperCode,
  parseAttempt,
  parseCount,
  parseTopics,
  type Setting,
  type Sitting,
  USUAL_COUNT,
  USUAL_TOPICS,
  writeAttempt,
} from "@baccarat/engine/practice";
import { counted } from "@baccarat/engine/tools";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { loadText, saveText } from "../browser/storage.js";
import { useFocus } from "../learn/focus.js";
import { attempt, rulesFrom, rulesText } from "../learn/rules.js";
import type { Params } from "../shell/route.js";
import { SittingPage } from "./sitting.js";

type Paper = Pick<Sitting, "kind" | "seed" | "rules" | "count" | "questions">;

/** The link holds all that sets the paper. */
export function examParams(seed: string, { ruleset, topics, count }: Setting): Params {
  return { seed, count, topics: topics.join(","), rules: rulesText(ruleset) };
}

function paperOf(params: URLSearchParams): Paper {
  const seed = params.get("seed") ?? "";
  const count = parseCount(params.get("count") ?? `${USUAL_COUNT}`);
  const ruleset = rulesFrom(params.get("rules") ?? "punto-banco");
  const topics = parseTopics(params.get("topics") ?? USUAL_TOPICS.join());
  const questions = examQuestions(seed, { ruleset, topics, count });
  return { kind: "exam", seed, rules: ruleset.name, count, questions };
}

function Cover({ paper, start }: { paper: Paper; start(name: string): void }): VNode {
  const name = useFocus<HTMLInputElement>();
  function submit(event: Event) {
    event.preventDefault();
    start(name.current?.value.trim() ?? "");
  }
  return (
    <div class="columns">
      <form class="panel stack" onSubmit={submit}>
        <h2>Seed: {paper.seed}</h2>
        <p>
          {counted(paper.count, "question")} under {paper.rules}. The paper's code is{" "}
          <code>{paperCode(paper.questions)}</code>. At the end you can save your result and hand it in.
        </p>
        <label class="field">
          <span>Your name, for the result</span>
          <input ref={name} maxLength={LIMITS.textLength} autocomplete="name" />
        </label>
        <div class="practice-choices">
          <button type="submit" class="primary">
            Start the exam
          </button>
        </div>
      </form>
      <div class="panel stack">
        <label class="field">
          <span>Link to this exam</span>
          <input readOnly value={location.href} onFocus={({ currentTarget }) => currentTarget.select()} />
        </label>
        <p class="muted small">
          It works for anyone who can open this page where it is. On another copy of the page, or in the
          terminal, the same seed, topics, number of questions and rules set the same paper.
        </p>
      </div>
    </div>
  );
}

/** Attempts of this visit, for a browser that saves nothing. */
const unsaved = new Map<string, string | undefined>();

function Attempt({ paper }: { paper: Paper }): VNode {
  const key = useMemo(() => `exam:${paperCode(paper.questions)}`, [paper]);
  const [sitting, setSitting] = useState(() => {
    const begun = parseAttempt(unsaved.get(key) ?? loadText(key) ?? "", paper.count);
    return begun && ({ ...paper, ...begun } as Sitting);
  });
  function keep(changed: Sitting | undefined) {
    const text = changed && writeAttempt(changed);
    unsaved.set(key, saveText(key, text) ? undefined : text);
    setSitting(changed);
  }
  if (sitting) return <SittingPage sitting={sitting} onChange={keep} onAgain={() => keep(undefined)} />;
  return (
    <Cover
      paper={paper}
      start={(name) => keep({ ...paper, name, at: new Date().toISOString(), answers: [] })}
    />
  );
}

/** The exam that a link sets. Its answers are kept, so a reload goes on from the same question. */
export function ExamPage({ params }: { params: URLSearchParams }): VNode {
  const paper = useMemo(() => attempt(() => paperOf(params)), [params]);
  if (paper instanceof InputError)
    return <p class="notice bad">This link does not set an exam. {paper.message} Ask for the link again.</p>;
  return <Attempt key={params.toString()} paper={paper} />;
}
