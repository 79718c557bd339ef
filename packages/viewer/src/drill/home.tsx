import { BadInput } from "@baccarat/engine";
import {
  examQuestions,
  parseCount,
  type Setting,
  TOPIC_NAMES,
  TOPICS,
  USUAL_COUNT,
  USUAL_TOPICS,
} from "@baccarat/practice";
import { describeError, english, InputError } from "@baccarat/text";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import * as z from "zod/mini";
import { asJson, keepInTab } from "../browser/kept.js";
import { useReveal } from "../browser/reveal.js";
import { useFocus } from "../learn/focus.js";
import { ProgressNotice } from "../learn/progress.js";
import { PracticeRules, usePracticeRules } from "../learn/rules.js";
import { useOpenLog } from "../shell/open-log.js";
import { linkTo, navigate } from "../shell/route.js";
import { useStore } from "../shell/store.js";
import { candidate } from "./attempts.js";
import { nameOf } from "./cover.js";
import { examParams } from "./exam.js";
import { ProgressMap } from "./map.js";
import { rounds, startPractice, startQuiz } from "./start.js";

const choices = keepInTab(
  "drill-choices",
  { topics: USUAL_TOPICS, count: `${USUAL_COUNT}`, seed: "" },
  asJson(z.object({ topics: z.readonly(z.array(z.enum(TOPICS))), count: z.string(), seed: z.string() })),
);
const choose = (changes: Partial<ReturnType<typeof choices.get>>) =>
  choices.update((chosen) => ({ ...chosen, ...changes }));

/** The way back to what this tab has begun. */
function Begun(): VNode | null {
  const sitter = useStore(candidate);
  const links = Object.values(useStore(rounds)).map(({ sitting: { kind, answers, count } }) => ({
    href: linkTo("drill", { now: kind }),
    text: `Back to your ${kind}: ${answers.length} of ${count} answered`,
  }));
  if (sitter) links.push({ href: sitter.link, text: `Back to the exam, as ${nameOf(sitter)}` });
  if (links.length === 0) return null;
  return (
    <div class="row">
      {links.map(({ href, text }) => (
        <a key={href} class="button practice-own" href={href}>
          {text}
        </a>
      ))}
    </div>
  );
}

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
                choose({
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
          onInput={({ currentTarget }) => choose({ count: currentTarget.value })}
        />
      </label>
      <PracticeRules />
    </>
  );
}

export function DrillHome(): VNode {
  const ruleset = usePracticeRules();
  const log = useOpenLog();
  const { seed } = useStore(choices);
  const [fault, setFault] = useState<{ at: string; message: string }>();
  const notice = useReveal<HTMLParagraphElement>(fault);
  const [isReading, setReading] = useState(false);

  /** A handler that starts something with the chosen setting, or says beside its button why it cannot. */
  const starting = (at: string, start: (setting: Setting) => unknown) => async (event: Event) => {
    event.preventDefault();
    try {
      const { topics, count } = choices.get();
      if (topics.length === 0) throw new InputError("no-topic", "Tick at least one topic.");
      await start({ ruleset, topics, count: parseCount(count) });
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      setFault({ at, message: describeError(english, error) });
      setReading(false);
    }
  };
  const faultAt = (at: string) =>
    fault?.at === at && (
      <p ref={notice} class="notice bad" role="alert">
        {fault.message}
      </p>
    );
  const setExam = starting("exam", (setting) => {
    const typed = choices.get().seed.trim();
    // What cannot set a paper is refused here, beside its field.
    examQuestions(typed, setting);
    navigate("drill", examParams(typed, setting));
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
      <Begun />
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
                  value={seed}
                  onInput={({ currentTarget }) => choose({ seed: currentTarget.value })}
                  required
                  pattern=".*\S.*"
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
