import { isRuling, type RulingEvent } from "../log/kinds.js";
import { Cursor, type LogInput, parseEvent } from "../log/read.js";

/** A log's rulings by coup, found without parsing the lines that cannot be one. */
export function rulingsIn(log: LogInput): Map<number, RulingEvent[]> {
  const byCoup = new Map<number, RulingEvent[]>();
  for (const cursor = new Cursor(log); cursor.text !== undefined; cursor.advance()) {
    // JSON may spell any letter as an escape.
    if (!/ruling\.|\\u/.test(cursor.text)) continue;
    const parsed = parseEvent(cursor.text);
    if (!parsed.ok || !isRuling(parsed.value)) continue;
    const rulings = byCoup.get(parsed.value.coup) ?? [];
    rulings.push(parsed.value);
    byCoup.set(parsed.value.coup, rulings);
  }
  return byCoup;
}
