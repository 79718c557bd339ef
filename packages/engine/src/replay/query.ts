import { InputError, quote } from "../base/input-error.js";
import { spellTime } from "../base/time.js";

/** What a coup can be found by. */
export interface CoupKey {
  readonly coup: number;
  readonly shoe: number;
  readonly round?: string;
  readonly table?: string;
  readonly dealer?: string;
  readonly at?: string;
  /** Who was seated or, in a record from elsewhere, who bet. */
  readonly players: readonly string[];
}

/** Every part that is given must match. Ids match whatever their letter case. */
export interface CoupQuery {
  readonly from?: number;
  readonly to?: number;
  readonly round?: string;
  readonly table?: string;
  readonly dealer?: string;
  readonly player?: string;
  /** The coup dealt nearest to this time, within half an hour. A time of day finds one on each day. */
  readonly at?: string;
}

const DAY = 86_400_000;
const NEAR_ENOUGH = 30 * 60_000;
const TIME =
  /^(?:(\d{4})[-/.](\d\d?)[-/.](\d\d?)[T ,]+)?(\d\d?):(\d\d)(?::(\d\d(?:\.\d+)?))? ?([AP]M)? ?(Z|UTC|[+-]\d\d(?::?\d\d)?)?$/i;

interface Moment {
  /** The clock as written, in milliseconds. */
  readonly clock: number;
  readonly hasDate: boolean;
  readonly offset: number | undefined;
}

function readMoment(text: string): Moment | undefined {
  const [match, year, month, day, hour, minute, second = "0", half, zone] =
    TIME.exec(spellTime(text.trim())) ?? [];
  const hours = half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hour);
  const date = year ? Date.UTC(Number(year), Number(month) - 1, Number(day)) : 0;
  if (
    !match ||
    hours > 23 ||
    Number(minute) > 59 ||
    (year && new Date(date).getUTCMonth() !== Number(month) - 1)
  )
    return undefined;
  const shift =
    zone && /\d/.test(zone)
      ? Number(`${zone[0]}1`) * (Number(zone.slice(1, 3)) * 60 + Number(zone.slice(3).replace(":", "")))
      : 0;
  const clock = date + ((hours * 60 + Number(minute)) * 60 + Number(second)) * 1000;
  return { clock, hasDate: year !== undefined, offset: zone ? shift * 60_000 : undefined };
}

const same = (wanted: string | undefined, id: string | undefined) =>
  wanted === undefined || wanted.trim().toLowerCase() === id?.toLowerCase();

/** Picks the coups that a query asks for out of a stream of them. */
export class CoupFinder<Found> {
  readonly #query: CoupQuery;
  readonly #at: Moment | undefined;
  readonly #nearest = new Map<number, { distance: number; found: Found }>();

  constructor(query: CoupQuery) {
    this.#query = query;
    this.#at = query.at === undefined ? undefined : readMoment(query.at);
    if (query.at !== undefined && !this.#at) {
      throw new InputError(
        "bad-time",
        `${quote(query.at)} is not a time. Put the year first, as in "2026-03-01 21:05", or give just "21:05".`,
      );
    }
  }

  /** Whether the coup may be one of those wanted. By time, that is known only at the end: see `nearest`. */
  offer(key: CoupKey, found: Found): boolean {
    const { from = 1, to = Infinity, round, table, dealer, player } = this.#query;
    if (
      key.coup < from ||
      key.coup > to ||
      !same(round, key.round) ||
      !same(table, key.table) ||
      !same(dealer, key.dealer)
    )
      return false;
    if (player !== undefined && !key.players.some((id) => same(player, id))) return false;
    const wanted = this.#at;
    if (!wanted) return true;
    const dealt = key.at === undefined ? undefined : readMoment(key.at);
    if (!dealt) return false;
    // Without a zone on both sides, the clocks are compared as they are written.
    const zones =
      wanted.offset === undefined || dealt.offset === undefined ? 0 : wanted.offset - dealt.offset;
    const gap = dealt.clock - wanted.clock + zones;
    const day = wanted.hasDate ? 0 : Math.round(gap / DAY);
    const distance = Math.abs(gap - day * DAY);
    if (distance > NEAR_ENOUGH || distance >= (this.#nearest.get(day)?.distance ?? Infinity)) return false;
    this.#nearest.set(day, { distance, found });
    return true;
  }

  /** The answer to a query by time, once every coup has been offered; otherwise undefined. */
  nearest(): Found[] | undefined {
    return this.#at && [...this.#nearest.values()].map(({ found }) => found);
  }
}

export function findCoups<Found extends { readonly key: CoupKey }>(
  coups: readonly Found[],
  query: CoupQuery,
): Found[] {
  const finder = new CoupFinder<Found>(query);
  const offered = coups.filter((coup) => finder.offer(coup.key, coup));
  return finder.nearest() ?? offered;
}
