import { cellOf, type Frame, type PlacedFault, timeOf, withoutLaterCards } from "@baccarat/engine";
import { describeEvent, english, type Ruling, rulingOf } from "@baccarat/text";
import {
  FeltTable,
  type FeltTableProps,
  misdealMark,
  PhaseStrip,
  RoadsBoard,
  TableauChart,
  type TwoHandsProps,
} from "@baccarat/ui";
import type { ComponentChildren, VNode } from "preact";
import { useCallback, useMemo } from "preact/hooks";
import { Chances } from "./chances.js";
import { ChangePanel } from "./change-panel.js";
import { FaultPanel, RulingPanel } from "./fault-panel.js";
import { StepLink } from "./step-link.js";
import type { PanelProps } from "./transport.js";

/** More than any coup has, but a table may sit through any number of events between two coups. */
const MOST_LISTED = 60;

/** On a phone the two columns become one, and the `minor` panels of both go last. */
function Panel({
  title,
  minor,
  children,
}: {
  title: string;
  minor?: boolean;
  children: ComponentChildren;
}): VNode {
  return (
    <section class={`panel stack ${minor ? "minor" : ""}`} aria-label={title}>
      <h2 class="eyebrow">{title}</h2>
      {children}
    </section>
  );
}

function Roads({ controller, frame }: PanelProps): VNode {
  const shown = controller.timeline.beadsAt(frame);
  const beads = useMemo(() => shown, [shown.at(-1), shown.length]);
  const onPick = useCallback((coup: number) => controller.reveal({ coup }), [controller]);
  const wins = (side: string) => beads.filter(({ winner }) => winner === side).length;
  return (
    <Panel minor title={`Roads${frame.shoeName ? ` of shoe ${frame.shoeName}` : ""}`}>
      <RoadsBoard
        beads={beads}
        current={frame.isDecided ? frame.coupEvents?.key.coup : undefined}
        onPick={onPick}
      />
      <p class="muted small">
        {beads[0] &&
          `Since coup ${beads[0].coup}: Banker ${wins("banker")}, Player ${wins("player")}, Tie ${wins("tie")}. Pick a bead to go to its coup. `}
        Roads predict nothing.
      </p>
    </Panel>
  );
}

function Story({ controller, frame }: PanelProps): VNode {
  const { soFar, index, state } = frame;
  const listed = soFar.slice(-MOST_LISTED);
  return (
    <Panel minor title={frame.coupEvents ? "This coup so far" : "Since the last coup"}>
      <ol class="replay-list">
        {listed.map((event, place) => {
          const own = index - (listed.length - 1 - place);
          return (
            <li key={place}>
              <button
                type="button"
                aria-current={own === index ? "step" : undefined}
                onClick={() => controller.show(own)}
              >
                {describeEvent(english, event, state.ruleset)} <span class="muted">{timeOf(event)}</span>
              </button>
            </li>
          );
        })}
      </ol>
    </Panel>
  );
}

function RawEvent({ controller, frame }: PanelProps): VNode {
  return (
    <Panel minor title="Raw event">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must be able to reach it. */}
      <pre class="replay-raw" tabIndex={0}>
        {JSON.stringify(
          withoutLaterCards(frame.event, (count) => english("event.hiddenCards", { count })),
          null,
          2,
        )}
      </pre>
      <StepLink key={frame.index} controller={controller} frame={frame} />
    </Panel>
  );
}

function marksOf(
  { event, state }: Frame,
  ruling: Ruling | undefined,
  faults: readonly PlacedFault[],
): TwoHandsProps["mark"] {
  // The card after a missing line is not itself at fault.
  const isFalse = faults.some(
    ({ problem: { code, recorded } }) => recorded?.type === "card.dealt" && code !== "missing-line",
  );
  return (hand, place) => {
    const isNew =
      event.type === "card.dealt" && event.hand === hand && place === state.hands[hand].length - 1;
    return (ruling && misdealMark(ruling)(hand, place)) ?? (isNew ? (isFalse ? "wrong" : "new") : undefined);
  };
}

/** The seat that is acting or, once a faulty hand is decided, those whose bets the ruling faults. */
function seatsOf(
  { event, isDecided }: Frame,
  ruling: Ruling | undefined,
): Pick<FeltTableProps, "activeSeat" | "faultySeats"> {
  const findings = (isDecided && ruling?.judgement.findings) || [];
  if (findings.length === 0) return { activeSeat: "seat" in event ? event.seat : undefined };
  return {
    faultySeats: findings.flatMap(({ bet }) =>
      bet === undefined ? [] : (ruling?.record.bets?.[bet]?.seat ?? []),
    ),
  };
}

/** All that is shown of the selected step. */
export function StepPanels({ controller, frame }: PanelProps): VNode {
  const { timeline } = controller;
  // Progress in reading renders the view again and again, and none of this changes with it.
  return useMemo(() => {
    const { state, coupEvents, index } = frame;
    const faults = timeline.faults.filter((fault) => fault.index === index);
    const ruling = coupEvents && rulingOf(english, coupEvents, timeline.verdict?.problems);
    const cells = frame.decisions.map(cellOf);
    const props = { controller, frame };
    return (
      <div class="columns">
        <div class="stack replay-side">
          <FeltTable
            state={{ ...state, phase: frame.phase }}
            settled={frame.settled}
            shoeName={frame.shoeName}
            {...seatsOf(frame, ruling)}
            mark={marksOf(frame, ruling, faults)}
          >
            <div class="replay-caption">
              <PhaseStrip phase={frame.phase} />
              <p class="replay-sentence">{describeEvent(english, frame.event, state.ruleset, state.hands)}</p>
            </div>
          </FeltTable>
          {ruling && frame.isDecided && (
            <RulingPanel
              ruling={ruling}
              isChecked={frame.isChecked}
              asked={faults.some(({ isFinding }) => isFinding) && controller.asked}
              isRead={timeline.verdict !== undefined}
            />
          )}
          <Roads {...props} />
          <Story {...props} />
        </div>
        <div class="stack replay-side">
          <FaultPanel {...props} faults={faults} />
          <ChangePanel {...props} />
          <Panel title="Tableau">
            <TableauChart lit={cells.at(-1)} passed={cells} />
          </Panel>
          <Panel title="Chances and the shoe">
            <Chances {...props} />
          </Panel>
          <RawEvent {...props} />
        </div>
      </div>
    );
  }, [frame, timeline.verdict]);
}
