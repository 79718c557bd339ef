import { LIMITS } from "@baccarat/engine";
import { InputError, message, quote } from "@baccarat/text";
import type { Item } from "../layout/entry.js";
import type { Mapping } from "../layout/mapping.js";
import { treeItems } from "../layout/tree.js";
import { tooDeep } from "./json.js";
import { RECORD_FILE_LIMITS } from "./limits.js";
import { localName, readXml } from "./xml-events.js";

/** An element, or an attribute. */
interface Node {
  readonly name: string;
  readonly line: number;
  children?: Node[];
  text: string;
}

const IS_ABOUT_XML = /^(xmlns|xsi?|xml)(:|$)/;

function readNodes(text: string): Node[] {
  const open: Node[] = [{ name: "", line: 1, text: "" }];
  const here = () => open.at(-1) as Node;
  const adopt = (node: Node) => {
    const parent = here();
    parent.children ??= [];
    parent.children.push(node);
  };
  // An empty element may be an empty field, but not at the top or among thousands.
  const holdsPlace = () => open.length > 1 && (here().children?.length ?? 0) < RECORD_FILE_LIMITS.columns;
  readXml(
    [text],
    {
      open(name, attributes, line) {
        if (open.push({ name, line, text: "" }) > LIMITS.nesting + 1) throw tooDeep(line);
        for (const key in attributes)
          if (!IS_ABOUT_XML.test(key)) adopt({ name: localName(key), line, text: attributes[key] as string });
      },
      text(more) {
        if (more.trim()) here().text += more;
      },
      close() {
        const node = open.pop() as Node;
        const [only, other] = node.children ?? [];
        // Databases write a column as <field name="winner">Tie</field>.
        const isColumn = only?.name === "name" && !other && /^(field|col(umn)?)$/i.test(node.name);
        if (isColumn) adopt({ name: only.text, line: node.line, text: node.text });
        else if (only || node.text || holdsPlace()) adopt(node);
      },
    },
    (line, why) => new InputError("bad-xml", message("file.badXml", { line, why: quote(why) })),
  );
  return here().children ?? [];
}

/** Each `parent child` that comes twice somewhere. It is a list everywhere, so that all records look alike. */
function findLists({ name, children = [] }: Node, lists: Set<string>): Set<string> {
  const seen = new Set<string>();
  for (const child of children) {
    if (seen.has(child.name)) lists.add(`${name} ${child.name}`);
    seen.add(child.name);
    if (child.children) findLists(child, lists);
  }
  return lists;
}

/** XML as JSON would have it: attributes and elements are keys, and an element that repeats is a list. */
export function xmlItems(text: string, mapping: Mapping): Iterable<Item> {
  const top = readNodes(text);
  const lists = findLists({ name: "", line: 1, children: top, text: "" }, new Set());
  const lines = new Map<object, number>();
  const toValue = ({ name, line, children, text }: Node): unknown => {
    if (!children) return text.trim();
    const members = new Map<string, unknown>();
    for (const child of children) {
      const value = toValue(child);
      if (!lists.has(`${name} ${child.name}`)) members.set(child.name, value);
      else if (members.has(child.name)) (members.get(child.name) as unknown[]).push(value);
      else members.set(child.name, [value]);
    }
    // The element's own text goes under its own name.
    if (text) members.set("", text.trim());
    const value = Object.fromEntries(members);
    lines.set(value, line);
    return value;
  };
  return treeItems(
    top.map((node) => ({ line: node.line, key: node.name, value: toValue(node) })),
    mapping,
    lines,
  );
}
