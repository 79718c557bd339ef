import { BadInput } from "../base/bad-input.js";
import type { CoupEvents } from "../history/coup-events.js";
import { type ReadOptions, readCoups } from "../history/coups.js";
import { type CoupQuery, isSameId } from "../history/query.js";
import { isResult } from "../log/kinds.js";
import type { LogInput } from "../log/read.js";
import type { Ruleset } from "../rules/ruleset.js";
import type { Problem } from "../verify/problem.js";
import { isDamaged, type Verdict } from "../verify/verdict.js";
import { type Patron, type PatronInputFact, seatOf, spelledAs } from "./patron.js";
import { coupSeenBy } from "./seen-coup.js";

/** The coups that one patron was in, each as `coupSeenBy` gives it. */
export interface SeatView extends Patron {
  readonly ruleset: Ruleset;
  readonly coups: readonly CoupEvents[];
}

const idIn = ({ key }: CoupEvents) => key.players[0];

const noSuchPatron = (seat = 0, player?: string) =>
  new BadInput<PatronInputFact>({
    code: "no-such-patron",
    seat,
    player: player ?? "",
    isNamed: player !== undefined,
  });

/** With no id to go by, each joining is by someone new. */
function isNewOccupant(coup: CoupEvents, first: CoupEvents): boolean {
  if (idIn(coup) !== idIn(first)) return true;
  return coup !== first && !idIn(coup) && coup.events.some(({ type }) => type === "seat.joined");
}

/** Throws if the patron is in none of the coups, or if only a seat is given and it changes hands among them. */
export function seatViewOf(
  all: Iterable<CoupEvents>,
  patron: Patron,
  problems?: readonly Problem[],
): SeatView {
  const { seat } = patron;
  const byCoup = new Map<number | null, Problem[]>();
  for (const problem of problems ?? [])
    byCoup.set(problem.coup, [...(byCoup.get(problem.coup) ?? []), problem]);
  let coups: CoupEvents[] = [];
  for (const coup of all) {
    const seen = coupSeenBy(coup, patron, problems && (byCoup.get(coup.key.coup) ?? []));
    const isIn = idIn(seen) !== undefined || seen.events.some((event) => seatOf(event) !== undefined);
    if (isIn && seen.events.some(isResult)) coups.push(seen);
  }
  // Ids that differ only in letter case may be different people, who need not meet in one coup.
  const player = patron.player === undefined ? undefined : spelledAs(patron.player, coups.map(idIn));
  if (player !== undefined) coups = coups.filter((coup) => idIn(coup) === player);
  const [first] = coups;
  if (!first) throw noSuchPatron(seat, player);
  const other = seat !== undefined && coups.find((coup) => isNewOccupant(coup, first));
  if (other) throw new BadInput<PatronInputFact>({ code: "shared-seat", seat, coup: other.key.coup });
  return { seat, player: idIn(first), ruleset: first.ruleset, coups };
}

/**
 * The view of the coups that a query asks for. A damaged log gives none, since a view could not show the damage.
 * `namesakes` are other spellings of the patron's id, whose bets the view leaves out.
 */
export function cutSeatView(
  log: LogInput,
  patron: Patron,
  query?: CoupQuery,
  options?: ReadOptions,
): { readonly view?: SeatView; readonly verdict: Verdict; readonly namesakes?: readonly string[] } {
  let verdict: Verdict | undefined;
  const ids = new Set<string>();
  function* coups() {
    const stream = readCoups(log, query, options);
    let next = stream.next();
    for (; !next.done; next = stream.next()) {
      for (const id of next.value.key.players) ids.add(id);
      yield next.value;
    }
    ({ verdict } = next.value);
  }
  try {
    const view = seatViewOf(coups(), patron);
    if (isDamaged(verdict as Verdict)) return { verdict: verdict as Verdict };
    const namesakes = [...ids].filter((id) => view.player && id !== view.player && isSameId(view.player, id));
    return { view, verdict: verdict as Verdict, namesakes };
  } catch (error) {
    // The damage is the likelier reason for finding no such patron.
    if (error instanceof BadInput && verdict && isDamaged(verdict)) return { verdict };
    throw error;
  }
}

/** A view that was made earlier. Throws if it is not this patron's. */
export function requireViewOf(view: SeatView, { seat, player }: Patron): SeatView {
  const hasSeat =
    seat === undefined || view.coups.some(({ events }) => events.some((event) => seatOf(event) === seat));
  if (hasSeat && isSameId(player, view.player)) return view;
  throw noSuchPatron(seat, player);
}
