import * as engine from "@baccarat/engine";
import * as text from "@baccarat/text";
import { withMessages } from "./errors.js";
import { COUP_QUERY_KEYS, type CoupQuery } from "./logs.js";

/** Whose view it is, by `player`, `seat` or both, and which of their coups it holds (by default, all). */
export type SeatViewQuery = CoupQuery &
  ({ readonly player: string; readonly seat?: number } | { readonly seat: number });

/**
 * The text of a file for `<baccarat-replay>` that holds one patron's coups, and nothing of anyone else. Throws an
 * `InputError` if the log is damaged, the patron is not in it, or a seat that is given alone changes hands.
 */
export const seatView: (
  log: engine.LogInput,
  query: SeatViewQuery,
  options?: engine.VerifyOptions,
) => string = withMessages((log, given, options) => {
  text.requireKnownKeys(given, ["seat", ...COUP_QUERY_KEYS]);
  const { seat, player, at, ...query } = given;
  if (seat === undefined && player === undefined)
    throw new text.InputError("no-patron", text.message("seatView.forWhom"));
  const moment = at === undefined ? undefined : text.parseMoment(at);
  const { view, verdict } = engine.cutSeatView(log, { seat, player }, { ...query, at: moment }, options);
  if (view) return `${[...engine.seatViewLines(view)].join("\n")}\n`;
  const problems = verdict.problems.filter(({ reason }) => reason !== "finding").slice(0, 1);
  const why = problems.map((problem) => text.describeProblem(text.english, problem));
  throw new text.InputError("faulty-log", text.english.paragraph(text.english("seatView.refused"), ...why));
});
