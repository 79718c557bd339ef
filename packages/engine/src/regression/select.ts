import { InputError } from "../base/input-error.js";
import { LIMITS } from "../base/limits.js";
import type { Header } from "../log/events.js";
import type { LogInput } from "../log/read.js";
import { Accountant, type CoupAccount } from "../replay/account.js";
import type { VerifyOptions } from "../replay/examiner.js";
import { CoupFinder, type CoupQuery } from "../replay/query.js";
import { readLog } from "../replay/reader.js";
import type { Verdict } from "../replay/verdict.js";
import type { TableState } from "../table/state.js";

/** How the table stood when the coup before had ended. */
export interface Standing {
  readonly opening: NonNullable<Header["opening"]>;
  readonly dealer: string | undefined;
}

export interface SelectedCoup extends Standing {
  readonly account: CoupAccount;
}

export interface Selection {
  readonly header: Header | undefined;
  readonly coups: readonly SelectedCoup[];
  readonly verdict: Verdict;
  readonly lastCoup: number;
}

/** So many coups of six cards fill a stacked shoe. */
export const MOST_EXTRACTED: number = Math.floor(LIMITS.stackedCards / 6);

function standingOf({ seats, bets, offer, dealer }: TableState): Standing {
  return {
    opening: {
      seats: seats.map(({ seat, player, credit, balance }) => ({
        seat,
        player: player ?? undefined,
        credit,
        balance,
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
  let standing: Standing;
  let lastCoup = 0;
  const accountant = new Accountant(
    (account) => {
      lastCoup = account.key.coup;
      onCoup?.(lastCoup);
      const coup = { ...standing, account };
      if (finder.offer(account.key, coup)) found.set(lastCoup, coup);
      if (found.size > MOST_EXTRACTED)
        throw new InputError(
          "over-limit",
          `An extract is limited to ${MOST_EXTRACTED} coups. Choose a shorter range.`,
        );
    },
    (coup) => found.get(coup)?.account,
  );
  const verdict = readLog(
    log,
    (event, _, before) => {
      if (accountant.pending.length === 0) standing = standingOf(before);
      if (event.type === "table.opened") {
        header ??= event;
        standing = { opening: event.opening ?? standing.opening, dealer: event.dealer };
      }
      accountant.hear(event, before);
    },
    options,
  );
  // A live log may stop inside its last coup.
  const coups = (finder.nearest() ?? [...found.values()]).filter(
    ({ account }) => account !== accountant.current,
  );
  return { header, coups, verdict, lastCoup };
}
