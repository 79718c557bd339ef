import { exactOdds, type Ruleset, tableau } from "@baccarat/engine";
import { showLimits } from "@baccarat/practice";
import {
  betName,
  counted,
  describeRounding,
  describeRule,
  describeWhen,
  english,
  showAmount,
} from "@baccarat/text";
import { columns } from "./columns.js";
import { paysText, percent } from "./numbers.js";
import { paint, safe } from "./terminal.js";

function drawingRules({ earlyTie }: Ruleset): string[] {
  const { player, banker } = tableau();
  const check = (rule: "natural" | "early-tie") =>
    describeRule(english, { type: "natural.checked", rule, playerTotal: 0, bankerTotal: 0 });
  const cells = [player[0], banker[0]?.[0], ...banker.map((row) => row[1])];
  return [
    check("natural"),
    ...(earlyTie ? [check("early-tie")] : []),
    ...cells.flatMap((cell) => (cell ? describeRule(english, cell.decision) : [])),
  ];
}

function betRows(ruleset: Ruleset): string[][] {
  return exactOdds(ruleset).bets.flatMap(({ bet, houseEdge, lines }) => {
    const limits = showLimits(ruleset.bets[bet] ?? {}, ruleset);
    return [
      ...lines.map(({ name, pays }, index) => [
        index === 0 ? bet : "",
        index === 0 ? percent(houseEdge, 2) : "",
        paysText(pays),
        describeWhen(english, bet, name) as string,
      ]),
      ...(limits ? [["", "", "", `${betName(english, bet)} stakes: ${limits}`]] : []),
    ];
  });
}

/** A ruleset as the card that would stand on the table. */
export function ruleCard(ruleset: Ruleset): string {
  const { burn } = ruleset;
  const money = (amount: number) => showAmount(amount, ruleset);
  const section = (title: string, lines: string[]) =>
    `${paint.bold(title)}\n${lines.map((line) => `  ${line}\n`).join("")}`;
  return [
    `${paint.bold(safe(ruleset.name))}\n`,
    section("Shoe", [
      `${counted(ruleset.decks, "deck")}.`,
      burn === "turned-card"
        ? "The first card is turned, and as many more as it counts are burned."
        : `${counted(burn, "card is", "cards are")} burned face down.`,
      `The coup that begins with ${ruleset.cutCard} or fewer cards left is the last.`,
    ]),
    section("Drawing", drawingRules(ruleset)),
    `${paint.bold("Bets")}\n${columns([["", "House edge", "Pays", "When"], ...betRows(ruleset)], "lrr", "  ")}`,
    section("Money", [
      `Table limits: ${showLimits(ruleset.limits, ruleset) || "none"}. The smallest unit is ${money(1)}.`,
      describeRounding(english, ruleset),
      ...(ruleset.replayTies
        ? ["After a tie, Player and Banker stakes stay on the table for the next coup."]
        : []),
    ]),
    section(
      "Misdeals",
      Object.entries(ruleset.misdeals).map(
        ([kind, remedy]) =>
          `${kind}: ${remedy === "void" ? "the coup is void." : "settled on the cards that the tableau calls for, if they are known; else void."}`,
      ),
    ),
  ].join("\n");
}
