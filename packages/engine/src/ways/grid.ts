import type { DrawingRules } from "../coup/turn.js";
import { type Course, type Fact, type Facts, LOOKS, type Look } from "../rules/facts.js";
import { offeredBets, type Ruleset } from "../rules/ruleset.js";
import { factsRead } from "../rules/settle.js";
import { COURSE_INDEXES, coursesOf } from "./courses.js";

/**
 * Coups, sorted by the facts that some bets read and by no others. Each row is a kind of course, and each
 * column a kind of look. A cell's number is its row times the columns, plus its column.
 */
export interface Grid {
  /** One course for each row, and one look for each column, to stand for the rest. */
  readonly rows: readonly Course[];
  readonly columns: readonly Look[];
  /** By `courseIndex`, and by `lookIndex`. */
  readonly rowOf: Uint16Array;
  readonly columnOf: Uint16Array;
}

function sortBy<Kind extends Partial<Facts>>(
  facts: readonly Fact[],
  all: Iterable<[index: number, Kind]>,
  indexes: number,
): [kinds: Kind[], kindOf: Uint16Array] {
  const kinds: Kind[] = [];
  const places = new Map<string, number>();
  const kindOf = new Uint16Array(indexes);
  for (const [index, item] of all) {
    const key = facts.map((fact) => item[fact]).join();
    if (!places.has(key)) places.set(key, kinds.push(item) - 1);
    kindOf[index] = places.get(key) as number;
  }
  return [kinds, kindOf];
}

/** A simulation asks for the same grid with every batch of shoes, and an audit for a few with every row. */
const grids = new Map<string, Grid>();
const MOST_GRIDS = 100;

/** The grid that tells coups apart by their winner and these facts. */
export function gridBy(rules: DrawingRules, read: readonly Fact[]): Grid {
  const facts = [...new Set<Fact>(["winner", ...read])].sort();
  const key = `${rules.earlyTie} ${facts}`;
  let grid = grids.get(key);
  if (!grid) {
    const [rows, rowOf] = sortBy(facts, coursesOf(rules), COURSE_INDEXES);
    const [columns, columnOf] = sortBy(facts, LOOKS.entries(), LOOKS.length);
    grid = { rows, columns, rowOf, columnOf };
    if (grids.size === MOST_GRIDS) grids.clear();
    grids.set(key, grid);
  }
  return grid;
}

/** The grid in which each cell settles all of a ruleset's bets one way, and has one value of each of `more`. */
export function gridOf(ruleset: Ruleset, more: readonly Fact[] = []): Grid {
  return gridBy(ruleset, [...offeredBets(ruleset).flatMap((bet) => factsRead(ruleset, bet)), ...more]);
}
