import { getMicrosteps, initialTransition } from "xstate";
import type { Side } from "../rules/hand.js";
import { coupMachine, type MachineEvent } from "./machine.js";
import { decisionsIn, type Snapshot } from "./turn.js";

/** A top-level state of the machine. */
export type Phase = "bet" | "deal" | "naturalCheck" | "playerDraw" | "bankerDraw" | "settle";

/** What moves a coup on: the close of bets, a decision (a draw goes by its hand), and the result. */
type Milestone = "start" | "betsClosed" | "natural.checked" | Side | "result";

const phaseOf = ({ value }: Snapshot) => (typeof value === "string" ? value : Object.keys(value)[0]) as Phase;

/** Takes the machine through a coup in which both hands draw, and notes where it stands at each milestone. */
function observe(): Record<Milestone, Phase> {
  let [snapshot] = initialTransition(coupMachine, { earlyTie: false });
  const phases = { start: phaseOf(snapshot) } as Record<Milestone, Phase>;
  const drawn: MachineEvent = { type: "CARD_DRAWN", value: 0 };
  const events: MachineEvent[] = [
    { type: "BETS_CLOSED" },
    { type: "HANDS_DEALT", player: 0, banker: 0 },
    drawn,
    drawn,
  ];
  for (const event of events) {
    for (const [next, actions] of getMicrosteps(coupMachine, snapshot, event)) {
      for (const decision of decisionsIn(actions))
        phases[decision.type === "draw.decided" ? decision.hand : decision.type] = phaseOf(snapshot);
      snapshot = next;
    }
    if (event.type === "BETS_CLOSED") phases.betsClosed = phaseOf(snapshot);
  }
  return { ...phases, result: phaseOf(snapshot) };
}

/** The machine's state at each milestone of a coup. A table's phase comes from here and nowhere else. */
export const PHASE_AT: Readonly<Record<Milestone, Phase>> = /* @__PURE__ */ observe();

export const PHASES: readonly Phase[] = /* @__PURE__ */ Object.keys(coupMachine.states) as Phase[];
