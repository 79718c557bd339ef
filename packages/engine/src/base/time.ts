const ISO_TIME =
  /^(\d{4})-?(\d\d)-?(\d\d)(?:T| +)(\d\d)(?::?(\d\d)(?::?(\d\d)(?:[.,](\d+))?)?)?(?:(Z)|([-+−])(\d\d)(?::?(\d\d))?)?$/i;

/**
 * Spells a date and time of ISO 8601 in full, so `20260301T2104+08` becomes `2026-03-01T21:04:00+08:00`.
 * Any other text is returned as it is.
 */
export function spellTime(text: string): string {
  const [match, year, month, day, hour, minute = "00", second = "00", fraction, utc, sign, hours, minutes] =
    ISO_TIME.exec(text) ?? [];
  if (!match) return text;
  const zone = sign ? `${sign === "+" ? "+" : "-"}${hours}:${minutes ?? "00"}` : utc ? "Z" : "";
  return `${year}-${month}-${day}T${hour}:${minute}:${second}${fraction ? `.${fraction}` : ""}${zone}`;
}

/** A time as it was written. Without a date, it is that time of any day. */
export interface Moment {
  readonly text: string;
  /** What the clock read, in milliseconds. */
  readonly clock: number;
  readonly hasDate: boolean;
  /** How far that clock is ahead of UTC, in milliseconds; none for a time without a zone. */
  readonly offset: number | undefined;
}

const ZONE = /(Z|[-+]\d\d:\d\d)$/;

/** The moment of a time as a log spells it. */
export function momentOf(at: string): Moment {
  const local = at.replace(ZONE, "");
  const clock = Date.parse(`${local}Z`);
  return { text: at, clock, hasDate: true, offset: local === at ? undefined : clock - Date.parse(at) };
}

/** How far one zone's clock is ahead of another's. Without a zone on both sides, clocks are compared as they are written. */
export const zoneGap = (one: number | undefined, other: number | undefined): number =>
  one === undefined || other === undefined ? 0 : one - other;

/** Follows a log's times. One without a zone is compared only with others like it, as the clock reads. */
export class TimeOrder {
  readonly #latest = { zoned: -Infinity, local: -Infinity };

  runsBack(at: string): boolean {
    const kind = ZONE.test(at) ? "zoned" : "local";
    const time = Date.parse(kind === "zoned" ? at : `${at}Z`);
    const isEarlier = time < this.#latest[kind];
    this.#latest[kind] = time;
    return isEarlier;
  }
}
