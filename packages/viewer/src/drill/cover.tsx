import { BadInput } from "@baccarat/engine";
import { type Attempt, checkName, paperCode } from "@baccarat/practice";
import { counted } from "@baccarat/text";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import * as z from "zod/mini";
import { asJson, keepInTab } from "../browser/kept.js";
import { useReveal } from "../browser/reveal.js";
import { useFocus } from "../learn/focus.js";
import { attempt } from "../shell/attempt.js";
import { useStore } from "../shell/store.js";
import { type Attempts, isSameAttempt, type Paper } from "./attempts.js";

interface CoverProps {
  readonly paper: Paper;
  readonly attempts: Attempts;
  /** The address that sets this paper. */
  readonly link: string;
  sit(attempt: Attempt): void;
}

const typedName = keepInTab("exam-name", "", asJson(z.string()));

export const nameOf = ({ name }: Pick<Attempt, "name">): string => name || "(no name)";

function Earlier({ paper, attempts, sit }: CoverProps): VNode | null {
  const all = useStore(attempts);
  if (all.length === 0) return null;
  const remove = (gone: Attempt) =>
    confirm(`Remove the attempt by ${nameOf(gone)}? It is lost unless its result was saved.`) &&
    attempts.update((now) => now.filter((one) => !isSameAttempt(one, gone)));
  return (
    <section class="panel stack">
      <h2>Attempts in this browser</h2>
      {all.map((one) => (
        <div key={`${one.at} ${one.name}`} class="practice-amount drill-attempt">
          <button type="button" class="practice-own" onClick={() => sit(one)}>
            {one.answers.length < paper.count ? "Go on as" : "See the result of"} {nameOf(one)}
          </button>
          <button type="button" class="quiet" onClick={() => remove(one)}>
            Remove<span class="sr-only"> the attempt by {nameOf(one)}</span>
          </button>
          <p class="muted small">
            Begun {new Date(one.at).toLocaleString()}; {one.answers.length} of {paper.count} answered.
          </p>
        </div>
      ))}
    </section>
  );
}

/** Where an exam's link leads: it asks who is sitting the paper. */
export function Cover(props: CoverProps): VNode {
  const { paper, attempts, link, sit } = props;
  const typed = useStore(typedName);
  const [fault, setFault] = useState<BadInput<{ code: string }>>();
  const notice = useReveal<HTMLParagraphElement>(fault);
  function submit(event: Event) {
    event.preventDefault();
    const name = attempt(() => checkName(typedName.get().trim()));
    if (name instanceof BadInput) return setFault(name);
    const begun = { name, at: new Date().toISOString(), answers: [] };
    attempts.update((all) => [...all, begun]);
    typedName.set("");
    sit(begun);
  }
  return (
    <div class="columns">
      <div class="stack">
        <form class="panel stack" onSubmit={submit}>
          <h2 class="practice-own">Seed: {paper.seed}</h2>
          <p>
            {counted(paper.count, "question")} under {paper.rules}. The paper's code is{" "}
            <code>{paperCode(paper.questions)}</code>. At the end you can save your result and hand it in.
          </p>
          <label class="field">
            <span>Your name, for the result</span>
            <input
              ref={useFocus<HTMLInputElement>()}
              value={typed}
              onInput={({ currentTarget }) => typedName.set(currentTarget.value)}
              aria-invalid={fault !== undefined}
              autocomplete="name"
            />
          </label>
          <div class="practice-choices">
            <button type="submit" class="primary">
              Start the exam
            </button>
          </div>
          {fault && (
            <p ref={notice} class="notice bad" role="alert">
              {fault.message}
            </p>
          )}
        </form>
        <Earlier {...props} />
      </div>
      <div class="panel stack">
        <label class="field">
          <span>Link to this exam</span>
          <input
            readOnly
            value={location.href.replace(/[?#].*/, "") + link}
            onFocus={({ currentTarget }) => currentTarget.select()}
          />
        </label>
        <p class="muted small">
          It works for anyone who can open this page where it is. On another copy of the page, or in the
          terminal, the same seed, topics, number of questions and rules set the same paper.
        </p>
      </div>
    </div>
  );
}
