import { type Cryptography, commissionOn, type Header, type LogEvent } from "@baccarat/engine";
import type { OpeningState, Selection } from "./select.js";

export type ExtractWarning =
  | { readonly code: "earlier-corrections"; readonly count: number; readonly firstCoup: number }
  | { readonly code: "lost-refusals"; readonly count: number }
  | { readonly code: "log-ends"; readonly coup: number }
  /** The source is an extract too, and these are the numbers in its own source. */
  | {
      readonly code: "of-extract";
      readonly count: number;
      readonly firstCoup: number;
      readonly lastCoup: number;
    };

/** A run of coups that is being made into a log. */
export interface Cut extends Pick<Selection, "coups" | "laterAmendments" | "rulings"> {
  readonly header: Header;
  readonly start: OpeningState;
  readonly source: { name?: string; hash?: string; firstCoup: number; lastCoup: number };
  readonly cryptography: Cryptography;
}

/** Yields an extract's lines, a few at a time, and returns its warnings. It may throw at any point. */
export type Cutting = Generator<readonly string[], ExtractWarning[]>;

/** A correction of a coup before the range cannot be made again, so the opening balances and marks take it in. */
export function openingOf(
  { header, start: { opening }, source }: Cut,
  events: readonly LogEvent[],
): { opening: Header["opening"]; warnings: ExtractWarning[] } {
  const seats = opening.seats.map(({ marked, ...seat }) => ({ ...seat, wins: marked?.wins ?? 0 }));
  let count = 0;
  let changeInWin = 0;
  for (const event of events) {
    if (event.type !== "bet.adjusted" && event.type !== "commission.adjusted") continue;
    const seat = seats.find((one) => one.seat === event.seat);
    if (!seat || event.coup >= source.firstCoup || event.balance === null) continue;
    if (event.type === "bet.adjusted") {
      count++;
      seat.balance += event.net - event.before;
      changeInWin = Math.max(0, event.net) - Math.max(0, event.before);
    } else if (event.collected) seat.balance += event.before - event.due;
    else seat.wins += changeInWin;
  }
  return {
    warnings: count ? [{ code: "earlier-corrections", count, firstCoup: source.firstCoup }] : [],
    opening: {
      ...opening,
      seats: seats.map(({ wins, ...seat }) =>
        wins > 0 ? { ...seat, marked: { wins, due: commissionOn(header.ruleset, wins) } } : seat,
      ),
    },
  };
}
