import { LIMITS } from "@baccarat/engine";
import { readLabel, readTotal } from "../cells/calls.js";
import { firstValue } from "../cells/values.js";
import type { Idea } from "../cells/vocabulary.js";
import { choose } from "./choose.js";
import { CARD_FIELDS } from "./mapping.js";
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

/** Whether a column gives different hands the same value, as a game of many coups does. */
function spansHands(sample: Sample, { id }: Column): boolean {
  const cards = CARD_FIELDS.flatMap((field) => sample.fields[field] ?? []);
  const rows = sample.rows.filter((row) => firstValue(row, cards) !== undefined);
  const handOf = (index: number) => JSON.stringify(cards.map((column) => rows[index]?.get(column)));
  const repeats = rows.filter(
    (row, index) => row.get(id) === rows[index - 1]?.get(id) && handOf(index) !== handOf(index - 1),
  );
  return repeats.length > 0 && repeats.length >= rows.length / 20;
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
