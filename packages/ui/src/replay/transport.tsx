import type { Frame, Steps } from "@baccarat/engine";
import type { VNode } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { useTranslator } from "../language.js";
import { describeStepAloud } from "./aloud.js";
import { useKeys } from "./keys.js";
import type { Stepper } from "./stepper.js";

const SPEEDS = [
  ["slow", 2000],
  ["normal", 900],
  ["fast", 250],
] as const;
/** Faults closer together than this share a mark. */
const MARKS = 300;
const ICONS = {
  coup: "M2 5l8 7-8 7ZM10 5l8 7-8 7ZM18.5 5H21v14h-2.5Z",
  step: "M8 6l2-2 8 8-8 8-2-2 6-6Z",
  play: "M7 4l13 8-13 8Z",
  pause: "M6 5h4v14H6ZM14 5h4v14h-4Z",
};

interface TransportProps {
  readonly controller: Stepper;
  readonly frame: Frame;
  /** `group` where several may share a page, which may have only one region of a name. */
  readonly role?: "group";
  /** Says something to a screen reader. */
  readonly announce: (text: string) => void;
}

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
  const t = useTranslator();
  const isAutoplay = icon === "play" || icon === "pause";
  return (
    <button
      type="button"
      class={isAutoplay ? "primary" : undefined}
      aria-label={label}
      aria-disabled={isSpent ? "true" : undefined}
      title={t("transport.withKeys", { label, keys })}
      data-repeatable={!isAutoplay || undefined}
      onClick={onClick}
    >
      <svg viewBox="0 0 24 24" class={isBack ? "mirrored" : undefined} aria-hidden="true">
        <path d={ICONS[icon]} />
      </svg>
      {t(`transportIcon.${icon}`)}
    </button>
  );
}

function FaultMarks({ controller }: Pick<TransportProps, "controller">): VNode {
  const { faults, events } = controller.state.timeline;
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

function useSpokenSteps(timeline: Steps, frame: Frame, announce: TransportProps["announce"]): void {
  const t = useTranslator();
  const coup = frame.coupEvents?.key.coup;
  const lastCoup = useRef(coup);
  useEffect(() => {
    announce(describeStepAloud(t, timeline, frame, lastCoup.current));
    lastCoup.current = coup;
  }, [frame]);
}

/** The buttons, the keys, the scrubber and autoplay. */
export function Transport({ controller, frame, announce, role }: TransportProps): VNode {
  const t = useTranslator();
  const { isAtEnd } = controller;
  const { timeline } = controller.state;
  const [isPlaying, setPlaying] = useState(false);
  const [pause, setPause] = useState<number>(SPEEDS[1][1]);
  const step = frame.index + 1;
  const steps = t("transport.steps", { count: timeline.ready, isRead: timeline.isRead });
  const coup = frame.coupEvents?.key.coup;
  useSpokenSteps(timeline, frame, announce);

  useEffect(() => {
    if (!isPlaying) return undefined;
    const timer = setTimeout(() => {
      controller.step(1);
      const isFault = timeline.faults.some(({ index }) => index === controller.state.frame?.index);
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
    <section class="transport" role={role} aria-label={t("transport.name")}>
      <div class="transport-keys">
        <Key
          label={t("transport.previousCoup")}
          keys={t("transport.shift", { key: "←" })}
          icon="coup"
          {...back}
          onClick={() => move(-1, true)}
        />
        <Key
          label={t("transport.previousStep")}
          keys="←"
          icon="step"
          {...back}
          onClick={() => move(-1, false)}
        />
        <Key
          label={t(isPlaying ? "transportIcon.pause" : "transportIcon.play")}
          keys={t("transport.space")}
          icon={isPlaying ? "pause" : "play"}
          onClick={togglePlay}
        />
        <Key
          label={t("transport.nextStep")}
          keys="→"
          icon="step"
          isSpent={isAtEnd}
          onClick={() => move(1, false)}
        />
        <Key
          label={t("transport.nextCoup")}
          keys={t("transport.shift", { key: "→" })}
          icon="coup"
          isSpent={isAtEnd}
          onClick={() => move(1, true)}
        />
        <select
          aria-label={t("transport.speed")}
          value={pause}
          onChange={({ currentTarget }) => setPause(Number(currentTarget.value))}
        >
          {SPEEDS.map(([name, ms]) => (
            <option key={name} value={ms}>
              {t(`replaySpeed.${name}`)}
            </option>
          ))}
        </select>
      </div>
      <div class="transport-track">
        <div class="scrubber">
          <FaultMarks controller={controller} />
          <input
            type="range"
            aria-label={t("transport.scrubber")}
            aria-valuetext={
              coup === undefined
                ? t("transport.place", { step, steps })
                : t("transport.placeInCoup", { step, steps, coup })
            }
            min={1}
            max={timeline.ready}
            value={step}
            onInput={({ currentTarget }) => byHand(() => controller.show(currentTarget.valueAsNumber - 1))}
          />
        </div>
        <p class="muted small" style={{ minWidth: `${2 * steps.length + 2}ch` }}>
          {t("transport.counter", { step, steps })}
        </p>
        {timeline.faults.length > 0 && (
          <button
            type="button"
            class="tone-bad"
            title={t("transport.withKeys", { label: t("transport.nextFault"), keys: "F" })}
            onClick={() => byHand(() => controller.nextFault())}
          >
            {t("transport.nextFault")}
          </button>
        )}
      </div>
    </section>
  );
}
