import { ASPECTS, isAboutReceipt, type Verdict } from "@baccarat/engine";
import { counted, describeEstablished, english, problemMessage, withPlace } from "@baccarat/text";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { useReveal } from "../browser/reveal.js";
import type { Controller } from "./controller.js";
import { standingOf } from "./standing.js";

const FAULTS_PER_PAGE = 20;
const TONES = { verified: "good", failed: "bad", unchecked: "muted" };

interface Props {
  readonly controller: Controller;
}

function Aspects({ verdict }: { verdict: Verdict }): VNode {
  const isLive = verdict.unchecked.includes("ending");
  return (
    <dl class="aspects">
      {ASPECTS.map((aspect) => {
        const [{ status }, message] = [
          verdict.established[aspect],
          describeEstablished(english, verdict.established[aspect]),
        ];
        return (
          <div key={aspect} data-aspect={aspect}>
            <dt>
              {aspect}{" "}
              <b class={TONES[status]}>{isLive && status === "verified" ? "holds so far" : status}</b>
            </dt>
            <dd>{message}</dd>
          </div>
        );
      })}
    </dl>
  );
}

function Faults({ controller }: Props): VNode {
  const { faults, lines } = controller.timeline;
  const [listed, setListed] = useState(FAULTS_PER_PAGE);
  const reached = controller.frame?.index ?? -1;
  return (
    <>
      <ul class="replay-list" aria-label="Faults">
        {faults.slice(0, listed).map(({ index, problem }, place) => {
          // A message can name cards, so it waits for its step, unless it is about the lines after the last one.
          const isTold = index <= reached || isAboutReceipt(problem) || problem.line > (lines.at(-1) ?? 0);
          return (
            <li key={place}>
              <button type="button" onClick={() => controller.reveal({ step: index + 1 })}>
                {withPlace(
                  english,
                  problem,
                  isTold ? problemMessage(english, problem) : "a fault. Go to it to read it.",
                )}
              </button>
            </li>
          );
        })}
      </ul>
      {faults.length > listed && (
        <p>
          <button type="button" onClick={() => setListed(listed * 5)}>
            List more of the {counted(faults.length, "fault")}
          </button>
        </p>
      )}
    </>
  );
}

function CheckForm({ controller, onCheck }: Props & { onCheck: () => void }): VNode {
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    const data = new FormData(event.currentTarget as HTMLFormElement);
    const text = (name: string) => String(data.get(name)).trim() || undefined;
    controller.recheck({ publicKey: text("key"), receipt: text("receipt"), live: data.has("live") });
    onCheck();
  };
  const { publicKey, receipt, live } = controller.checks;
  return (
    <form class="stack" aria-label="Check with a key or a receipt" onSubmit={submit}>
      <div class="replay-pair">
        <label class="field">
          <span>The table's public key, from a source that you trust</span>
          <input
            name="key"
            defaultValue={publicKey}
            autocomplete="off"
            spellcheck={false}
            placeholder="64 hex digits"
          />
        </label>
        <label class="field">
          <span>A receipt that the log should hold</span>
          <input name="receipt" defaultValue={receipt} autocomplete="off" spellcheck={false} />
        </label>
      </div>
      <p class="row">
        <button type="submit">Check again</button>
        <label class="row small">
          <input type="checkbox" name="live" defaultChecked={live} /> The table is still live
        </label>
      </p>
    </form>
  );
}

function Summary({ controller }: Props): VNode {
  const { verdict, mistake } = controller;
  if (mistake)
    return (
      <p class="notice bad" role="alert">
        {mistake} Mend it or clear it, and check again.
      </p>
    );
  return (
    <>
      <h2>
        {standingOf(controller).text}{" "}
        <span class="muted small">
          {counted(verdict?.coups ?? controller.coupsRead, "coup")}{" "}
          {verdict ? "examined in this page" : "read so far"}
        </span>
      </h2>
      {verdict && !verdict.ok && <Faults controller={controller} />}
    </>
  );
}

function Details({ verdict }: { verdict: Verdict }): VNode {
  return (
    <>
      <Aspects verdict={verdict} />
      {verdict.notes.map((note) => (
        <p key={note} class="notice">
          {note}
        </p>
      ))}
      {verdict.ok && (
        <p class="muted small">
          Hash of the last link: <code>{verdict.hash}</code>
        </p>
      )}
    </>
  );
}

/** The form comes first, so that no answer can move its button. */
export function VerdictPanel({ controller }: Props): VNode {
  const { verdict, mistake } = controller;
  const [asked, setAsked] = useState<{ minHeight: number }>();
  const panel = useRef<HTMLElement>(null);
  // The part of the panel that is in view keeps its height, or a shorter answer would scroll the page back.
  const onCheck = () => {
    const { top, height } = (panel.current as HTMLElement).getBoundingClientRect();
    setAsked({ minHeight: Math.min(height, innerHeight - top) });
  };
  const summary = useReveal<HTMLDivElement>((mistake || verdict) && asked);
  return (
    <section
      ref={panel}
      class="panel stack"
      aria-label="Verification"
      style={{ minHeight: `${asked?.minHeight ?? 0}px` }}
    >
      <CheckForm controller={controller} onCheck={onCheck} />
      <div id="verdict" class="stack" tabIndex={-1}>
        <div ref={summary} class="stack">
          <Summary controller={controller} />
        </div>
        {verdict && !mistake && <Details verdict={verdict} />}
      </div>
    </section>
  );
}
