import {
  type Card,
  exactOdds,
  LIMITS,
  type Odds,
  type Ruleset,
  ratio,
  shoeBefore,
  WINNERS,
} from "@baccarat/engine";
import { betName, describeWhen, InputError, parseCards, safe, sideName } from "@baccarat/text";
import type { Command } from "commander";
import { reading } from "../io/file-error.js";
import { readLines } from "../io/read.js";
import { print } from "../io/write.js";
import { loadRules, rulesOption } from "../options/rules.js";
import { inFlag, wholeNumber } from "../options/values.js";
import { addVerifyingOptions, type VerifyingFlags, verifyOptionsOf } from "../options/verifying.js";
import { columns, headings } from "../text/columns.js";
import { t } from "../text/language.js";
import { grouped, paysText, percent } from "../text/numbers.js";
import { jsonLine, paint, warn } from "../text/terminal.js";
import { flagFaults } from "../text/verdict.js";

interface Flags extends VerifyingFlags {
  readonly rules?: string;
  readonly decks?: number;
  readonly without?: string;
  readonly coup?: number;
  readonly json?: boolean;
}

function oddsText({ outcomes, bets }: Odds, ruleset: Ruleset, without: readonly Card[]): string {
  const { total } = outcomes;
  const results = WINNERS.map((winner) => [
    sideName(t, winner),
    grouped(outcomes[winner]),
    percent(ratio(outcomes[winner], total)),
  ]);
  const priced = bets.flatMap(({ bet, houseEdge, lines }) =>
    lines.map(({ name, pays, count }, index) => [
      index === 0 ? betName(t, bet, ruleset) : "",
      index === 0 ? (houseEdge < 0 ? paint.yellow : String)(percent(houseEdge)) : "",
      paysText(pays),
      percent(ratio(count, total)),
      describeWhen(t, bet, name, ruleset) as string,
    ]),
  );
  return [
    paint.bold(
      safe(t("terminal.odds.title", { rules: ruleset.name, decks: ruleset.decks, removed: without.length })),
    ),
    columns(
      [headings("result", "deals", "chance"), ...results, [t("terminal.odds.all"), grouped(total), ""]],
      "lrr",
    ),
    columns([headings("bet", "edge", "pays", "chance", "when"), ...priced], "lrrr"),
    `${t("terminal.odds.key")}\n`,
  ].join("\n");
}

function oddsJson({ outcomes, bets }: Odds, ruleset: Ruleset, without: readonly Card[]): string {
  const houseEdge = Object.fromEntries(bets.map(({ bet, houseEdge }) => [bet, Number(houseEdge.toFixed(9))]));
  return jsonLine({
    rules: ruleset.name,
    decks: ruleset.decks,
    without: without.join(" "),
    outcomes,
    houseEdge,
  });
}

function shoeOf(file: string | undefined, flags: Flags): { ruleset: Ruleset; seen: readonly Card[] } {
  if (file === undefined) {
    if (flags.coup)
      throw new InputError("bad-flags", "--coup needs a log, as in: baccarat odds shoe.jsonl --coup 40");
    return { ruleset: loadRules(flags.rules), seen: [] };
  }
  if (!flags.coup) throw new InputError("bad-flags", "Say which coup of the log with --coup N.");
  const { coup } = flags;
  const options = verifyOptionsOf(flags);
  const { ruleset, seen, verdict } = reading(file, () => shoeBefore(readLines(file), coup, options));
  flagFaults(file, verdict);
  return { ruleset: flags.rules ? { ...loadRules(flags.rules), decks: ruleset.decks } : ruleset, seen };
}

async function odds(file: string | undefined, flags: Flags): Promise<void> {
  const shoe = shoeOf(file, flags);
  // The burn and the cut card do not bear on odds, and need not fit another number of decks.
  const ruleset = flags.decks ? { ...shoe.ruleset, decks: flags.decks } : shoe.ruleset;
  const { without: typed = "" } = flags;
  const without = [...shoe.seen, ...inFlag("--without", typed, () => parseCards(typed))];
  const counts = exactOdds(ruleset, without);
  if (counts.uncounted.length) warn(t("terminal.odds.uncounted", { bets: t.list(counts.uncounted) }));
  await print((flags.json ? oddsJson : oddsText)(counts, ruleset, without));
}

const EXAMPLES = `
Examples:
  baccarat odds --rules ez
  baccarat odds --decks 6 --without "4S 4H 9D"
  baccarat odds shoe.jsonl --coup 40`;

export function define(command: Command): void {
  command
    .argument("[log]", "with --coup, count from the cards that this log's shoe had not yet shown")
    .addOption(rulesOption())
    .option("--decks <n>", "the number of decks, instead of the ruleset's", wholeNumber(1, LIMITS.decks))
    .option("--without <cards>", "cards that have left the shoe")
    .option("--coup <n>", "the odds just before this coup's first card", wholeNumber(1))
    .option("--json", "write the counts and the house edges as JSON");
  addVerifyingOptions(command).addHelpText("after", EXAMPLES).action(odds);
}
