import type { EntryContents } from "./entry-reader.js";
import type { CoupRow, OpenCoup } from "./open-coup.js";

/** A row of bets that waits for its hand. */
export interface Stray {
  readonly bets: EntryContents;
  isWaiting: boolean;
  /** More than one earlier hand has its round. */
  readonly isDoubtful: boolean;
  /** The hand before it with its round, which it joins unless one comes nearer. */
  readonly earlier?: OpenCoup;
}

/** The coups that are kept with one round number, where that number comes again in every shoe. */
const MOST_ALIKE = 400;
/** An earlier coup is clearly a bet's when the one before it is this many times as far. */
const CLEARLY = 10;
const NONE: readonly never[] = [];

const tableOf = (row: EntryContents) => row.record?.table ?? row.table;
const shoeOf = (row: EntryContents) => row.record?.shoe ?? row.shoe;
const agree = (one: string | undefined, other: string | undefined) =>
  one === undefined || other === undefined || one === other;
const mayBeOf = (bets: EntryContents, { row }: OpenCoup) =>
  bets.round === row.round &&
  agree(tableOf(bets), tableOf(row)) &&
  agree(shoeOf(bets), shoeOf(row)) &&
  agree(bets.game, row.game);
const distance = (one: EntryContents, other: EntryContents) => Math.abs(one.entry.line - other.entry.line);

/** The coups that are held back, and the bets that wait for one, by their rounds. */
export class RoundIndex {
  readonly #coups = new Map<string | undefined, OpenCoup[]>();
  readonly #strays = new Map<string | undefined, Stray[]>();
  readonly #latest = new Map<string | undefined, OpenCoup>();
  /** Above zero while bets more often come before their hand than apart from it, after it. */
  #lead = 0;

  /** The last two coups that have a row's round, at its table and in its shoe. */
  coupsLike(row: CoupRow): readonly OpenCoup[] {
    const alike = this.#coups.get(row.round);
    if (!alike) return NONE;
    const found: OpenCoup[] = [];
    for (let at = alike.length - 1; at >= 0 && found.length < 2; at--) {
      const coup = alike[at] as OpenCoup;
      if (mayBeOf(row, coup) && row.entry.sheet === coup.row.entry.sheet) found.push(coup);
    }
    return found;
  }

  latestAt(table: string | undefined): OpenCoup | undefined {
    return this.#latest.get(table);
  }

  isLatest(coup: OpenCoup): boolean {
    return this.#latest.get(coup.row.record.table) === coup;
  }

  #takeStrays(coup: OpenCoup, isOwn: (stray: Stray) => boolean): readonly EntryContents[] {
    const waiting = this.#strays.size ? this.#strays.get(coup.row.round) : undefined;
    if (!waiting) return NONE;
    const own = waiting.filter(isOwn);
    for (const stray of own) stray.isWaiting = false;
    const rest = waiting.filter(({ isWaiting }) => isWaiting);
    if (rest.length) this.#strays.set(coup.row.round, rest);
    else this.#strays.delete(coup.row.round);
    return own.map(({ bets }) => bets);
  }

  /** Adds a coup, and returns the bets that were waiting for it. */
  open(coup: OpenCoup): readonly EntryContents[] {
    const alike = this.#coups.get(coup.row.round);
    if (!alike) this.#coups.set(coup.row.round, [coup]);
    else if (alike.push(coup) > MOST_ALIKE) alike.shift();
    this.#latest.set(coup.row.record.table, coup);
    const early = this.#takeStrays(
      coup,
      ({ bets, earlier }) =>
        mayBeOf(bets, coup) && (!earlier || distance(bets, coup.row) < distance(bets, earlier.row)),
    );
    this.#lead += early.length;
    return early;
  }

  /** Removes a coup, and returns the bets for which no nearer one came. */
  close(coup: OpenCoup): readonly EntryContents[] {
    const alike = this.#coups.get(coup.row.round);
    if (alike?.[0] === coup && alike.length === 1) this.#coups.delete(coup.row.round);
    else if (alike?.[0] === coup) alike.shift();
    if (this.isLatest(coup)) this.#latest.delete(coup.row.record.table);
    return this.#takeStrays(coup, ({ earlier }) => earlier === coup);
  }

  /** The coup that a row of bets belongs to, or else the row as it waits for one. */
  place(bets: EntryContents, last: OpenCoup | undefined): OpenCoup | Stray {
    if (bets.round === undefined) return { bets, isWaiting: true, isDoubtful: false };
    if (last && mayBeOf(bets, last)) return last;
    const [before, latest] = [
      undefined,
      undefined,
      ...(this.#coups.get(bets.round) ?? []).filter((coup) => mayBeOf(bets, coup)),
    ].slice(-2);
    const isDoubtful =
      !!latest && !!before && distance(bets, before.row) < CLEARLY * distance(bets, latest.row);
    const earlier = isDoubtful ? undefined : latest;
    if (earlier && this.#lead <= 0) {
      this.#lead--;
      return earlier;
    }
    const stray = { bets, isWaiting: true, isDoubtful, earlier };
    const waiting = this.#strays.get(bets.round);
    if (waiting) waiting.push(stray);
    else this.#strays.set(bets.round, [stray]);
    return stray;
  }

  /** Stops a row's wait. False when it has found its hand. */
  giveUp(stray: Stray): boolean {
    if (!stray.isWaiting) return false;
    stray.isWaiting = false;
    const waiting = this.#strays.get(stray.bets.round);
    if (waiting?.[0] === stray) waiting.shift();
    if (waiting?.length === 0) this.#strays.delete(stray.bets.round);
    return true;
  }
}
