import "./transport.css";
import { type Frame, isResult } from "@baccarat/engine";
import { cardName, describeEvent, english, problemMessage, showCard } from "@baccarat/text";
import type { VNode } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { useKeys } from "../browser/keys.js";
import { announce } from "../components/announcer.js";
import type { Controller } from "./controller.js";

export interface PanelProps {
  readonly controller: Controller;
  readonly frame: Frame;
}

const SPEEDS = [
  ["Slow", 2000],
  ["Normal", 900],
  ["Fast", 250],
] as const;
/** Faults closer together than this share a mark. */
const MARKS = 300;
const ICONS = {
  coup: "M2 5l8 7-8 7ZM10 5l8 7-8 7ZM18.5 5H21v14h-2.5Z",
  step: "M8 6l2-2 8 8-8 8-2-2 6-6Z",
  play: "M7 4l13 8-13 8Z",
  pause: "M6 5h4v14H6ZM14 5h4v14h-4Z",
};

interface KeyProps {
  readonly label: string;
  readonly keys: string;
  readonly icon: keyof typeof ICONS;
  readonly isBack?: boolean;
  readonly isSpent?: boolean;
  readonly onClick: () => void;
}

// `disabled` would throw the keyboard's focus off a button that has just reached the end.
function Key({ label, keys, icon, isBack, isSpent, onClick }: KeyProps): VNode {
  const isAutoplay = icon === "play" || icon === "pause";
  return (
    <button
      type="button"
      class={isAutoplay ? "primary" : undefined}
      aria-label={label}
      aria-disabled={isSpent ? "true" : undefined}
      title={`${label} (${keys})`}
      data-repeatable={!isAutoplay || undefined}
      onClick={onClick}
    >
      <svg viewBox="0 0 24 24" class={isBack ? "mirrored" : undefined} aria-hidden="true">
        <path d={ICONS[icon]} />
      </svg>
      {icon}
    </button>
  );
}

function FaultMarks({ controller }: { controller: Controller }): VNode {
  const { faults, events } = controller.timeline;
  return useMemo(() => {
    const placeOf = (index: number) => Math.round((MARKS * index) / Math.max(1, events.length - 1));
    const marks = new Map(faults.toReversed().map(({ index }) => [placeOf(index), index]));
    return (
      <div class="fault-marks">
        {[...marks].map(([place, index]) => (
          <i
            key={place}
            style={{ left: `${(100 * place) / MARKS}%` }}
            aria-hidden="true"
            onClick={() => controller.show(index)}
          />
        ))}
      </div>
    );
  }, [faults]);
}

function useSpokenSteps({ controller, frame }: PanelProps): void {
  const coup = frame.coupEvents?.key.coup;
  const lastCoup = useRef(coup);
  useEffect(() => {
    const { event, state, index } = frame;
    const sentence = describeEvent(english, event, state.ruleset, state.hands);
    const words =
      event.type === "card.dealt"
        ? sentence.replace(showCard(event.card), `the ${cardName(english, event.card)}`)
        : sentence;
    const fault = controller.timeline.faults.find((placed) => placed.index === index);
    const result = frame.soFar.find((earlier) => earlier !== event && isResult(earlier));
    const isArriving = coup !== undefined && coup !== lastCoup.current;
    const place = isArriving
      ? `Coup ${coup}. ${result ? `${describeEvent(english, result, frame.state.ruleset)} ` : ""}`
      : "";
    lastCoup.current = coup;
    announce(`${place}${words}${fault ? ` Fault: ${problemMessage(english, fault.problem)}` : ""}`);
  }, [frame]);
}

/** The buttons, the keys, the scrubber and autoplay. */
export function Transport({ controller, frame }: PanelProps): VNode {
  const { timeline, isAtEnd } = controller;
  const [isPlaying, setPlaying] = useState(false);
  const [pause, setPause] = useState<number>(SPEEDS[1][1]);
  const step = frame.index + 1;
  const steps = `${timeline.ready.toLocaleString("en-US")}${timeline.verdict ? "" : "+"}`;
  useSpokenSteps({ controller, frame });

  useEffect(() => {
    if (!isPlaying) return undefined;
    const timer = setTimeout(() => {
      controller.step(1);
      const isFault = timeline.faults.some(({ index }) => index === controller.frame?.index);
      if (controller.isAtEnd || isFault) setPlaying(false);
    }, pause);
    return () => clearTimeout(timer);
  }, [isPlaying, pause, frame]);

  const togglePlay = () => {
    if (!isPlaying && isAtEnd) controller.show(0);
    setPlaying(!isPlaying);
  };
  const byHand = (move: () => void) => {
    setPlaying(false);
    move();
  };
  const move = (by: 1 | -1, isCoup: boolean) =>
    byHand(() => (isCoup ? controller.stepCoup(by) : controller.step(by)));
  useKeys({
    ArrowLeft: ({ shiftKey }) => move(-1, shiftKey),
    ArrowRight: ({ shiftKey }) => move(1, shiftKey),
    Home: () => byHand(() => controller.show(0)),
    End: () => byHand(() => controller.show(Infinity)),
    f: () => byHand(() => controller.nextFault()),
    " ": togglePlay,
  });

  const back = { isBack: true, isSpent: step === 1 };
  return (
    <section class="transport" aria-label="Controls">
      <div class="transport-keys">
        <Key label="Previous coup" keys="Shift+←" icon="coup" {...back} onClick={() => move(-1, true)} />
        <Key label="Previous step" keys="←" icon="step" {...back} onClick={() => move(-1, false)} />
        <Key
          label={isPlaying ? "Pause" : "Play"}
          keys="Space"
          icon={isPlaying ? "pause" : "play"}
          onClick={togglePlay}
        />
        <Key label="Next step" keys="→" icon="step" isSpent={isAtEnd} onClick={() => move(1, false)} />
        <Key label="Next coup" keys="Shift+→" icon="coup" isSpent={isAtEnd} onClick={() => move(1, true)} />
        <select
          aria-label="Autoplay speed"
          value={pause}
          onChange={({ currentTarget }) => setPause(Number(currentTarget.value))}
        >
          {SPEEDS.map(([name, ms]) => (
            <option key={name} value={ms}>
              {name}
            </option>
          ))}
        </select>
      </div>
      <div class="transport-track">
        <div class="scrubber">
          <FaultMarks controller={controller} />
          <input
            type="range"
            aria-label="Step"
            aria-valuetext={`Step ${step} of ${steps}${frame.coupEvents ? `, coup ${frame.coupEvents.key.coup}` : ""}`}
            min={1}
            max={timeline.ready}
            value={step}
            onInput={({ currentTarget }) =>
              byHand(() => controller.goTo({ step: currentTarget.valueAsNumber }))
            }
          />
        </div>
        <p class="muted small" style={{ minWidth: `${2 * steps.length + 2}ch` }}>
          {step.toLocaleString("en-US")} / {steps}
        </p>
        {timeline.faults.length > 0 && (
          <button
            type="button"
            class="standing-bad"
            title="Next fault (F)"
            onClick={() => byHand(() => controller.nextFault())}
          >
            Next fault
          </button>
        )}
      </div>
    </section>
  );
}
