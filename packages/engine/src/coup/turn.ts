import { initialTransition, type SnapshotFrom, transition } from "xstate";
import type { Side } from "../rules/hand.js";
import type { Decision } from "./decision.js";
import { coupMachine, type MachineEvent } from "./machine.js";

export type Snapshot = SnapshotFrom<typeof coupMachine>;

/** The decisions that the machine announced among these actions. */
export function decisionsIn(actions: readonly { type: string; params?: unknown }[]): Decision[] {
  return actions.flatMap(({ type, params }) =>
    type === "announce" ? [Object.freeze(params as Decision)] : [],
  );
}

/** The part of a ruleset that bears on drawing. */
export interface DrawingRules {
  readonly earlyTie: boolean;
}

/**
 * What the machine does with one input: the decisions that it makes, and the hand, if any, that it then
 * wants a card for. Each transition is asked of the machine once and remembered, which is what lets one
 * XState machine serve a simulation of millions of coups.
 */
export class Turn {
  readonly decisions: readonly Decision[];
  readonly draws: Side | null;
  readonly #snapshot: Snapshot;
  readonly #next: (Turn | undefined)[];

  constructor(from: Snapshot, event: MachineEvent) {
    const [snapshot, actions] = transition(coupMachine, from, event);
    this.decisions = decisionsIn(actions);
    this.draws = snapshot.matches("playerDraw") ? "player" : snapshot.matches("bankerDraw") ? "banker" : null;
    this.#snapshot = snapshot;
    const state = JSON.stringify([snapshot.value, snapshot.context]);
    this.#next = nextByState.get(state) ?? new Array(10).fill(undefined);
    nextByState.set(state, this.#next);
  }

  /** The turn after the wanted card, which counts `value`. */
  after(value: number): Turn {
    return this.#next[value] ?? this.#ask(value);
  }

  #ask(value: number): Turn {
    const turn = new Turn(this.#snapshot, { type: "CARD_DRAWN", value });
    this.#next[value] = turn;
    return turn;
  }
}

const nextByState = new Map<string, (Turn | undefined)[]>();
const openings: (Turn | undefined)[] = new Array(200).fill(undefined);
const dealing: Snapshot[] = [];

function askOpening(index: number, earlyTie: boolean, player: number, banker: number): Turn {
  const variant = Number(earlyTie);
  dealing[variant] ??= transition(coupMachine, initialTransition(coupMachine, { earlyTie })[0], {
    type: "BETS_CLOSED",
  })[0];
  const turn = new Turn(dealing[variant], { type: "HANDS_DEALT", player, banker });
  openings[index] = turn;
  return turn;
}

/** The machine's turn once the first four cards have made these totals. */
export function openingTurn({ earlyTie }: DrawingRules, playerTotal: number, bankerTotal: number): Turn {
  const index = (earlyTie ? 100 : 0) + playerTotal * 10 + bankerTotal;
  return openings[index] ?? askOpening(index, earlyTie, playerTotal, bankerTotal);
}
