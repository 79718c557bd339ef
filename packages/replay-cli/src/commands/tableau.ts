import { tableau } from "@baccarat/engine";
import { describeRule } from "@baccarat/text";
import type { Command } from "commander";
import { t } from "../text/language.js";
import { tableauText } from "../text/tableau.js";
import { jsonLine } from "../text/terminal.js";

const EXAMPLES = `
The chart is read off the machine that deals, and is the same in every ruleset.

Examples:
  baccarat tableau
  baccarat tableau --json     a line for each cell: cell, hand, total, third, action, rule`;

export function define(command: Command): void {
  command
    .option("--json", "write one JSON object for each cell")
    .addHelpText("after", EXAMPLES)
    .action(({ json }: { json?: boolean }) => {
      const { player, banker } = tableau();
      const cells = [...player, ...banker.flat()];
      if (json) {
        const lines = cells.map(({ id, decision: { hand, total, third = null, action, rule } }) =>
          jsonLine({ cell: id, hand, total, third, action, rule }),
        );
        process.stdout.write(lines.join(""));
        return;
      }
      const rules = new Set([
        describeRule(t, { type: "natural.checked", rule: "natural", playerTotal: 9, bankerTotal: 0 }),
        ...cells.map(({ decision }) => describeRule(t, decision)),
      ]);
      process.stdout.write(`${tableauText()}\n${[...rules].join("\n")}\n`);
    });
}
