import { handsIn } from "../cells/both-hands.js";
import { readWinner } from "../cells/calls.js";
import { countCards, readCell } from "../cells/cards.js";
import { type Fields, isHollow, isObject, parseEmbedded } from "../cells/values.js";
import { nameOf } from "./column-name.js";

export interface Flat {
  readonly fields: Map<string, unknown>;
  readonly parts: Fields[];
}

const join = (path: string, key: string) => (path && key ? `${path}.${key}` : path || key);
/** In `{"user": "A", "amount": 7}` there is no ace. */
const hasMoneyKey = (item: unknown) => isObject(item) && Object.keys(item).some((key) => nameOf(key).isMoney);
const isCardObject = (path: string, value: object) =>
  !nameOf(path).isMoney &&
  countCards(readCell(value)) === 1 &&
  Object.keys(value).every(
    (key) => nameOf(key).place === undefined && !nameOf(key).side && !nameOf(key).has("total"),
  ) &&
  !hasMoneyKey(value);

/** The side that `{"side": "banker", "cards": […]}` is about, and the rest of it. */
function bySide(item: unknown): [side: string, rest: Record<string, unknown>] | undefined {
  if (!isObject(item) || hasMoneyKey(item)) return undefined;
  for (const [key, value] of Object.entries(item)) {
    const side =
      typeof value === "string" && !nameOf(key).has("winner", "result") ? readWinner(value) : undefined;
    const { [key]: _, ...rest } = item;
    if (side && side !== "tie") return [side, rest];
  }
  return undefined;
}

function addList(flat: Flat, path: string, list: readonly unknown[]): void {
  const { isMoney } = nameOf(path);
  const sided = isMoney || list.length > 16 ? [] : list.map(bySide);
  if (sided.length > 0 && sided.every((item) => item !== undefined)) {
    for (const side of new Set(sided.map(([side]) => side))) {
      const own = sided.filter((item) => item[0] === side).map(([, rest]) => rest);
      if (own.length === 1) add(flat, join(path, side), own[0]);
      else flat.fields.set(join(path, side), own);
    }
  } else if (
    isMoney &&
    list.length > 0 &&
    list.every((item) => Array.isArray(item) && typeof item[0] === "string" && item.length <= 3)
  ) {
    addList(
      flat,
      path,
      (list as unknown[][]).map(([on, stake, payout]) => ({ on, stake, payout })),
    );
  } else if (
    !list.some(isObject) ||
    (!isMoney && (nameOf(path).has("card") || (readCell(list) && !list.some(hasMoneyKey))))
  ) {
    flat.fields.set(path, list);
  } else {
    for (const item of list) {
      if (isHollow(item)) continue;
      const { fields, parts } = flatten(item, path);
      if (parts.length === 0) flat.parts.push(fields);
      for (const part of parts) flat.parts.push(new Map([...fields, ...part]));
    }
  }
}

/** The values that one text holds, if it holds several: JSON, or both hands. */
export function unpacked(text: string, isMoney: boolean): unknown {
  if (isMoney) return /^\s*[[{]/.test(text) ? parseEmbedded(text) : undefined;
  return objectsIn(text) ?? handsIn(text);
}

export const startsAsJson = (text: string): boolean => /^\s*(?:\[\s*)*\{\s*["']/.test(text);

/** JSON inside a text, where it has keys. A plain list, such as of cards, is read where it stands. */
export const objectsIn = (text: string): unknown => (startsAsJson(text) ? parseEmbedded(text) : undefined);

export function add(flat: Flat, path: string, given: unknown): void {
  const value = typeof given === "string" ? (unpacked(given, nameOf(path).isMoney) ?? given) : given;
  if (Array.isArray(value)) addList(flat, path, value);
  else if (!isObject(value) || (path && isCardObject(path, value))) flat.fields.set(path, value);
  else for (const key of Object.keys(value)) add(flat, join(path, key), value[key]);
}

/** A nested value as columns with dotted names. Cards stay whole, and other lists of objects become parts. */
export function flatten(value: unknown, path = ""): Flat {
  const flat: Flat = { fields: new Map(), parts: [] };
  add(flat, path, value);
  return flat;
}
