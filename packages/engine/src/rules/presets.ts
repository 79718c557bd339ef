import { freeze } from "immer";
import { type BetName, type Pay, usualPays } from "./bets.js";
import type { Ruleset } from "./ruleset.js";

const offer = (...bets: BetName[]) => Object.fromEntries(bets.map((bet) => [bet, { pays: usualPays(bet) }]));
const paying = (bet: BetName, pays: Record<string, Pay>) => ({
  [bet]: { pays: { ...usualPays(bet), ...pays } },
});

const puntoBanco: Ruleset = {
  name: "punto-banco",
  decks: 8,
  burn: "turned-card",
  cutCard: 14,
  earlyTie: false,
  replayTies: false,
  minorDigits: 2,
  limits: {},
  rounding: { of: "winnings", step: 1, direction: "down" },
  bets: {
    ...offer("player", "banker", "tie"),
    ...offer("player-pair", "banker-pair", "either-pair", "perfect-pair"),
    ...offer("player-bonus", "banker-bonus", "big", "small"),
  },
  misdeals: {
    "extra-card": "reconstruct",
    "missing-card": "reconstruct",
    "exposed-card": "reconstruct",
    "out-of-order": "reconstruct",
  },
};

export type PresetName = "punto-banco" | "early-tie" | "ez" | "no-commission";

export const PRESETS: Readonly<Record<PresetName, Ruleset>> = freeze(
  {
    "punto-banco": puntoBanco,
    "early-tie": {
      ...puntoBanco,
      name: "early-tie",
      earlyTie: true,
      replayTies: true,
      // Ties come in 14.85% of these coups, so the usual 8 to 1 would hand the bettor a 33.6% edge.
      bets: { ...offer("player", "banker"), ...paying("tie", { win: 5 }) },
    },
    ez: {
      ...puntoBanco,
      name: "ez",
      bets: {
        ...puntoBanco.bets,
        ...paying("banker", { win: 1, "three-card-7": "push" }),
        ...offer("dragon-7", "panda-8"),
      },
    },
    "no-commission": {
      ...puntoBanco,
      name: "no-commission",
      bets: { ...puntoBanco.bets, ...paying("banker", { win: 1, six: 0.5 }), ...offer("lucky-6") },
    },
  },
  true,
);

export const PRESET_NAMES: readonly PresetName[] = Object.keys(PRESETS) as PresetName[];

export function findPreset(name: string): Ruleset | undefined {
  const preset = PRESET_NAMES.find((known) => known === name.trim().toLowerCase());
  return preset && PRESETS[preset];
}
