import { type Moment, spellTime } from "@baccarat/engine";
import { InputError } from "../input-error.js";
import { quote } from "../notation.js";
import { message } from "../translator.js";

const TIME =
  /^(?:(\d{4})[-/.](\d\d?)[-/.](\d\d?)[T ,]+)?(\d\d?):(\d\d)(?::(\d\d(?:\.\d+)?))? ?([AP]M)? ?(Z|UTC|[+-]\d\d(?::?\d\d)?)?$/i;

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
  return { text, clock, hasDate: year !== undefined, offset: zone ? shift * 60_000 : undefined };
}

/** A date and time, or a time of day. */
export function parseMoment(text: string): Moment {
  const moment = readMoment(text);
  if (moment) return moment;
  throw new InputError("bad-time", message("read.notATime", { text: quote(text) }));
}
