import {
  checkView,
  coupOfCards,
  Excerpt,
  findPreset,
  isDamaged,
  type Patron,
  PRESET_NAMES,
  requireViewOf,
  type SeatView,
  type Steps,
  seatViewOf,
  Timeline,
  type Verdict,
  type ViewCheck,
} from "@baccarat/engine";
import { InputError, message, parseCards, quote } from "@baccarat/text";
import type { Settings } from "./settings.js";
import type { ReplayLoad } from "./types.js";

export interface SeatShowing extends Patron, ViewCheck {
  readonly kind: "seat-view";
  /** It was cut here, from a log that does not hold. */
  readonly isFromFaultyLog: boolean;
}

/** What an element shows, with all that is known of whether it holds. */
export type Showing =
  | SeatShowing
  | { readonly kind: "log"; readonly steps: Steps; readonly verdict: Verdict }
  | { readonly kind: "cards"; readonly steps: Steps; readonly unused: number };

const noCoup = (coup: number) => new InputError("no-such-coup", message("embed.noCoup", { coup }));

export function showingOfCards(typed: string, { rules = "punto-banco" }: Settings): Showing {
  const ruleset = findPreset(rules.toLowerCase());
  if (!ruleset)
    throw new InputError(
      "unknown-ruleset",
      message("error.unknown-ruleset", { name: quote(rules), presets: PRESET_NAMES }),
    );
  const cards = parseCards(typed);
  const coup = coupOfCards(cards, ruleset);
  const used = coup.events.filter(({ type }) => type === "card.dealt").length;
  return { kind: "cards", steps: new Excerpt([coup]), unused: cards.length - used };
}

export function showingOf(source: Timeline | SeatView, { coup, seat, player }: Settings): Showing {
  const chosen = source.coups.find(({ key }) => key.coup === coup);
  if (coup !== undefined && !chosen) throw noCoup(coup);
  const coups = chosen ? [chosen] : source.coups;
  const patron = { seat, player };
  if (!(source instanceof Timeline)) return showingOfSeat({ ...requireViewOf(source, patron), coups }, false);
  const verdict = source.verdict as Verdict;
  if (seat !== undefined || player !== undefined)
    return showingOfSeat(seatViewOf(coups, patron, verdict.problems), isDamaged(verdict));
  return { kind: "log", steps: chosen ? Excerpt.of(source, chosen) : source, verdict };
}

function showingOfSeat({ seat, player, coups }: SeatView, isFromFaultyLog: boolean): SeatShowing {
  return { kind: "seat-view", seat, player, ...checkView(coups), isFromFaultyLog };
}

const BEYOND_A_SEAT = ["shuffle", "chain", "signature", "seats", "balances", "commission", "corrections"];

export function summaryOf(showing: Showing): ReplayLoad {
  const { kind, steps } = showing;
  const coups = steps.coups.length;
  if (kind === "log") return { kind, coups, holds: showing.verdict.ok, unchecked: showing.verdict.unchecked };
  if (kind === "cards") return { kind, coups, holds: true, unchecked: [] };
  const gaps = [showing.withoutCards ? "cards" : [], showing.uncheckedBets ? "payouts" : []].flat();
  const holds = steps.faults.length === 0 && !showing.isFromFaultyLog;
  return { kind, coups, holds, unchecked: [...BEYOND_A_SEAT, ...gaps] };
}
