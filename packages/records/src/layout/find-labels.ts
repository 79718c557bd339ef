import { LIMITS } from "@baccarat/engine";
import { readLabel, readTotal } from "../cells/calls.js";
import { readWhole } from "../cells/cards.js";
import { type Fields, firstValue } from "../cells/values.js";
import type { Idea } from "../cells/vocabulary.js";
import { choose } from "./choose.js";
import { CALL_FIELDS, CARD_FIELDS, hasCards } from "./mapping.js";
import type { Column, Sample } from "./sample.js";

/** `num_shoes` is a count, and marks no shoe. */
const COUNT = /(shoe|round|hand|game|table|session|simulation|trial|run|seat|player)s[^.[]*$/i;
const isPlain = ({ id, values }: Column) =>
  !COUNT.test(id) && values.every((value) => typeof value !== "boolean" && readLabel(value) !== undefined);

/** A column named for one idea, such as `Shoe #`. A hand's own column is better than one from around it. */
const named =
  (...ideas: Idea[]) =>
  (column: Column) =>
    column.name.says(...ideas) &&
    column.name.only(...ideas, "id") &&
    isPlain(column) &&
    (column.id.endsWith("[]") ? 1 : column.name.has("id") ? 3 : 2);

/** Whether a column gives different coups the same value, as a game of many coups does. A growing hand is one coup. */
function spansHands(sample: Sample, { id }: Column): boolean {
  const told = (hasCards(sample.fields) ? CARD_FIELDS : CALL_FIELDS).flatMap(
    (field) => sample.fields[field] ?? [],
  );
  const rows = sample.rows.filter((row) => firstValue(row, told) !== undefined);
  const coupOf = (row: Fields) => JSON.stringify(told.map((column) => row.get(column)));
  const cardsOf = (row: Fields, column: string) => readWhole(row.get(column))?.cards ?? [];
  const isGrown = (before: Fields, row: Fields) =>
    hasCards(sample.fields)
      ? told.every((column) =>
          cardsOf(before, column).every(
            (card, at) => !card || card.number === cardsOf(row, column)[at]?.number,
          ),
        )
      : !!sample.fields.winner?.length && firstValue(before, sample.fields.winner) === undefined;
  const changes = rows.flatMap((row, index) => {
    const before = rows[index - 1];
    const isChange = before && row.get(id) === before.get(id) && coupOf(row) !== coupOf(before);
    return isChange ? [!isGrown(before, row)] : [];
  });
  const fresh = changes.filter(Boolean).length;
  return fresh > changes.length / 2 && fresh >= rows.length / 20;
}

export function findLabels(sample: Sample): void {
  for (const idea of ["table", "shoe", "dealer"] as const) choose(sample, idea, named(idea));
  choose(sample, "round", (column) => {
    const { name } = column;
    if (name.says("shoe") && name.says("round", "hand") && name.only("round", "hand", "shoe", "id"))
      return 1.5;
    if (name.says("game") && name.says("round", "hand") && name.only("round", "hand", "game", "id")) return 3;
    return (
      named("round", "hand")(column) ||
      (named("game")(column) &&
        !spansHands(sample, column) &&
        (name.has("id") || new Set(column.values).size > 1) &&
        1.2) ||
      (name.only("id") &&
        !name.isMoney &&
        isPlain(column) &&
        /id|no|#/i.test(column.id) &&
        !/^#\d/.test(column.id) &&
        0.5)
    );
  });
  if (sample.fields.shoe?.length)
    choose(sample, "game", (column) => spansHands(sample, column) && named("game")(column));
  choose(sample, "decks", ({ name, values }) => {
    const decks = readTotal(values[0]) ?? 0;
    const isCount =
      name.says("deck") && name.only("deck", "id", "shoe", "total") && decks >= 1 && decks <= LIMITS.decks;
    return isCount && new Set(values).size === 1 && 1;
  });
  findTime(sample);
}

export function findBettors(sample: Sample): void {
  choose(sample, "seat", named("seat"));
  choose(sample, "bettor", (column) => named("person")(column) || named("player")(column));
}

function findTime(sample: Sample): void {
  if (sample.isSettled("time")) return;
  const times = sample.free
    .filter(
      ({ name }) =>
        name.says("date", "time") &&
        !name.isMoney &&
        name.only("date", "time", "start", "end", "deal", "round", "game", "hand"),
    )
    .sort((one, other) => Number(one.name.has("end")) - Number(other.name.has("end")));
  const isClock = ({ values: [value] }: Column) =>
    value instanceof Date ? value.getUTCFullYear() <= 1900 : /^\s*\d\d?:\d\d/.test(String(value));
  const [day, clock] = [
    times.find((column) => !isClock(column) && column.name.says("time")) ??
      times.find((column) => !isClock(column)),
    times.find(isClock),
  ];
  if (day) sample.take("time", clock ? [day, clock] : [day]);
}
