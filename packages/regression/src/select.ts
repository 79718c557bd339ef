import {
  type CoupEvents,
  CoupFinder,
  CoupGrouper,
  type CoupQuery,
  type Header,
  LIMITS,
  type LogInput,
  readLog,
  type TableState,
  type Verdict,
  type VerifyOptions,
} from "@baccarat/engine";
import { InputError, message } from "@baccarat/text";

/** How the table stood when the coup before had ended. */
export interface OpeningState {
  readonly opening: NonNullable<Header["opening"]>;
  readonly dealer: string | undefined;
}

export interface SelectedCoup extends OpeningState {
  readonly coupEvents: CoupEvents;
}

export interface Selection {
  readonly header: Header | undefined;
  readonly coups: readonly SelectedCoup[];
  readonly verdict: Verdict;
  readonly lastCoup: number;
}

/** So many coups of six cards fill a stacked shoe. */
const MOST_EXTRACTED: number = Math.floor(LIMITS.stackedCards / 6);

function openingStateOf({ seats, bets, offer, dealer }: TableState): OpeningState {
  return {
    opening: {
      seats: seats.map(({ seat, player, credit, balance, marked }) => ({
        seat,
        player: player ?? undefined,
        credit,
        balance,
        marked: marked && { ...marked },
      })),
      bets: bets.map((bet) => ({ ...bet })),
      offer: { from: offer.from, refused: [...offer.refused] },
    },
    dealer: dealer ?? undefined,
  };
}

/** Verifies a whole log, and keeps the whole coups that a query asks for. */
export function selectCoups(
  log: LogInput,
  query: CoupQuery,
  options: VerifyOptions = {},
  onCoup?: (coup: number) => void,
): Selection {
  const finder = new CoupFinder<SelectedCoup>(query);
  const found = new Map<number, SelectedCoup>();
  let header: Header | undefined;
  let openingState: OpeningState;
  let lastCoup = 0;
  const grouper = new CoupGrouper(
    (coupEvents) => {
      lastCoup = coupEvents.key.coup;
      onCoup?.(lastCoup);
      const coup = { ...openingState, coupEvents };
      if (finder.offer(coupEvents.key, coup)) found.set(lastCoup, coup);
      if (found.size > MOST_EXTRACTED)
        throw new InputError("over-limit", message("extract.tooLong", { limit: MOST_EXTRACTED }));
    },
    (coup) => found.get(coup)?.coupEvents,
  );
  const verdict = readLog(
    log,
    (event, _, before) => {
      if (grouper.pending.length === 0) openingState = openingStateOf(before);
      if (event.type === "table.opened") {
        header ??= event;
        openingState = { opening: event.opening ?? openingState.opening, dealer: event.dealer };
      }
      grouper.hear(event, before);
    },
    options,
  );
  // A live log may stop inside its last coup.
  const coups = (finder.nearest() ?? [...found.values()]).filter(
    ({ coupEvents }) => coupEvents !== grouper.current,
  );
  return { header, coups, verdict, lastCoup };
}
