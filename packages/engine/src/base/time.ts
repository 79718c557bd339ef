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

/** Follows a log's times. One without a zone is compared only with others like it, as the clock reads. */
export class TimeOrder {
  readonly #latest = { zoned: -Infinity, local: -Infinity };

  runsBack(at: string): boolean {
    const kind = /(Z|[-+]\d\d:\d\d)$/.test(at) ? "zoned" : "local";
    const time = Date.parse(kind === "zoned" ? at : `${at}Z`);
    const isEarlier = time < this.#latest[kind];
    this.#latest[kind] = time;
    return isEarlier;
  }
}
