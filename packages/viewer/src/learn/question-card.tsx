import "./practice.css";
import { handTotal, SIDES } from "@baccarat/engine";
import { type Answer, describeMark, type Question, readAnswer } from "@baccarat/practice";
import { cardName, english, SIDE_NAMES } from "@baccarat/text";
import { PlayingCard, TwoHands } from "@baccarat/ui";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import * as z from "zod/mini";
import { asJson, keepInTab } from "../browser/kept.js";
import { useKeys } from "../browser/keys.js";
import { useReveal } from "../browser/reveal.js";
import { announce } from "../components/announcer.js";
import { attempt } from "../shell/attempt.js";
import { useStore } from "../shell/store.js";
import { useFocus } from "./focus.js";

function Table({ question, isAnswered }: { question: Question; isAnswered: boolean }): VNode | null {
  const hands = (isAnswered && question.sequel?.hands) || question.hands;
  const dealt = SIDES.filter((side) => hands[side].length > 0);
  if (dealt.length === 0) return null;
  return (
    <div class="felt">
      {dealt.length === 2 ? (
        <TwoHands
          hands={hands}
          hideTotals={!question.showsTotals && !isAnswered}
          mark={(side, place) => (place < question.hands[side].length ? undefined : "new")}
        />
      ) : (
        <div class="practice-cards">
          {dealt.flatMap((side) => hands[side].map((card, place) => <PlayingCard key={place} card={card} />))}
        </div>
      )}
    </div>
  );
}

function spokenHands({ hands, showsTotals }: Question): string {
  const said = SIDES.filter((side) => hands[side].length > 0).map(
    (side) =>
      `${SIDE_NAMES[side]}: ${hands[side].map((card) => cardName(english, card)).join(", ")}${showsTotals ? `, total ${handTotal(hands[side])}` : ""}.`,
  );
  return said.join(" ");
}

/** An amount that is not yet given, and the question that it is for. */
const typed = keepInTab(
  "typed-amount",
  undefined,
  asJson(z.optional(z.object({ asked: z.string(), text: z.string() }))),
);

function AmountForm({ question, give }: { question: Question; give(given: string): void }): VNode {
  const field = useFocus<HTMLInputElement>();
  const [fault, setFault] = useState<Error>();
  const notice = useReveal<HTMLParagraphElement>(fault);
  const asked = `${spokenHands(question)} ${question.prompt}`;
  const draft = useStore(typed);
  function submit(event: Event) {
    event.preventDefault();
    const given = attempt(() => readAnswer(question, field.current?.value ?? ""));
    if (typeof given === "string") return give(given);
    setFault(given);
    announce(given.message);
    field.current?.select();
  }
  return (
    <form class="practice-amount" onSubmit={submit}>
      <label class="field">
        <span>It wins</span>
        <input
          ref={field}
          inputMode="decimal"
          autocomplete="off"
          value={draft?.asked === asked ? draft.text : ""}
          onInput={({ currentTarget }) => typed.set({ asked, text: currentTarget.value })}
          aria-invalid={fault !== undefined}
          aria-describedby="practice-prompt"
        />
      </label>
      <button type="submit" class="primary">
        Answer
      </button>
      {fault && (
        <p ref={notice} class="notice">
          {fault.message}
        </p>
      )}
    </form>
  );
}

function Choices({ question, give }: { question: Question; give(given: string): void }): VNode {
  const { choices, currency } = question;
  useKeys(
    Object.fromEntries(
      choices.map(({ key, value }) => [key, (event: KeyboardEvent) => event.repeat || give(value)]),
    ),
  );
  return (
    <>
      {currency && <AmountForm question={question} give={give} />}
      <div class={`practice-choices of-${choices.length}`}>
        {choices.map(({ value, label, key }) => (
          <button key={value} type="button" aria-keyshortcuts={key} onClick={() => give(value)}>
            {label}
            {key !== label && (
              <span class="practice-key" aria-hidden="true">
                <kbd>{key}</kbd>
              </span>
            )}
          </button>
        ))}
      </div>
    </>
  );
}

function Feedback({ question, given, onNext }: { question: Question; given: string; onNext(): void }): VNode {
  const next = useFocus<HTMLButtonElement>();
  const feedback = useReveal<HTMLDivElement>(given);
  const isRight = given === question.answer;
  const mark = describeMark(question, given);
  const reason = `${question.reason} ${question.sequel?.text ?? ""}`;
  useLayoutEffect(() => announce(`${mark} ${reason}`), []);
  useKeys({ Enter: onNext, " ": onNext, ArrowRight: onNext });
  return (
    <>
      <div ref={feedback} class={`notice ${isRight ? "good" : "bad"} practice-feedback`}>
        <p>
          <span aria-hidden="true">{isRight ? "✓" : "✗"}</span> <b>{mark}</b>
        </p>
        <p>{reason}</p>
      </div>
      <div class="practice-choices">
        <button ref={next} type="button" class="primary" onClick={onNext}>
          Next{" "}
          <span class="practice-key" aria-hidden="true">
            <kbd>Enter</kbd>
          </span>
        </button>
      </div>
    </>
  );
}

export interface QuestionCardProps {
  readonly question: Question;
  /** What it is called and where it stands: `Question`, 3 (from 0) of 20. */
  readonly noun: string;
  readonly index: number;
  readonly count: number;
  /** The answer, once there is one. */
  readonly given: string | undefined;
  onAnswer(answer: Answer): void;
  onNext(): void;
}

/** One question, from its cards to its feedback. Give each question its own `key`. */
export function QuestionCard({
  question,
  noun,
  index,
  count,
  given,
  onAnswer,
  onNext,
}: QuestionCardProps): VNode {
  const prompt = useRef<HTMLHeadingElement>(null);
  const shownAt = useRef(performance.now());
  const isGiven = useRef(false);
  useLayoutEffect(() => {
    // An amount's field takes the focus itself.
    if (!question.currency) prompt.current?.focus();
    announce(spokenHands(question));
  }, []);
  const card = useReveal<HTMLDivElement>(given === undefined);
  function give(answer: string) {
    // Two keys can both land before the choices are taken away.
    if (isGiven.current) return;
    isGiven.current = true;
    typed.set(undefined);
    onAnswer({ given: answer, milliseconds: Math.round(performance.now() - shownAt.current) });
  }
  return (
    <div ref={card} class="stack practice-question">
      <label class="eyebrow practice-place">
        {noun} {index + 1} of {count}
        {question.coup && `, from coup ${question.coup}`}
        <progress value={index + Number(given !== undefined)} max={count} />
      </label>
      <Table question={question} isAnswered={given !== undefined} />
      <h2 id="practice-prompt" ref={prompt} tabIndex={-1}>
        {question.prompt}
      </h2>
      {given === undefined ? (
        <Choices question={question} give={give} />
      ) : (
        <Feedback question={question} given={given} onNext={onNext} />
      )}
    </div>
  );
}
