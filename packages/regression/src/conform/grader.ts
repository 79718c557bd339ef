import { type Card, type Decision, type Ruleset, SIDES, type Side, type Winner } from "@baccarat/engine";
import { payLineOf } from "../pay-lines.js";
import { type Case, type CaseBet, cardsUsed } from "./case.js";
import { type Cause, causeOf, type Payment } from "./cause.js";
import { priceOf } from "./price.js";
import type { ProgramAnswer } from "./protocol.js";

export const PARTS = ["cells", "totals", "winners", "payouts"] as const;
export type Part = (typeof PARTS)[number];

/** What is wrong in one answer. */
export type Slip =
  | { readonly code: "wrong-order" | "left-out" }
  | { readonly code: "wrong-cell"; readonly decision: Decision }
  | { readonly code: "wrong-total"; readonly hand: Side; readonly right: number; readonly given: number }
  | { readonly code: "wrong-winner"; readonly right: Winner; readonly given: Winner }
  | {
      readonly code: "wrong-payout";
      readonly bet: CaseBet;
      readonly given: number;
      readonly ruleset: Ruleset;
    }
  | {
      readonly code: "wrong-commission";
      readonly bet: CaseBet;
      readonly right: number;
      readonly given: number;
    };

/** What a program marks, where commission is collected later. It is graded like a pay line. */
const COMMISSION = "commission";

/** One thing that a program gets wrong, with the first case that shows it. */
export interface ProgramMistake {
  readonly slip: Slip;
  /** A cell, a pay line, a total's key, `winner:tie` and the like, or `order`. */
  readonly about: string;
  /** The fewest cards that show it. */
  readonly cards: readonly Card[];
  readonly shownBy: Case;
  readonly answer: ProgramAnswer;
}

export interface Grades {
  readonly answered: number;
  readonly mistakes: readonly (ProgramMistake & {
    readonly times: number;
    readonly of: number;
    readonly cause?: Cause;
  })[];
  readonly parts: Readonly<Record<Part, { right: string[]; wrong: string[]; unchecked: string[] }>>;
}

const TOTAL_KEYS = { player: "playerTotal", banker: "bankerTotal" } as const;

function subjectsOf({ cells, played, bets }: Case): Record<Part, readonly string[]> {
  return {
    cells,
    totals: Object.values(TOTAL_KEYS),
    winners: [`winner:${played.winner}`],
    payouts: bets.flatMap(({ on, line, commission }) => [
      payLineOf(on, line),
      ...(commission === undefined ? [] : [COMMISSION]),
    ]),
  };
}

/**
 * Grades a program's answers. Grading a case stops at its first wrong step, so that one wrong cell is not
 * reported again as wrong totals and payouts.
 */
export class Grader {
  readonly #cases: readonly Case[];
  readonly #ruleset: Ruleset;
  readonly #tried = new Map<string, number>();
  readonly #mistakes = new Map<string, ProgramMistake & { times: number }>();
  /** By field or bet: an answer may leave it out always, but not just now and then. */
  readonly #given = new Set<string>();
  readonly #leftOut = new Map<string, ProgramMistake & { times: number }>();
  /** By pay line. */
  readonly #payments = new Map<string, Payment[]>();
  #answered = 0;

  constructor(cases: readonly Case[], ruleset: Ruleset) {
    this.#ruleset = ruleset;
    this.#cases = cases;
  }

  /** Takes the answer to the next case. */
  grade(answer: ProgramAnswer): void {
    const made = this.#cases[this.#answered++] as Case;
    const { played } = made;
    const note = (book: Map<string, ProgramMistake & { times: number }>, about: string, slip: Slip) => {
      const dealt = Math.max(cardsUsed(made).length, answer.player.length + answer.banker.length);
      const first = book.get(about) ?? {
        slip,
        about,
        answer,
        cards: made.cards.slice(0, dealt),
        shownBy: made,
        times: 0,
      };
      first.times++;
      book.set(about, first);
    };
    const holds = (about: string, isRight: boolean, slip: Slip): boolean => {
      this.#tried.set(about, (this.#tried.get(about) ?? 0) + 1);
      if (!isRight) note(this.#mistakes, about, slip);
      return isRight;
    };
    const isGiven = <Value>(field: string, value: Value | null | undefined): value is Value => {
      if (value === undefined || value === null) {
        note(this.#leftOut, field, { code: "left-out" });
        return false;
      }
      this.#given.add(field);
      return true;
    };

    const isInOrder = (most: number) =>
      holds(
        "order",
        SIDES.every((hand) => String(answer[hand].slice(0, most)) === String(played[hand].slice(0, most))),
        { code: "wrong-order" },
      );
    if (!isInOrder(2)) return;
    const decisions = played.steps.filter((step): step is Decision => step.type !== "card.dealt");
    for (const [index, decision] of decisions.slice(-made.cells.length).entries()) {
      const hands = decision.type === "draw.decided" ? [decision.hand] : SIDES;
      const isRight = hands.every((hand) => answer[hand].length === played[hand].length);
      if (!holds(made.cells[index] as string, isRight, { code: "wrong-cell", decision })) return;
      // Banker's rule reads Player's third card, so it cannot be judged if that is the wrong card.
      if (hands.some((hand) => answer[hand][2] !== played[hand][2]) && !isInOrder(3)) return;
    }

    for (const hand of SIDES) {
      const key = TOTAL_KEYS[hand];
      const [right, given] = [played[key], answer[key]];
      if (isGiven(key, given) && !holds(key, given === right, { code: "wrong-total", hand, right, given }))
        return;
    }
    const [right, given] = [played.winner, answer.winner];
    if (
      right &&
      isGiven("winner", given) &&
      !holds(`winner:${right}`, given === right, { code: "wrong-winner", right, given })
    )
      return;
    for (const bet of made.bets) {
      const { net: paid, commission } = answer.bets?.find(({ on }) => on === bet.on) ?? {};
      if (!isGiven(`bets.${bet.on}`, paid)) continue;
      const about = payLineOf(bet.on, bet.line);
      holds(about, paid === bet.net, { code: "wrong-payout", bet, given: paid, ruleset: this.#ruleset });
      if (bet.result === "win") this.#keep(about, { stake: bet.stake, right: bet.net, given: paid });

      const marked = this.#ruleset.commission ? commission : undefined;
      const { stake, commission: due } = bet;
      if (due === undefined) {
        if (marked) holds(COMMISSION, false, { code: "wrong-commission", bet, right: 0, given: marked });
      } else if (isGiven(`bets.${bet.on}.commission`, marked)) {
        holds(COMMISSION, marked === due, { code: "wrong-commission", bet, right: due, given: marked });
        this.#keep(COMMISSION, { stake, right: stake - due, given: stake - marked });
      }
    }
  }

  #keep(about: string, payment: Payment): void {
    const payments = this.#payments.get(about) ?? [];
    payments.push(payment);
    this.#payments.set(about, payments);
  }

  #causeOf({ slip, about }: ProgramMistake): Cause | undefined {
    if (!("bet" in slip)) return undefined;
    const { on, line, net, commission } = slip.bet;
    // A marked win is paid at even money, so its price bears only on the commission.
    if (slip.code === "wrong-payout" && commission !== undefined)
      return Math.abs(net - commission - slip.given) <= this.#ruleset.rounding.step
        ? { code: "at-once" }
        : undefined;
    const price = priceOf(this.#ruleset, on, line);
    return price && causeOf(price, this.#payments.get(about) ?? []);
  }

  grades(): Grades {
    const subjects = this.#cases.map(subjectsOf);
    const partOf = (part: Part) => {
      const all = [...new Set(subjects.flatMap((subject) => subject[part]))].sort();
      return {
        right: all.filter((about) => this.#tried.has(about) && !this.#mistakes.has(about)),
        wrong: all.filter((about) => this.#mistakes.has(about)),
        unchecked: all.filter((about) => !this.#tried.has(about)),
      };
    };
    const omissions = [...this.#leftOut.values()].filter(({ about }) => this.#given.has(about));
    return {
      answered: this.#answered,
      mistakes: [...this.#mistakes.values(), ...omissions].map((mistake) => ({
        ...mistake,
        of: this.#tried.get(mistake.about) ?? this.#answered,
        cause: this.#causeOf(mistake),
      })),
      parts: Object.fromEntries(PARTS.map((part) => [part, partOf(part)])) as Grades["parts"],
    };
  }
}
