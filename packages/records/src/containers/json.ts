import { LIMITS, parseJson } from "@baccarat/engine";
import { InputError, type Message, message, quote } from "@baccarat/text";
import { printParseErrorCode, visit } from "jsonc-parser";
import { type Item, TITLE_OR_NOTE } from "../layout/entry.js";
import type { Mapping } from "../layout/mapping.js";
import { Tree } from "../layout/tree.js";

/** Python writes a missing number as a bare NaN. */
const withoutNaN = (text: string) =>
  /NaN|Infinity/.test(text) ? text.replace(/([:,[]\s{0,100})(NaN|-?Infinity)\b/g, "$1null") : text;

export function* jsonLinesItems(lines: Iterable<string>, mapping: Mapping): Generator<Item> {
  let line = 0;
  const tree = new Tree(mapping, () => line);
  for (const text of lines) {
    line++;
    if (!text.trim()) continue;
    const parsed = parseJson(withoutNaN(text).trimEnd().replace(/,$/, ""));
    if (parsed.ok) yield* tree.items(parsed.value, line);
    else if (/^\s*(#|\/\/)/.test(text)) yield { line, passed: TITLE_OR_NOTE };
    else yield { line, fault: { messageKey: `shape.${parsed.fault.code}`, values: parsed.fault } };
  }
}

/** A JSON file, or several values one after another, with the line on which each record starts. */
export function jsonItems(text: string, mapping: Mapping): Iterable<Item> {
  const lines = new Map<object, number>();
  const open: (unknown[] | Record<string, unknown>)[] = [];
  let root: unknown[] = [];
  let key = "";
  const put = (value: unknown) => {
    const parent = open.at(-1);
    if (Array.isArray(parent)) parent.push(value);
    else if (parent) parent[key] = value;
    else root = value as unknown[];
  };
  const begin = (value: (typeof open)[number], line: number) => {
    if (open.length > LIMITS.nesting)
      throw new InputError("too-large", message("file.tooDeep", { most: LIMITS.nesting, line: line + 1 }));
    put(value);
    open.push(value);
    lines.set(value, line + 1);
  };
  const refuse = (line: number, why: Message) =>
    new InputError("bad-json", message("file.badJson", { line: line + 1, why }));
  const wrapped = `[${withoutNaN(text)}\n]`;
  visit(
    wrapped,
    {
      onObjectBegin: (_offset, _length, line) => begin({}, line),
      onArrayBegin: (_offset, _length, line) => begin([], line),
      onObjectEnd: () => void open.pop(),
      onArrayEnd: () => void open.pop(),
      onObjectProperty(name, _offset, _length, line) {
        if (Object.hasOwn(open.at(-1) as object, name))
          throw refuse(line, message("file.keyTwice", { key: quote(name) }));
        // Assigning to this one name would change the object instead of giving it a key.
        key = name === "__proto__" ? "proto" : name;
      },
      onLiteralValue: put,
      onError(code, offset, _length, line) {
        const name = printParseErrorCode(code);
        if (name === "CommaExpected" && open.length === 1) return;
        if (offset >= wrapped.length - 1) throw refuse(line - 1, message("file.endsTooSoon"));
        throw refuse(line, message("file.jsonSyntax", { name }));
      },
    },
    { allowTrailingComma: true },
  );
  return new Tree(mapping, (value) => lines.get(value) ?? 0).items(root, 1);
}
