import { assign, setup } from "xstate";
import { isNatural } from "../rules/hand.js";
import type { Decision, DrawDecision, NaturalCheck } from "./decision.js";

/** Only what a guard still has to read. Cards, seats and money stay out, so the machine has few states. */
export interface CoupContext {
  readonly earlyTie: boolean;
  readonly player: number;
  readonly banker: number;
  /** What Player's third card counts; null while there is none. */
  readonly third: number | null;
}

export type MachineEvent =
  | { type: "BETS_CLOSED" }
  | { type: "HANDS_DEALT"; player: number; banker: number }
  | { type: "CARD_DRAWN"; value: number };

/** For each Banker total, the values of Player's third card that Banker draws against. */
const BANKER_DRAWS_AGAINST: readonly (readonly number[])[] = [
  [0, 1, 2, 3, 4, 5, 6, 7, 8, 9],
  [0, 1, 2, 3, 4, 5, 6, 7, 8, 9],
  [0, 1, 2, 3, 4, 5, 6, 7, 8, 9],
  [0, 1, 2, 3, 4, 5, 6, 7, 9],
  [2, 3, 4, 5, 6, 7],
  [4, 5, 6, 7],
  [6, 7],
  [],
];

const announce = (decide: (context: CoupContext) => Decision) =>
  ({ type: "announce", params: ({ context }: { context: CoupContext }) => decide(context) }) as const;

const checked = (rule: NaturalCheck["rule"]) =>
  announce(({ player, banker }) => ({
    type: "natural.checked",
    rule,
    playerTotal: player,
    bankerTotal: banker,
  }));

const playerWill = (action: DrawDecision["action"]) =>
  announce(({ player }) => ({
    type: "draw.decided",
    hand: "player",
    action,
    rule: "player-total",
    total: player,
  }));

const bankerWill = (action: DrawDecision["action"]) =>
  announce(({ banker, third }) => ({
    type: "draw.decided",
    hand: "banker",
    action,
    total: banker,
    ...(third === null ? { rule: "banker-total" } : { rule: "banker-third-card", third }),
  }));

/**
 * One coup. This is the only copy of the tableau: the table, the verifier, the audit, the odds and the
 * simulator all take their draws from it. Provide the `announce` action to hear each decision.
 */
export const coupMachine = setup({
  types: {} as { context: CoupContext; events: MachineEvent; input: { earlyTie: boolean } },
  guards: {
    natural: ({ context }) => isNatural(context.player) || isNatural(context.banker),
    earlyTie: ({ context }) => context.earlyTie && context.player === context.banker,
    playerStands: ({ context }) => context.player >= 6,
    bankerStands: ({ context: { banker, third } }) =>
      third === null ? banker >= 6 : !BANKER_DRAWS_AGAINST[banker]?.includes(third),
  },
  actions: {
    announce: (_, _decision: Decision) => {},
  },
}).createMachine({
  id: "coup",
  context: ({ input }) => ({ earlyTie: input.earlyTie, player: 0, banker: 0, third: null }),
  initial: "bet",
  states: {
    bet: { on: { BETS_CLOSED: "deal" } },
    deal: {
      on: {
        HANDS_DEALT: {
          target: "naturalCheck",
          actions: assign(({ event }) => ({ player: event.player, banker: event.banker })),
        },
      },
    },
    naturalCheck: {
      always: [
        { guard: "natural", target: "settle", actions: checked("natural") },
        { guard: "earlyTie", target: "settle", actions: checked("early-tie") },
        { target: "playerDraw", actions: checked("no-natural") },
      ],
    },
    playerDraw: {
      initial: "deciding",
      states: {
        deciding: {
          always: [
            { guard: "playerStands", target: "#coup.bankerDraw", actions: playerWill("stand") },
            // No guard reads Player's total again, and forgetting it lets many coups share one state.
            { target: "drawing", actions: [playerWill("draw"), assign({ player: 0 })] },
          ],
        },
        drawing: {
          on: {
            CARD_DRAWN: {
              target: "#coup.bankerDraw",
              actions: assign(({ event }) => ({ third: event.value })),
            },
          },
        },
      },
    },
    bankerDraw: {
      initial: "deciding",
      states: {
        deciding: {
          always: [
            { guard: "bankerStands", target: "#coup.settle", actions: bankerWill("stand") },
            {
              target: "drawing",
              actions: [bankerWill("draw"), assign({ player: 0, banker: 0, third: null })],
            },
          ],
        },
        drawing: { on: { CARD_DRAWN: "#coup.settle" } },
      },
    },
    settle: { type: "final" },
  },
});
