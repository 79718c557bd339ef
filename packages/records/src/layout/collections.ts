import { namesSeeds } from "../cells/seeds.js";
import { type Fields, isHollow, isObject, remembering } from "../cells/values.js";
import { nameOf } from "./column-name.js";
import { flatten, startsAsJson } from "./flatten.js";
import { mappedResultColumns, showsHand } from "./hand-signs.js";
import { isHeader, isResultHeader } from "./header.js";
import { tableIn } from "./json-table.js";
import { type Mapping, mappedCardColumns } from "./mapping.js";
import { listedResults } from "./result-list.js";

export const isNested = (value: unknown): value is object => isObject(value) || Array.isArray(value);

/** Among values whose JSON has been opened, a text that still starts as JSON. */
export const isDamagedJson = (value: unknown): boolean => typeof value === "string" && startsAsJson(value);

const namesMoney = (fields: Fields) => [...fields.keys()].some((column) => nameOf(column).isMoney);

const isRoundKey = remembering((key) => {
  const name = nameOf(key);
  return name.only("round", "game", "id") && (name.says("round") || (name.says("game") && name.says("id")));
});

/** Tells collections of hands from the parts of one hand, in nested values. */
export class Collections {
  /** Whether a result with no cards is a hand. Beside cards it is a scoreboard, which would count twice. */
  readonly takesResults: boolean;
  readonly #cards: readonly string[];
  readonly #results: readonly string[] | undefined;
  readonly #hasSeeds: boolean;
  readonly #isHeader: (cells: readonly unknown[]) => boolean;

  constructor(mapping: Mapping, takesResults: boolean) {
    this.takesResults = takesResults;
    this.#cards = mappedCardColumns(mapping);
    this.#results = takesResults ? mappedResultColumns(mapping) : undefined;
    this.#hasSeeds = !!mapping.seeds;
    this.#isHeader = (cells) =>
      isHeader(cells, this.#cards) || (takesResults && isResultHeader(cells, mapping));
  }

  shown(fields: Fields): ReturnType<typeof showsHand> {
    const shown = showsHand(fields, this.#cards, this.#results);
    // The seeds may stand in an object round it, so a bet's nonce is enough.
    const isRound =
      !shown && this.takesResults && namesSeeds(fields.keys(), this.#hasSeeds || namesMoney(fields));
    return isRound ? "result" : shown;
  }

  table(value: object): unknown[][] | undefined {
    return tableIn(value, this.#isHeader);
  }

  results(key: string, value: unknown): string[] | undefined {
    const mayList = this.takesResults && !(Array.isArray(value) && isNested(value[0]));
    return mayList ? listedResults(key, value) : undefined;
  }

  #isHand(value: unknown): boolean {
    const shown = isObject(value) && !isHollow(value) && this.shown(flatten(value).fields);
    return shown === "whole" || shown === "result";
  }

  /** The keys of an object that are the ids of hands. Beside those, a damaged hand is still a member. */
  idsIn(value: Record<string, unknown>): string[] {
    const nested = Object.keys(value).filter((key) => isNested(value[key]) || isDamagedJson(value[key]));
    const numbered = nested.filter((key) => /\d/.test(key));
    const strange = nested.filter((key) => /\d/.test(key) || !nameOf(key).isKnown);
    // Without a digit, one strange name is as likely a wrapper, such as `payload`.
    if (strange.length > 1 && strange.filter((key) => this.#isHand(value[key])).length > 1) return strange;
    return numbered.some((key) => this.#isHand(value[key])) ? numbered : [];
  }

  /** The keys of objects that name different rounds, one of them a hand. They are no parts of one record. */
  roundsIn(value: Record<string, unknown>): string[] {
    const named = Object.keys(value).flatMap((key) => {
      const child = value[key];
      if (!isObject(child) || nameOf(key).has("other")) return [];
      const column = Object.keys(child).find(isRoundKey);
      return column === undefined || isNested(child[column])
        ? []
        : { key, column, round: String(child[column]) };
    });
    const [first] = named;
    const areApart = named.some(({ column, round }) => column === first?.column && round !== first.round);
    return areApart && named.some(({ key }) => this.#isHand(value[key])) ? named.map(({ key }) => key) : [];
  }

  /** Whether a value is a collection of hands, or leads to one, and so is no part of a single hand. */
  holdsHands(value: unknown, key: string): boolean {
    if (this.results(key, value)) return true;
    if (!isNested(value) || isHollow(value)) return false;
    if (this.table(value)) return true;
    if (!isObject(value))
      return (value as unknown[]).some(
        (item) => isNested(item) && (this.#isHand(item) || this.holdsHands(item, key)),
      );
    return (
      this.idsIn(value).length > 0 ||
      this.roundsIn(value).length > 0 ||
      Object.keys(value).some((name) => this.holdsHands(value[name], name))
    );
  }
}
