import {
  type BetOdds,
  type Card,
  exactOdds,
  LIMITS,
  type LineOdds,
  type Odds,
  type Removal,
  type Ruleset,
  removalEffects,
  shoeBefore,
} from "@baccarat/engine";
import { InputError, parseCards } from "@baccarat/text";
import type { Command } from "commander";
import { reading } from "../io/file-error.js";
import { readLines } from "../io/read.js";
import { print } from "../io/write.js";
import { loadRules, rulesOption } from "../options/rules.js";
import { inFlag, wholeNumber } from "../options/values.js";
import { addVerifyingOptions, type VerifyingFlags, verifyOptionsOf } from "../options/verifying.js";
import { t } from "../text/language.js";
import { oddsSheet } from "../text/odds-sheet.js";
import { jsonLine, warn } from "../text/terminal.js";
import { flagFaults } from "../text/verdict.js";

interface Flags extends VerifyingFlags {
  readonly rules?: string;
  readonly decks?: number;
  readonly without?: string;
  readonly coup?: number;
  readonly removal?: boolean;
  readonly json?: boolean;
}

const rounded = (figure: number, digits = 9) => Number(figure.toFixed(digits));

function oddsJson(
  { outcomes, bets }: Odds,
  ruleset: Ruleset,
  without: readonly Card[],
  removals?: readonly Removal[],
): string {
  const byBet = (figure: (odds: BetOdds) => unknown) =>
    Object.fromEntries(bets.map((odds) => [odds.bet, figure(odds)]));
  const byLine = (figure: (line: LineOdds) => unknown) =>
    byBet(({ lines }) => Object.fromEntries(lines.map((line) => [line.name, figure(line)])));
  return jsonLine({
    rules: ruleset.name,
    decks: ruleset.decks,
    without: without.join(" "),
    outcomes,
    houseEdge: byBet(({ houseEdge }) => rounded(houseEdge)),
    return: byBet(({ houseEdge }) => rounded(-houseEdge)),
    hitRate: byBet(({ hitRate }) => rounded(hitRate)),
    variance: byBet(({ variance }) => rounded(variance, 6)),
    ways: byLine(({ count }) => count),
    lines: byLine(({ pays, chance, return: share }) => ({
      pays,
      chance: rounded(chance, 12),
      return: rounded(share, 12),
    })),
    removal: removals?.map(({ value, card, effects }) => ({
      value,
      card,
      return: Object.fromEntries(effects.map(({ bet, change }) => [bet, rounded(change, 12)])),
    })),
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
  const removals = flags.removal ? removalEffects(ruleset, without) : undefined;
  await print(
    flags.json
      ? oddsJson(counts, ruleset, without, removals)
      : oddsSheet(counts, ruleset, without.length, removals),
  );
}

const EXAMPLES = `
Examples:
  baccarat odds --rules ez
  baccarat odds --rules macau --removal
  baccarat odds --decks 6 --without "4S 4H 9D"
  baccarat odds shoe.jsonl --coup 40`;

export function define(command: Command): void {
  command
    .argument("[log]", "with --coup, count from the cards that this log's shoe had not yet shown")
    .addOption(rulesOption())
    .option("--decks <n>", "the number of decks, instead of the ruleset's", wholeNumber(1, LIMITS.decks))
    .option("--without <cards>", "cards that have left the shoe")
    .option("--coup <n>", "the odds just before this coup's first card", wholeNumber(1))
    .option("--removal", "add the effect on each bet of removing one card of each value")
    .option("--json", "write the counts and the figures as JSON");
  addVerifyingOptions(command).addHelpText("after", EXAMPLES).action(odds);
}
