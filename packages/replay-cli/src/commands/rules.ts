import { PRESET_NAMES, PRESETS } from "@baccarat/engine";
import type { Command } from "commander";
import { print } from "../io/write.js";
import { loadRules } from "../options/rules.js";
import { columns } from "../text/columns.js";
import { t } from "../text/language.js";
import { ruleCard } from "../text/rule-card.js";
import { jsonLine } from "../text/terminal.js";

async function rules(name: string | undefined, { json }: { json?: boolean }): Promise<void> {
  if (name !== undefined) return print((json ? jsonLine : ruleCard)(loadRules(name)));
  if (json) return print(Object.values(PRESETS).map(jsonLine).join(""));
  const list = columns(PRESET_NAMES.map((preset) => [preset, t(`terminal.preset.${preset}`)]));
  return print(`${list}\n${t("terminal.rules.hint")}\n`);
}

const HELP = `
A house-rules file changes a preset. Amounts in it are in minor units, so 2500 is 25.00:
  {"extends": "punto-banco", "decks": 6, "limits": {"min": 2500}, "bets": {"tie": {"pays": 9}, "big": null}}
It can define a bet of its own:
  {"bets": {"nines": {"label": "Nines", "lines": [{"name": "win", "pays": 75, "when": {"winner": "tie", "bankerTotal": 9}}]}}}

Examples:
  baccarat rules ez
  baccarat rules house.json
  baccarat rules punto-banco --json    (the whole ruleset)`;

export function define(command: Command): void {
  command
    .argument("[name|file]", "a preset, or a JSON file of house rules")
    .option("--json", "write the whole ruleset, which is itself a valid rules file")
    .addHelpText("after", HELP)
    .action(rules);
}
