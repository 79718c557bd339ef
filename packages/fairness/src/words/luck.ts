import type { Translator } from "@baccarat/text";
import type { Luck } from "../report.js";
import { howOften, moneyOf } from "./figures.js";
import { bettorText, spanText } from "./places.js";

export interface WordedLuck {
  readonly name: string;
  /** How the bets came out, and how unusual that is. */
  readonly result: string;
  /** The same for the longest run of losses. Empty without one. */
  readonly run: string;
  readonly luck: Luck;
}

export function wordLuck(t: Translator, luck: Luck, namesFile: boolean): WordedLuck {
  const { bettor, net, chance, chasesLosses, losingRun } = luck;
  const money = moneyOf(t, net);
  const result = t.paragraph(
    t("fairness.luck.net", {
      staked: money.amount(net.staked),
      coups: net.coups,
      outcome: net.observed < 0 ? "lost" : net.observed > 0 ? "won" : "level",
      amount: money.amount(Math.abs(net.observed)),
      isEdgeAgainst: net.expected <= 0,
      average: money.amount(Math.abs(net.expected)),
    }),
    t("fairness.luck.chance", { isWorse: net.observed <= net.expected, often: howOften(t, chance, "about") }),
    chasesLosses && t("fairness.luck.chases"),
  );
  const run = losingRun
    ? t("fairness.luck.run", {
        length: losingRun.length,
        lost: money.amount(Math.abs(losingRun.lost)),
        place: spanText(t, losingRun, namesFile),
        often: howOften(t, losingRun.chance, "about"),
      })
    : "";
  return { name: bettorText(t, bettor, namesFile), result, run, luck };
}
