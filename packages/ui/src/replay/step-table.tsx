import { betIn, eventsOfType, type Frame, type PlacedFault } from "@baccarat/engine";
import { describeEvent, type Ruling } from "@baccarat/text";
import type { VNode } from "preact";
import type { TwoHandsProps } from "../cards/hands.js";
import { misdealMark } from "../findings/ruling.js";
import { useTranslator } from "../language.js";
import { FeltTable, type FeltTableProps } from "../table/felt-table.js";
import { PhaseStrip } from "../table/phase-strip.js";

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

function totalsCalled({ soFar }: Frame): TwoHandsProps["bareTotals"] {
  const [called] = eventsOfType(soFar, "coup.called");
  return called ? { player: called.playerTotal ?? "?", banker: called.bankerTotal ?? "?" } : {};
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

interface StepTableProps extends Pick<FeltTableProps, "role"> {
  readonly frame: Frame;
  readonly ruling: Ruling | undefined;
  /** Those that are told at this step. */
  readonly faults: readonly PlacedFault[];
}

/** The table at one step, with the step's sentence. */
export function StepTable({ frame, ruling, faults, role }: StepTableProps): VNode {
  const t = useTranslator();
  const { state } = frame;
  return (
    <FeltTable
      role={role}
      state={{ ...state, phase: frame.phase }}
      settled={[...frame.settled, ...eventsOfType(frame.soFar, "bet.noted").map(betIn)]}
      bareTotals={ruling?.record.cardless && totalsCalled(frame)}
      shoeName={frame.shoeName}
      {...seatsOf(frame, ruling)}
      mark={marksOf(frame, ruling, faults)}
    >
      <div class="replay-caption">
        <PhaseStrip phase={frame.phase} />
        <p class="replay-sentence">{describeEvent(t, frame.event, state.ruleset, state.hands)}</p>
      </div>
    </FeltTable>
  );
}
