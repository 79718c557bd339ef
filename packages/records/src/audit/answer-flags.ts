import { english } from "@baccarat/text";
import type { MappingSetting, SpellAnswer } from "../layout/questions.js";

const forShell = (text: string) =>
  /^[\p{L}\d_.,=-]+$/u.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;

function flagFor(setting: MappingSetting): string {
  if (setting.of === "words")
    return english("audit.flag.word", {
      value: forShell(`${setting.word ?? "TEXT"}=${setting.bet ?? "BET"}`),
    });
  if (setting.of === "cards") return english("audit.flag.card");
  if (setting.of !== "columns")
    return [english("audit.flag.choice", { key: setting.of }), setting.value].filter(Boolean).join(" ");
  const { field = "FIELD", isKey, column = isKey ? "FIELD" : "COLUMN" } = setting;
  return english("audit.flag.map", { value: forShell(`${field}=${column.slice(0, 200)}`) });
}

/** The answer to a question about a record, as it must be typed in a shell. */
export const asFlags: SpellAnswer = (settings) => settings.map(flagFor).join(" ");
