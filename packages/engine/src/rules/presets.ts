import { freeze } from "immer";
import { type BuiltInBet, usualOffer } from "./bets.js";
import type { Pay } from "./lines.js";
import type { Ruleset } from "./ruleset.js";

const offer = (...bets: BuiltInBet[]) => Object.fromEntries(bets.map((bet) => [bet, usualOffer(bet)]));
const paying = (bet: BuiltInBet, pays: Record<string, Pay>) => ({
  [bet]: { pays: { ...usualOffer(bet).pays, ...pays } },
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

const noCommission: Ruleset = {
  ...puntoBanco,
  name: "no-commission",
  bets: { ...puntoBanco.bets, ...paying("banker", { win: 1, six: 0.5 }), ...offer("lucky-6") },
};

export type PresetName = "punto-banco" | "early-tie" | "ez" | "no-commission" | "macau";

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
    "no-commission": noCommission,
    macau: {
      ...noCommission,
      name: "macau",
      bets: { ...noCommission.bets, ...offer("small-6", "big-6", "lucky-7", "super-lucky-7") },
    },
  },
  true,
);

export const PRESET_NAMES: readonly PresetName[] = Object.keys(PRESETS) as PresetName[];

export function findPreset(name: string): Ruleset | undefined {
  const preset = PRESET_NAMES.find((known) => known === name.trim().toLowerCase());
  return preset && PRESETS[preset];
}
