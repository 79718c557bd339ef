import type { Link } from "../log/chain.js";
import type { Cursor } from "../log/read.js";

/** What a link further on says that was signed. It is only the log's word, and may not even be hex. */
export interface LinkAhead extends Required<Link> {
  /** As `Cursor.place` counts. */
  readonly place: number;
}

const LINK = /^\{"hash":"(.{64})","seq":\d+,"signature":"(.{128})","type":"chain\.linked"\}$/;

/** Lines that are read ahead are kept, so a search for links goes no further than this. */
const MOST_CHARACTERS = 500_000;

/** Finds the signed links that follow one, without judging the lines between. */
export class LinksAhead {
  /** The last line that has been looked at. */
  place: number;
  readonly #cursor: Cursor;
  readonly #log: string;
  #coup: number;
  #characters = 0;

  /** `link` is the one on the cursor's line. */
  constructor(cursor: Cursor, link: Link) {
    this.#cursor = cursor;
    this.place = cursor.place;
    this.#log = link.log;
    this.#coup = link.coup;
  }

  /** None at the end of the log, or once enough is held. */
  next(): LinkAhead | undefined {
    while (this.#characters < MOST_CHARACTERS) {
      const text = this.#cursor.textAt(this.place + 1);
      if (text === undefined) break;
      this.place++;
      this.#characters += text.length;
      if (text.endsWith('"coup.started"}')) this.#coup++;
      const link = LINK.exec(text);
      if (link)
        return {
          place: this.place,
          log: this.#log,
          coup: this.#coup,
          hash: link[1] as string,
          signature: link[2] as string,
        };
    }
    return undefined;
  }
}
