import { type CoupEvents, DECK, type HandRecord, judgementOf, recordOf } from "@baccarat/engine";
import { InputError, message } from "@baccarat/text";
import { dealAgain, type Redeal } from "./deal-again.js";
import { type Break, between, type Position, positionOf } from "./sequence.js";
import { ShoeCards } from "./shoe-cards.js";

/** Why no more of the shoe's cards are known. */
export type Stop =
  Break | "record-ends" | "shoe-ends" | "shoe-size" | "no-cards" | "unknown-order" | "other-cards";

/** What had to be taken on trust. */
export type Assumption = "laid-order" | "no-missing-round" | "one-shoe";

/** What would have followed, had a misdealt coup been dealt by the rules. It is never money owed. */
export interface KnockOn extends Redeal {
  /** The misdealt coup. */
  readonly from: number;
  /** In an extract: that coup's number in the log that it was cut from. */
  readonly sourceCoup?: number;
  /** The last coup whose cards were taken, and why none after it. */
  readonly to: number;
  readonly stop: Stop;
  readonly assumes: readonly Assumption[];
}

interface Run {
  readonly shoe: string | undefined;
  readonly coups: [CoupEvents, ...CoupEvents[]];
  readonly cards: ShoeCards;
  readonly assumes: Set<Assumption>;
  position: Position;
}

const FEWEST_CARDS = 4;

export function isMisdealt(coupEvents: CoupEvents): boolean {
  const judgement = judgementOf(coupEvents);
  // No card of an online round comes from the round before.
  return Boolean(judgement?.misdeal && !judgement.round);
}

/** For a coup that the user named as the one to deal again from. */
export function requireMisdeal(coupEvents: CoupEvents): void {
  if (!isMisdealt(coupEvents))
    throw new InputError("no-misdeal", message("knockOn.notMisdealt", { coup: coupEvents.key.coup }));
}

function finish({ coups, cards, assumes }: Run, stop: Stop): KnockOn {
  const [from, to] = [coups[0].key.coup, (coups.at(-1) as CoupEvents).key.coup];
  const { sourceCoup } = coups[0].key;
  return {
    from,
    ...(sourceCoup && { sourceCoup }),
    to,
    stop,
    assumes: [...assumes].sort(),
    ...dealAgain(cards.known, coups),
  };
}

/** Adds the next coup at its table to a run, or says why it does not follow on. */
function extend(run: Run, coupEvents: CoupEvents, record: HandRecord, position: Position): Stop | undefined {
  if (record.shoe !== run.shoe) return "shoe-ends";
  const size = coupEvents.ruleset.decks * DECK.length;
  const gap = between(run.position, position, size / FEWEST_CARDS);
  if (gap !== "nothing" && gap !== "unknown") return gap;
  if (record.cardless) return "no-cards";
  if (run.cards.known.length + record.player.length + record.banker.length > size) return "shoe-size";
  if (!run.cards.agreesWith(record)) return "other-cards";
  if (gap === "unknown") run.assumes.add("no-missing-round");
  if (record.shoe === undefined) run.assumes.add("one-shoe");
  run.coups.push(coupEvents);
  run.position = position;
  return undefined;
}

/**
 * Follows a record's cards from a misdeal to the end of its shoe, at each table. A later misdeal in the same run
 * of cards starts no run of its own, since it would never have been dealt.
 */
export class KnockOns {
  readonly #only: number | undefined;
  readonly #runs = new Map<string | undefined, Run>();
  #position: Position | undefined;

  /** `only` is the one coup to start from. */
  constructor(only?: number) {
    this.#only = only;
  }

  /** Takes each of a log's coups in turn, and returns the runs that end at it. */
  add(coupEvents: CoupEvents): KnockOn[] {
    const { table, coup } = coupEvents.key;
    const position = positionOf(coupEvents, this.#position);
    this.#position = position;
    if (!coupEvents.events.some(({ type }) => type === "coup.called")) return [];
    const record = recordOf(coupEvents.events);
    const earlier = this.#runs.get(table);
    const ended = this.#stop(table, earlier && extend(earlier, coupEvents, record, position));
    if (!this.#runs.has(table) && coup === (this.#only ?? coup) && isMisdealt(coupEvents)) {
      const { shoe } = record;
      this.#runs.set(table, {
        shoe,
        coups: [coupEvents],
        cards: new ShoeCards(),
        assumes: new Set(),
        position,
      });
    }
    const run = this.#runs.get(table);
    if (!record.order) run?.assumes.add("laid-order");
    return [...ended, ...this.#stop(table, run?.cards.add(record) === false ? "unknown-order" : undefined)];
  }

  /** The runs that reach the end of the log. */
  end(): KnockOn[] {
    return [...this.#runs.keys()].flatMap((table) => this.#stop(table, "record-ends"));
  }

  #stop(table: string | undefined, stop: Stop | undefined): KnockOn[] {
    const run = this.#runs.get(table);
    if (!run || !stop) return [];
    this.#runs.delete(table);
    return [finish(run, stop)];
  }
}
