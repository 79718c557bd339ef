import { momentOf, zoneGap } from "@baccarat/engine";
import { InputError, message, parseSpan, quote, type Span } from "@baccarat/text";

const DAY = 86_400_000;
const withinDay = (clock: number) => ((clock % DAY) + DAY) % DAY;
const shifted = (span: Span, by: number): Span => ({
  ...span,
  clock: span.clock + by,
  end: span.end + by,
  hasDate: true,
});

/** The time from one typed moment to the end of another. Times of day alone are those hours of every day. */
export class Period {
  readonly #from: Span | undefined;
  readonly #to: Span | undefined;

  constructor(fromText: string | undefined, toText: string | undefined) {
    let [from, to] = [fromText, toText].map((text) => (text === undefined ? undefined : parseSpan(text)));
    if (from && to) {
      // A date or a zone that is typed once holds for both ends.
      [from, to] = [
        { ...from, offset: from.offset ?? to.offset },
        { ...to, offset: to.offset ?? from.offset },
      ];
      const gap = zoneGap(to.offset, from.offset);
      if (from.hasDate && !to.hasDate)
        to = shifted(to, DAY * (Math.floor((from.clock + gap - to.end) / DAY) + 1));
      if (to.hasDate && !from.hasDate)
        from = shifted(from, DAY * (Math.ceil((to.end - gap - from.clock) / DAY) - 1));
      if (from.hasDate && from.clock + gap >= to.end)
        throw new InputError(
          "bad-time",
          message("find.backwards", { from: quote(fromText), to: quote(toText) }),
        );
    }
    [this.#from, this.#to] = [from, to];
  }

  get hasZone(): boolean {
    return (this.#from ?? this.#to)?.offset !== undefined;
  }

  /** `at` is a time as a log spells it. */
  holds(at: string): boolean {
    const [from, to, { clock, offset }] = [this.#from, this.#to, momentOf(at)];
    const on = (span: Span) => {
      const read = clock + zoneGap(span.offset, offset);
      return span.hasDate ? read : withinDay(read);
    };
    const [isAfter, isBefore] = [!from || on(from) >= from.clock, !to || on(to) < to.end];
    const passesMidnight = from && to && !from.hasDate && from.clock >= to.end;
    return passesMidnight ? isAfter || isBefore : isAfter && isBefore;
  }
}
