import { printParseErrorCode, visit } from "jsonc-parser";
import { BadInput } from "../base/bad-input.js";
import { LIMITS } from "../base/limits.js";
import { FACTS } from "../rules/facts.js";
import { PRESETS } from "../rules/presets.js";
import { OWN_WORDS } from "./patch.js";

export type RulesTextFact = { readonly code: "bad-rules"; readonly line: number } & (
  | { readonly reason: "rules-not-json"; readonly syntax: string }
  | { readonly reason: "key-twice"; readonly name: string }
  | { readonly reason: "rules-too-deep"; readonly limit: number }
);

const refuse = (fact: RulesTextFact) => new BadInput(fact);

const { bets: _, ...usual } = PRESETS["punto-banco"];
const KEYS = new Map(
  [
    ...[usual, usual.rounding, usual.misdeals, FACTS].flatMap(Object.keys),
    ...["extends", "commission", "bets", "pays", "min", "max", "label", "aliases", "lines", "when"],
  ].map((key) => [key.toLowerCase(), key]),
);

/** `"30"` and `"true"` without their quotes. `"100.00"` keeps them, since it may not be meant in minor units. */
function unquoted(value: unknown): unknown {
  if (typeof value !== "string") return value;
  const text = value.trim().toLowerCase();
  if (text === "true" || text === "false") return text === "true";
  return /^\d/.test(text) && String(Number(text)) === text ? Number(text) : value;
}

/** An object or a list that is still open, and the key that its next value belongs to. */
interface Level {
  readonly members: Map<string, unknown> | unknown[];
  key: string;
}

/** The value in a rules file as people type it: with comments, trailing commas and keys in any letter case. */
export function readRulesText(text: string): unknown {
  const top: unknown[] = [];
  const levels: Level[] = [{ members: top, key: "" }];
  const here = () => levels.at(-1) as Level;
  const put = (value: unknown) => {
    const { members, key } = here();
    if (Array.isArray(members)) members.push(value);
    else members.set(key, value);
  };
  const begin = (members: Level["members"], line: number) => {
    if (levels.push({ members, key: here().key }) > LIMITS.nesting + 1)
      throw refuse({ code: "bad-rules", reason: "rules-too-deep", line: line + 1, limit: LIMITS.nesting });
  };
  const end = () => {
    const { members } = levels.pop() as Level;
    put(Array.isArray(members) ? members : Object.fromEntries(members));
  };
  visit(
    text.replace(/^\s+/, (start) => start.replace(/[^\r\n]/g, "")).trimEnd(),
    {
      onObjectBegin: (_offset, _length, line) => begin(new Map(), line),
      onArrayBegin: (_offset, _length, line) => begin([], line),
      onObjectEnd: end,
      onArrayEnd: end,
      onObjectProperty(name, _offset, _length, line) {
        const level = here();
        level.key = KEYS.get(name.toLowerCase()) ?? name;
        if (level.members instanceof Map && level.members.has(level.key))
          throw refuse({ code: "bad-rules", reason: "key-twice", line: line + 1, name });
      },
      onLiteralValue: (value) => put(OWN_WORDS.includes(here().key) ? value : unquoted(value)),
      onError(code, _offset, _length, line) {
        const syntax = printParseErrorCode(code);
        throw refuse({ code: "bad-rules", reason: "rules-not-json", line: line + 1, syntax });
      },
    },
    { allowTrailingComma: true },
  );
  return top[0];
}
