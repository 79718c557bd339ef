import type { CHOICES } from "../layout/mapping.js";
import type { MappingSetting, SpellAnswer } from "../layout/questions.js";

/** The flag that makes each choice of a mapping. */
export const CHOICE_FLAGS: Readonly<Record<keyof typeof CHOICES, string>> = {
  payout: "--payout",
  amounts: "--amounts",
  decimal: "--decimal",
  numbers: "--numbers",
  thirdZero: "--third-zero",
  order: "--order",
  dates: "--dates",
};

const forShell = (text: string) =>
  /^[\p{L}\d_.,=-]+$/u.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;

function flagFor(setting: MappingSetting): string {
  if (setting.of === "words")
    return `--word ${forShell(`${setting.word ?? "TEXT"}=${setting.bet ?? "BET"}`)}`;
  if (setting.of === "cards") return "--card CODE=CARD";
  if (setting.of !== "columns") return [CHOICE_FLAGS[setting.of], setting.value].filter(Boolean).join(" ");
  const { field = "FIELD", isKey, column = isKey ? "FIELD" : "COLUMN" } = setting;
  return `--map ${forShell(`${field}=${column.slice(0, 200)}`)}`;
}

/** The answer to a question about a record, as it must be typed in a shell. */
export const asFlags: SpellAnswer = (settings) => settings.map(flagFor).join(" ");
