import { LIMITS } from "@baccarat/engine";
import { InputError, type Message, message, quote } from "@baccarat/text";
import { printParseErrorCode, visit } from "jsonc-parser";
import { keepingDigits, parseExactJson } from "../cells/exact-json.js";
import type { Aside, Item } from "../layout/entry.js";
import type { Mapping } from "../layout/mapping.js";
import { outsideTable } from "../layout/row-contents.js";
import { type Root, treeItems } from "../layout/tree.js";
import { RECORD_FILE_LIMITS } from "./limits.js";

function* lineValues(lines: Iterable<string>): Generator<Root | Aside> {
  let line = 0;
  for (const whole of lines) {
    line++;
    const text = whole.trim();
    if (text === "" || text === "{}" || text === "[]") continue;
    if (/^(#|\/\/)/.test(text)) {
      yield outsideTable({ line, cells: [text] });
      continue;
    }
    const parsed = parseExactJson(text.endsWith(",") ? text.slice(0, -1) : text);
    yield parsed.ok
      ? { line, value: parsed.value }
      : { line, fault: { messageKey: `shape.${parsed.fault.code}`, values: parsed.fault } };
  }
}

export const jsonLinesItems = (lines: Iterable<string>, mapping: Mapping): Iterable<Item> =>
  treeItems(lineValues(lines), mapping);

export const tooDeep = (line: number): InputError =>
  new InputError("too-large", message("file.tooDeep", { most: LIMITS.nesting, line }));

/** Shared by all that are empty, of which a small file can hold millions. */
const [NO_KEYS, NO_MEMBERS] = [Object.freeze({}), Object.freeze([])];

/** An object or a list that has begun. It is made when it gets its first member. */
interface Level {
  value: unknown[] | Record<string, unknown> | undefined;
  isList: boolean;
  key: string;
  line: number;
}

/** A JSON file, or several values one after another, with the line on which each record starts. */
export function jsonItems(text: string, mapping: Mapping): Iterable<Item> {
  const lines = new Map<object, number>();
  const levels = Array.from(
    { length: LIMITS.nesting + 2 },
    (): Level => ({ value: undefined, isList: true, key: "", line: 0 }),
  );
  const most = RECORD_FILE_LIMITS.objects;
  let [depth, nested] = [0, 0];
  const here = () => levels[depth] as Level;
  const put = (value: unknown) => {
    const level = here();
    level.value ??= level.isList ? [] : {};
    if (Array.isArray(level.value)) level.value.push(value);
    else level.value[level.key] = value;
  };
  const begin = (isList: boolean, line: number) => {
    if (depth++ > LIMITS.nesting) throw tooDeep(line + 1);
    if (++nested > most) throw new InputError("too-large", message("file.tooManyObjects", { most }));
    const level = here();
    level.value = undefined;
    level.isList = isList;
    level.line = line + 1;
  };
  const end = () => {
    const { value, isList, line } = here();
    depth--;
    if (value) lines.set(value, line);
    // An empty record at the top is as an empty line.
    if (value || depth !== 1) put(value ?? (isList ? NO_MEMBERS : NO_KEYS));
  };
  const refuse = (line: number, why: Message) =>
    new InputError("bad-json", message("file.badJson", { line: line + 1, why }));
  const wrapped = keepingDigits(`[${text}\n]`);
  visit(
    wrapped,
    {
      onObjectBegin: (_offset, _length, line) => begin(false, line),
      onArrayBegin: (_offset, _length, line) => begin(true, line),
      onObjectEnd: end,
      onArrayEnd: end,
      onObjectProperty(name, _offset, _length, line) {
        if (Object.hasOwn(here().value ?? NO_KEYS, name))
          throw refuse(line, message("file.keyTwice", { key: quote(name) }));
        // Assigning to this one name would change the object instead of giving it a key.
        here().key = name === "__proto__" ? "proto" : name;
      },
      onLiteralValue: put,
      onError(code, offset, _length, line) {
        const name = printParseErrorCode(code);
        if (name === "CommaExpected" && depth === 1) return;
        if (offset >= wrapped.length - 1) throw refuse(line - 1, message("file.endsTooSoon"));
        throw refuse(line, message("file.jsonSyntax", { name }));
      },
    },
    { allowTrailingComma: true },
  );
  const [value] = here().value as unknown[];
  return treeItems([{ line: 1, value }], mapping, lines);
}
