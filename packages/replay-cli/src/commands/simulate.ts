import { availableParallelism } from "node:os";
import { checkSeed, type Ruleset, randomSeed, type Simulation, WINNERS } from "@baccarat/engine";
import { betName, safe, sideName } from "@baccarat/text";
import type { Command } from "commander";
import { print } from "../io/write.js";
import { loadRules, rulesOption } from "../options/rules.js";
import { wholeNumber } from "../options/values.js";
import { shareOut } from "../simulation/share-out.js";
import { columns, headings } from "../text/columns.js";
import { t } from "../text/language.js";
import { grouped, percent } from "../text/numbers.js";
import { startProgress } from "../text/progress.js";
import { jsonLine, paint } from "../text/terminal.js";

interface Flags {
  readonly seed?: string;
  readonly shoes: number;
  readonly firstShoe?: number;
  readonly rules?: string;
  readonly threads: number;
  readonly json?: boolean;
}

/** Each thread has a heap of its own, so more are used only when asked for. */
const MOST_DEFAULT_THREADS = 4;

function simulationText({ coups, outcomes, chances, bets }: Simulation, ruleset: Ruleset): string {
  const results = WINNERS.map((winner) => [
    sideName(t, winner),
    grouped(outcomes[winner]),
    percent(outcomes[winner] / coups),
    percent(chances[winner]),
  ]);
  const returns = bets.map((bet) => [
    safe(betName(t, bet.bet, ruleset)),
    percent(bet.return, 3),
    t("terminal.simulate.interval", { low: percent(bet.low, 3), high: percent(bet.high, 3) }),
    percent(bet.exact, 3),
  ]);
  return [
    columns([headings("result", "coups", "share", "exact"), ...results], "lrrr"),
    columns([headings("bet", "return", "interval", "exact"), ...returns], "lrrr"),
    t("terminal.simulate.key"),
    `${t("terminal.simulate.stepThrough")}\n`,
  ].join("\n");
}

async function simulate({
  seed = randomSeed(),
  shoes,
  firstShoe,
  rules,
  threads,
  json,
}: Flags): Promise<void> {
  const ruleset = loadRules(rules);
  const progress = startProgress();
  const simulation = await shareOut({ ruleset, seed: checkSeed(seed), firstShoe, shoes }, threads, (done) =>
    progress.tick(() => t("terminal.simulate.progress", { done, shoes, share: percent(done / shoes, 0) })),
  );
  progress.done();
  const title = t("terminal.simulate.title", { coups: simulation.coups, shoes, rules: ruleset.name, seed });
  await print(
    json
      ? jsonLine({ ...simulation, rules: ruleset.name, seed, shoes })
      : `${paint.bold(safe(title))}\n${simulationText(simulation, ruleset)}`,
  );
}

export function define(command: Command): void {
  command
    .option("--seed <text>", "shuffle from this seed; the default is a new one, which is printed")
    .option("--shoes <n>", "how many shoes to play", wholeNumber(1), 10_000)
    .option("--first-shoe <n>", "start at this shoe of the seed", wholeNumber(1))
    .addOption(rulesOption())
    .option(
      "--threads <n>",
      "the result is the same for any number",
      wholeNumber(1, 256),
      Math.min(availableParallelism(), MOST_DEFAULT_THREADS),
    )
    .option("--json", "write the result as one JSON object")
    .addHelpText("after", "\nExample:\n  baccarat simulate --seed demo --shoes 100000 --rules ez")
    .action(simulate);
}
