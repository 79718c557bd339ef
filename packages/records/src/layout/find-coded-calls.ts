import { type DrawingRules, handTotal, WINNERS, type Winner, winnerOf } from "@baccarat/engine";
import { message, quote } from "@baccarat/text";
import { readBothTotals } from "../cells/both-totals.js";
import { codeOf, readWinner } from "../cells/calls.js";
import { isInProgress } from "../cells/progress.js";
import { isVoid } from "../cells/statuses.js";
import type { Fields } from "../cells/values.js";
import { bareTotalsColumn, codedWinnerColumn, codesOf, type Meanings, meaningsOf } from "./coded-columns.js";
import { CoupReader } from "./coup-reader.js";
import type { CoupMapping } from "./hand-reader.js";
import { CALL_FIELDS, CARD_FIELDS, hasCards, TOTALS_FIELDS } from "./mapping.js";
import { ambiguous, answer, columnAnswer, leaveUnread, listNames } from "./questions.js";
import type { Column, Sample } from "./sample.js";
import { chooseReading, rowsToTry, type Trial, tryReading } from "./trial.js";

/** A vendor may have a code for each winner with each pair. */
const MOST_CODES = 16;
const BY_FREQUENCY: readonly Winner[] = ["banker", "player", "tie"];

/** Reads calls that are bare numbers, by what the rest of each coup shows. */
class CodedCalls {
  readonly #sample: Sample;
  readonly #mapping: CoupMapping;
  readonly #rules: DrawingRules;

  constructor(sample: Sample, mapping: CoupMapping, rules: DrawingRules) {
    this.#sample = sample;
    this.#mapping = { ...mapping, columns: sample.fields };
    this.#rules = rules;
  }

  #has(field: string): boolean {
    return !!this.#sample.fields[field]?.length;
  }

  #rows({ id }: Column) {
    const beside = [...CARD_FIELDS, ...CALL_FIELDS, "round"].flatMap(
      (field) => this.#sample.fields[field] ?? [],
    );
    return rowsToTry(this.#sample.rows, [id], beside);
  }

  #try(field: string, column: Column, winners = this.#mapping.winners): Trial {
    const mapping = { ...this.#mapping, winners, columns: { ...this.#sample.fields, [field]: [column.id] } };
    return tryReading(mapping, this.#rows(column), this.#rules, false);
  }

  /** Two totals in one cell, such as `7-5`. */
  findBareTotals(): void {
    const sample = this.#sample;
    const column = bareTotalsColumn(sample);
    if (!column || CALL_FIELDS.some((field) => field !== "winner" && sample.isSettled(field))) return;
    const choice = chooseReading(undefined, () =>
      TOTALS_FIELDS.filter((field) => field !== "totals-winner-first" || this.#has("winner")).map((field) =>
        this.#try(field, column),
      ),
    );
    if (choice?.kind === "confirmed") {
      const { mapping, coups, miscalled } = choice.best;
      const field = TOTALS_FIELDS.find((field) => mapping.columns[field]) as string;
      sample.take(field, [column]);
      sample.notes.push(
        message("record.note.totalsOrder", {
          column: quote(column.id),
          first: field.split("-")[1] ?? "player",
          agreed: coups - miscalled,
          coups,
        }),
      );
      return;
    }
    const question = message("record.ask.whoseTotals", {
      column: quote(column.id),
      playerFirst: columnAnswer("totals", column.id),
      bankerFirst: columnAnswer("totals-banker-first", column.id),
    });
    if (!hasCards(sample.fields) && !this.#has("winner")) throw ambiguous(question);
    sample.notes.push(message("record.note.totalsLeft", { question }));
  }

  /** The codes that a feed has in place of a winner while it is still dealing. */
  #unfinishedCodes({ id }: Column, codes: readonly string[]): string[] {
    const reader = new CoupReader(this.#mapping, this.#rules);
    const isShort = (row: Fields) => {
      const { hands, begun } = reader.read(row, []);
      return !!begun || hands?.player.length === 1 || hands?.banker.length === 1;
    };
    const short = this.#sample.rows.filter(isShort).map((row) => codeOf(row.get(id)));
    return short.length > 2 && new Set(short).size === 1 ? codes.filter((code) => code === short[0]) : [];
  }

  /** The winner that most coups with each code have. */
  #commonest(column: Column, codes: readonly string[]): Meanings {
    const reader = new CoupReader(this.#mapping, this.#rules);
    const seen = this.#sample.rows.flatMap((row) => {
      const { hands, playerTotal, bankerTotal } = reader.read(row, []);
      const [player, banker] = hands?.player.length
        ? [handTotal(hands.player), handTotal(hands.banker)]
        : [playerTotal, bankerTotal];
      return player === undefined || banker === undefined
        ? []
        : [{ code: codeOf(row.get(column.id)), winner: winnerOf(player, banker) }];
    });
    const winnersOf = (code: string) =>
      codesOf(seen.filter((coup) => coup.code === code).map(({ winner }) => winner));
    return Object.fromEntries(codes.map((code) => [code, (winnersOf(code)[0] ?? "tie") as Winner]));
  }

  findWinners(): Meanings | undefined {
    const sample = this.#sample;
    const { winners: given, words } = this.#mapping;
    const column = codedWinnerColumn(sample) ?? sample.columnsOf("winner")[0];
    const known = (value: unknown) => readWinner(value, { ...given, ...words });
    const unknown =
      column?.values.filter(
        (value) =>
          !known(value) &&
          !given?.[codeOf(value)] &&
          !isVoid(value) &&
          !isInProgress(value) &&
          !readBothTotals(value),
      ) ?? [];
    // Among winners that can be read, a few that cannot are slips.
    if (column && unknown.length <= column.values.length / 2 && !sample.isSettled("winner"))
      sample.take("winner", [column]);
    if (!column || unknown.length <= column.values.length / 2) return given;
    const all = codesOf(unknown).slice(0, MOST_CODES);
    const unfinished = this.#unfinishedCodes(column, all);
    const codes = all.filter((code) => !unfinished.includes(code));
    const settled: Meanings = {
      ...given,
      ...Object.fromEntries(unfinished.map((code) => [code, "none"] as const)),
    };
    const free = BY_FREQUENCY.filter((winner) => !column.values.some((value) => known(value) === winner));
    const canTell =
      hasCards(sample.fields) || [...TOTALS_FIELDS, "player-total"].some((field) => this.#has(field));
    const isSlip = (code: string) =>
      unknown.filter((value) => codeOf(value) === code).length <= Math.max(1, unknown.length / 100);
    const isOneEach = codes.slice(free.length).every(isSlip) && codes.length <= WINNERS.length + 2;
    const ways = isOneEach ? meaningsOf(codes, free) : [this.#commonest(column, codes)];
    const choice = canTell
      ? chooseReading(undefined, () => ways.map((way) => this.#try("winner", column, { ...settled, ...way })))
      : undefined;
    const found = Object.entries(
      (choice?.best.mapping.winners ?? (isOneEach ? ways[0] : meaningsOf(codes, free)[0])) as Meanings,
    )
      .filter(([code]) => codes.includes(code))
      .sort();
    if (choice?.kind === "confirmed" && isOneEach) {
      const { coups, miscalled, mapping } = choice.best;
      const meanings = found.map(([code, winner]) =>
        message("record.codeFor", { code: quote(code), winner }),
      );
      sample.take("winner", [column]);
      sample.notes.push(
        message("record.note.winnerCodes", {
          column: quote(column.id),
          meanings,
          agreed: coups - miscalled,
          coups,
        }),
      );
      return mapping.winners;
    }
    // `win_type` may as well say how a hand won.
    if (canTell && column.name.has("win") && choice?.kind !== "open" && !sample.isSettled("winner"))
      return given;
    const isShown = found.every(([word]) => /^[\p{L}\d_.-]{1,30}$/u.test(word));
    throw ambiguous(
      message("record.ask.winnerCodes", {
        column: quote(column.id),
        codes: listNames(codes.toSorted(), 4),
        clue: choice && choice.kind !== "unfit" ? "few" : "none",
        meaning: isShown
          ? answer(...found.map(([word, bet]) => ({ of: "words" as const, word, bet })))
          : answer({ of: "words", bet: "player" }),
        canDoWithout: canTell,
        without: leaveUnread("winner"),
      }),
    );
  }
}

/** Finds totals and winners that are written as bare codes, and returns what the winners' codes mean. It may ask. */
export function findCodedCalls(
  sample: Sample,
  mapping: CoupMapping,
  rules: DrawingRules,
): Meanings | undefined {
  const calls = new CodedCalls(sample, mapping, rules);
  calls.findBareTotals();
  return calls.findWinners();
}
