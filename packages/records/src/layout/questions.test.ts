import { expect, it, vi } from "vitest";
import { resolveRules } from "../../../engine/src/house/house-rules.js";
import { english } from "../../../text/src/english.js";
import { gridItems } from "./grid.js";
import { inferLayout } from "./infer-layout.js";
import { spellAnswers } from "./questions.js";

function questionAbout(...table) {
  const mapping = { columns: {} };
  const rows = table.map((cells, index) => ({ cells, line: index + 1 }));
  try {
    inferLayout([...gridItems(rows, mapping)], mapping, resolveRules("punto-banco"));
  } catch (error) {
    return error.wording;
  }
}

const question = questionAbout(["left", "right"], ["9H KD", "2C 3S"]);

it("hands the settings that would answer a question to whoever shows it", () => {
  const spell = vi.fn(() => "THESE");
  expect(english.say(spellAnswers(question, spell))).toContain("Give THESE (");
  expect(spell).toHaveBeenCalledWith([
    { of: "columns", field: "player", column: "left" },
    { of: "columns", field: "banker", column: "right" },
  ]);
});

it("says them as a mapping's keys otherwise", () => {
  expect(english.say(question)).toContain("columns.player=left, columns.banker=right in the mapping");
});
