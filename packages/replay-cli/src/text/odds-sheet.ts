import { type BetOdds, type Odds, type Removal, type Ruleset, ratio, WINNERS } from "@baccarat/engine";
import { betName, describeWhen, safe, sideName } from "@baccarat/text";
import { columns, headings } from "./columns.js";
import { t } from "./language.js";
import { grouped, paysText, percent } from "./numbers.js";
import { paint } from "./terminal.js";

const signed = (share: number, digits?: number) => `${share > 0 ? "+" : ""}${percent(share, digits)}`;

function resultsTable({ outcomes }: Odds): string {
  const { total } = outcomes;
  const rows = WINNERS.map((winner) => [
    sideName(t, winner),
    grouped(outcomes[winner]),
    percent(ratio(outcomes[winner], total)),
  ]);
  return columns(
    [headings("result", "deals", "chance"), ...rows, [t("terminal.odds.all"), grouped(total), ""]],
    "lrr",
  );
}

function betsTable({ bets }: Odds, ruleset: Ruleset): string {
  const rows = bets.map(({ bet, houseEdge, hitRate, variance }) => [
    betName(t, bet, ruleset),
    (houseEdge < 0 ? paint.yellow : String)(percent(houseEdge)),
    signed(-houseEdge),
    percent(hitRate),
    variance.toFixed(4),
  ]);
  return columns([headings("bet", "edge", "return", "hitRate", "variance"), ...rows], "lrrrr");
}

function linesTable({ bets, outcomes }: Odds, ruleset: Ruleset): string {
  const rowsOf = ({ bet, lines, losses }: BetOdds) => {
    const lost = ratio(losses, outcomes.total);
    const rows = lines.map(({ name, pays, count, chance, return: share }) => [
      paysText(pays),
      grouped(count),
      percent(chance),
      signed(share),
      describeWhen(t, bet, name, ruleset) as string,
    ]);
    rows.push([t("terminal.odds.loses"), grouped(losses), percent(lost), signed(-lost), ""]);
    return rows.map((row, place) => [place === 0 ? betName(t, bet, ruleset) : "", ...row]);
  };
  return columns(
    [headings("bet", "pays", "deals", "chance", "return", "when"), ...bets.flatMap(rowsOf)],
    "lrrrr",
  );
}

function removalTable(removals: readonly Removal[], { bets }: Odds, ruleset: Ruleset): string {
  const values = removals.map(({ value }) => t("terminal.odds.value", { value }));
  const rows = bets.map(({ bet }, place) => [
    betName(t, bet, ruleset),
    ...removals.map(({ effects }) => signed(effects[place]?.change ?? 0)),
  ]);
  return `${t("terminal.odds.removal")}\n${columns([[...headings("bet"), ...values], ...rows], `l${"r".repeat(10)}`)}`;
}

/** A game designer's sheet. `removed` is the number of cards that have left the shoe. */
export function oddsSheet(
  odds: Odds,
  ruleset: Ruleset,
  removed: number,
  removals?: readonly Removal[],
): string {
  return [
    paint.bold(safe(t("terminal.odds.title", { rules: ruleset.name, decks: ruleset.decks, removed }))),
    resultsTable(odds),
    betsTable(odds, ruleset),
    linesTable(odds, ruleset),
    ...(removals ? [removalTable(removals, odds, ruleset)] : []),
    `${t("terminal.odds.key")}\n`,
  ].join("\n");
}
