import { SIDES } from "@baccarat/engine";
import {
  type Answer,
  describeScore,
  type Question,
  recordAnswer,
  resultCsv,
  resultOf,
  type Sitting,
  scoresByTopic,
  showAnswer,
} from "@baccarat/practice";
import { SIDE_NAMES, showCard } from "@baccarat/text";
import { TableauChart } from "@baccarat/ui";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import * as z from "zod/mini";
import { download } from "../browser/download.js";
import { asJson, keepInTab } from "../browser/kept.js";
import { useFocus } from "../learn/focus.js";
import { keptProgress } from "../learn/progress.js";
import { QuestionCard } from "../learn/question-card.js";
import { useStore } from "../shell/store.js";
import { ProgressMap } from "./map.js";

export interface SittingProps {
  readonly sitting: Sitting;
  onAnswer(index: number, answer: Answer): void;
  onAgain(): void;
}

/** The question on show in each of this tab's sittings, by when the sitting began. */
const places = keepInTab("drill-places", {}, asJson(z.record(z.string(), z.int().check(z.gte(0)))));

function Misses({ questions, answers }: Sitting): VNode | null {
  const misses = answers.flatMap(({ given }, index) => {
    const question = questions[index] as Question;
    if (given === question.answer) return [];
    const hands = SIDES.filter((side) => question.hands[side].length > 0).map(
      (side) => `${SIDE_NAMES[side]} ${question.hands[side].map(showCard).join(" ")}.`,
    );
    return (
      <li key={index} value={index + 1}>
        <b>{hands.join(" ")}</b> {question.prompt} You said: {showAnswer(question, given)}.{" "}
        <span class="muted">{question.reason}</span>
      </li>
    );
  });
  if (misses.length === 0) return null;
  return (
    <>
      <h3>To look at again</h3>
      <ol class="stack small">{misses}</ol>
    </>
  );
}

function Outcome({ sitting, onAgain, onResume }: SittingProps & { onResume(): void }): VNode {
  const result = resultOf(sitting);
  const { kind, name, paper, finished } = result;
  const file = [kind, paper, name].filter(Boolean).join("-").slice(0, 80);
  const isPractice = kind === "practice";
  return (
    <div class="columns drill-home">
      <div class="panel stack">
        <h2 ref={useFocus()} class="practice-own" tabIndex={-1}>
          {name && `${name}: `}
          {describeScore(result)}
        </h2>
        <table class="data">
          <tbody>
            {scoresByTopic(result).map(([topic, score]) => (
              <tr key={topic}>
                <th scope="row">{topic}</th>
                <td class="number">{score}</td>
              </tr>
            ))}
          </tbody>
        </table>
        <div class="practice-choices of-4">
          <button
            type="button"
            class={finished && !isPractice ? "primary" : ""}
            onClick={() => download(`${file}.csv`, resultCsv(result), "text/csv")}
          >
            Save as CSV
          </button>
          <button type="button" onClick={() => download(`${file}.json`, `${JSON.stringify(result)}\n`)}>
            Save as JSON
          </button>
          {!finished && (
            <button type="button" class="primary" onClick={onResume}>
              Go on
            </button>
          )}
          <button type="button" class={finished && isPractice ? "primary" : ""} onClick={onAgain}>
            {isPractice ? "Practise again" : "Start again"}
          </button>
        </div>
        <Misses {...sitting} />
      </div>
      <ProgressMap />
    </div>
  );
}

/** Practice, an exam or a quiz, from its first open question to its result. */
export function SittingPage(props: SittingProps): VNode {
  const { sitting, onAnswer } = props;
  const { questions, answers, count, at } = sitting;
  const [opening] = useState(answers.length);
  const index = Math.min(useStore(places)[at] ?? opening, answers.length);
  const setIndex = (place: number) => places.update((all) => ({ ...all, [at]: place }));
  const [isStopped, setStopped] = useState(false);
  const question = questions[index];
  if (isStopped || !question) {
    const resume = () => {
      setIndex(answers.length);
      setStopped(false);
    };
    return <Outcome {...props} onResume={resume} />;
  }

  const given = answers[index]?.given;
  const answer = (answered: Answer) => {
    keptProgress.update((progress) => recordAnswer(progress, question, answered));
    setIndex(index);
    onAnswer(index, answered);
  };
  return (
    <div class="columns">
      <QuestionCard
        key={index}
        question={question}
        noun="Question"
        index={index}
        count={count}
        given={given}
        onAnswer={answer}
        onNext={() => setIndex(answers.length)}
      />
      <div class="panel stack">
        <p>
          {answers.filter((one, place) => one.given === questions[place]?.answer).length} of {answers.length}{" "}
          right so far, under {sitting.rules}.
        </p>
        <button type="button" onClick={() => setStopped(true)}>
          Stop and see the result
        </button>
        {given !== undefined && question.cell && <TableauChart lit={question.cell} />}
      </div>
    </div>
  );
}
