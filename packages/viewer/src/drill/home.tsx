import { InputError, LIMITS } from "@baccarat/engine";
import {
  askableTopics,
  parseCount,
  type Setting,
  TOPIC_NAMES,
  TOPICS,
  USUAL_COUNT,
  USUAL_TOPICS,
} from "@baccarat/engine/practice";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { useFocus } from "../learn/focus.js";
import { ProgressNotice } from "../learn/progress.js";
import { PracticeRules, usePracticeRules } from "../learn/rules.js";
import { useOpenLog } from "../shell/open-log.js";
import { linkTo, navigate } from "../shell/route.js";
import { createStore, useStore } from "../shell/store.js";
import { examParams } from "./exam.js";
import { ProgressMap } from "./map.js";
import { startPractice, startQuiz } from "./start.js";

const choices = createStore({ topics: USUAL_TOPICS, count: `${USUAL_COUNT}` });

function Options(): VNode {
  const { topics, count } = useStore(choices);
  return (
    <>
      <fieldset class="row drill-topics">
        <legend class="muted small">Topics</legend>
        {TOPICS.map((topic) => (
          <label key={topic} class="button">
            <input
              type="checkbox"
              checked={topics.includes(topic)}
              onChange={() =>
                choices.set({
                  count,
                  topics: TOPICS.filter((one) => topics.includes(one) !== (one === topic)),
                })
              }
            />
            {TOPIC_NAMES[topic]}
          </label>
        ))}
      </fieldset>
      <label class="field">
        <span>Number of questions</span>
        <input
          inputMode="numeric"
          value={count}
          onInput={({ currentTarget }) => choices.set({ topics, count: currentTarget.value })}
        />
      </label>
      <PracticeRules />
    </>
  );
}

export function DrillHome(): VNode {
  const ruleset = usePracticeRules();
  const log = useOpenLog();
  const seed = useRef<HTMLInputElement>(null);
  const [fault, setFault] = useState<{ at: string; message: string }>();
  const [isReading, setReading] = useState(false);

  /** A handler that starts something with the chosen setting, or says beside its button why it cannot. */
  const starting = (at: string, start: (setting: Setting) => unknown) => async (event: Event) => {
    event.preventDefault();
    try {
      const { topics, count } = choices.get();
      if (topics.length === 0) throw new InputError("no-topic", "Tick at least one topic.");
      await start({ ruleset, topics, count: parseCount(count) });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      setFault({ at, message: error.message });
      setReading(false);
    }
  };
  const faultAt = (at: string) =>
    fault?.at === at && (
      <p class="notice bad" role="alert">
        {fault.message}
      </p>
    );
  const setExam = starting("exam", (setting) => {
    askableTopics(setting.topics, ruleset);
    navigate("drill", examParams(seed.current?.value.trim() ?? "", setting));
  });
  const quiz = starting("quiz", (setting) => {
    setReading(true);
    return log && startQuiz(log, setting);
  });

  return (
    <>
      <h1 ref={useFocus()} tabIndex={-1}>
        Drill
      </h1>
      <ProgressNotice />
      <div class="columns drill-home">
        <div class="stack">
          <section class="panel stack">
            <p>
              Quick questions that favour the hard cells and bring back what you miss. New to the game?{" "}
              <a href={linkTo("learn")}>Take the lessons first</a>.
            </p>
            <div class="practice-choices">
              <button type="button" class="primary" onClick={starting("practice", startPractice)}>
                Start practice
              </button>
            </div>
            {faultAt("practice")}
            <Options />
          </section>
          <form class="panel stack" onSubmit={setExam}>
            <h2>Exam</h2>
            <p class="muted small">
              With the same seed and the same choices above, a whole class gets one paper.
            </p>
            <div class="practice-amount">
              <label class="field">
                <span>Seed: any word or phrase</span>
                <input
                  ref={seed}
                  required
                  pattern=".*\S.*"
                  maxLength={LIMITS.textLength}
                  autocapitalize="none"
                  placeholder="week-3"
                />
              </label>
              <button type="submit">Open exam</button>
            </div>
            {faultAt("exam")}
          </form>
          <section class="panel stack">
            <h2>Quiz on a log</h2>
            {log ? (
              <button type="button" disabled={isReading} onClick={quiz}>
                {isReading ? "Reading" : "Quiz me on"} {log.name}
              </button>
            ) : (
              <p class="muted small">
                <a href={linkTo("replay")}>Open a log in Replay</a>, then come back to be asked about its
                hands.
              </p>
            )}
            {faultAt("quiz")}
          </section>
        </div>
        <ProgressMap />
      </div>
    </>
  );
}
