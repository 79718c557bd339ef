import { isAboutReceipt } from "@baccarat/engine";
import { describeError, problemMessage, withPlace } from "@baccarat/text";
import { badgeOf, useTranslator, VerdictDetails } from "@baccarat/ui";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { useReveal } from "../browser/reveal.js";
import { MadeFromRecord } from "./made-from-record.js";
import type { ReplayProps } from "./props.js";

const FAULTS_PER_PAGE = 20;

function Faults({ controller }: ReplayProps): VNode {
  const t = useTranslator();
  const { timeline, frame } = controller.state;
  const { faults, lines } = timeline;
  const [listed, setListed] = useState(FAULTS_PER_PAGE);
  const reached = frame?.index ?? -1;
  return (
    <>
      <ul class="replay-list" aria-label={t("verdictPanel.faults")}>
        {faults.slice(0, listed).map(({ index, problem }, place) => {
          // A message can name cards, so it waits for its step, unless it is about the lines after the last one.
          const isTold = index <= reached || isAboutReceipt(problem) || problem.line > (lines.at(-1) ?? 0);
          return (
            <li key={place}>
              <button type="button" onClick={() => controller.reveal({ step: index + 1 })}>
                {withPlace(t, problem, isTold ? problemMessage(t, problem) : t("verdictPanel.untold"))}
              </button>
            </li>
          );
        })}
      </ul>
      {faults.length > listed && (
        <p>
          <button type="button" onClick={() => setListed(listed * 5)}>
            {t("verdictPanel.listMore", { faults: faults.length })}
          </button>
        </p>
      )}
    </>
  );
}

function CheckForm({ controller, onCheck }: ReplayProps & { onCheck: () => void }): VNode {
  const t = useTranslator();
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    const data = new FormData(event.currentTarget as HTMLFormElement);
    const text = (name: string) => String(data.get(name)).trim() || undefined;
    controller.recheck({ publicKey: text("key"), receipt: text("receipt"), live: data.has("live") });
    onCheck();
  };
  const { publicKey, receipt, live } = controller.state.checks;
  return (
    <form class="stack" aria-label={t("verdictPanel.form")} onSubmit={submit}>
      <div class="replay-pair">
        <label class="field">
          <span>{t("verdictPanel.key")}</span>
          <input
            name="key"
            defaultValue={publicKey}
            autocomplete="off"
            spellcheck={false}
            placeholder={t("verdictPanel.keyForm")}
          />
        </label>
        <label class="field">
          <span>{t("verdictPanel.receipt")}</span>
          <input name="receipt" defaultValue={receipt} autocomplete="off" spellcheck={false} />
        </label>
      </div>
      <p class="row">
        <button type="submit">{t("verdictPanel.recheck")}</button>
        <label class="row small">
          <input type="checkbox" name="live" defaultChecked={live} /> {t("verdictPanel.live")}
        </label>
      </p>
    </form>
  );
}

function Summary({ controller }: ReplayProps): VNode {
  const t = useTranslator();
  const { verdict, mistake, coupsRead } = controller.state;
  if (mistake)
    return (
      <p class="notice bad" role="alert">
        {t.paragraph(describeError(t, mistake), t("verdictPanel.mend"))}
      </p>
    );
  return (
    <>
      <h2>
        {badgeOf(t, controller.state).text}{" "}
        <span class="muted small">
          {verdict ? t("verdictPanel.examined", verdict) : t("verdictPanel.readSoFar", { coups: coupsRead })}
        </span>
      </h2>
      <MadeFromRecord {...controller.log} />
      {verdict && !verdict.ok && <Faults controller={controller} />}
    </>
  );
}

/** The form comes first, so that no answer can move its button. */
export function VerdictPanel({ controller }: ReplayProps): VNode {
  const t = useTranslator();
  const { verdict, mistake } = controller.state;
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
      aria-label={t("verdictPanel.name")}
      style={{ minHeight: `${asked?.minHeight ?? 0}px` }}
    >
      <CheckForm controller={controller} onCheck={onCheck} />
      <div class="stack replay-verdict" tabIndex={-1}>
        <div ref={summary} class="stack">
          <Summary controller={controller} />
        </div>
        {verdict && !mistake && <VerdictDetails verdict={verdict} />}
      </div>
    </section>
  );
}
