import {
  type Card,
  type Finding,
  handTotal,
  isMainBet,
  payOf,
  type Remedy,
  type Ruleset,
  type Side,
  type WrongPayout,
} from "@baccarat/engine";
import { showAmount, showCard, showCards, showNet } from "../notation.js";
import type { Translator } from "../translator.js";
import { describePays, describeRounding, describeWhen } from "./bets.js";
import { describeDecision } from "./decisions.js";
import { betValues } from "./events.js";
import { cardName, sideName } from "./names.js";

function describeWrongPayout(
  t: Translator,
  { placed, paid, due, winner, isOwed }: WrongPayout,
  ruleset: Ruleset,
): string {
  const { on } = placed;
  const { result: does, line, net } = due;
  const values = {
    ...betValues(t, placed, ruleset),
    paid: showNet(paid, ruleset),
    due: showNet(net, ruleset),
    isOwed,
    does,
    pays: payOf(ruleset, on, line) ?? "",
  };
  // The winner explains a main bet. A side bet is explained by its own line of the pay table.
  if (isMainBet(on) && (line === undefined || line === "win" || line === "tie"))
    return t("finding.paidAgainstWinner", { ...values, winner: t(`result.${winner}`) });
  const when = describeWhen(t, on, line);
  return when ? t("finding.paidAgainstLine", { ...values, when }) : t("finding.paidALoser", values);
}

/** A third card that was given against the tableau or, with no card, withheld. */
export function describeWrongDraw(t: Translator, { hand, card }: { hand: Side; card?: Card }): string {
  const side = sideName(t, hand);
  return card
    ? t("finding.thirdCardGiven", { side, card: showCard(card) })
    : t("finding.thirdCardWithheld", { side });
}

/** What happened that should not have. */
export function describeDeparture(t: Translator, finding: Finding, ruleset: Ruleset): string {
  switch (finding.code) {
    case "too-few-cards":
      return t("finding.too-few-cards", { side: sideName(t, finding.hand), count: finding.count });
    case "too-many-cards":
      return t("finding.too-many-cards", { side: sideName(t, finding.hand), card: showCard(finding.card) });
    case "out-of-order": {
      const { place, drawn, hand, card } = finding;
      return t("finding.out-of-order", {
        place,
        drawn: showCard(drawn),
        side: sideName(t, hand),
        card: showCard(card),
      });
    }
    case "exposed-card":
      return t("finding.exposed-card", { cards: showCards(finding.cards), count: finding.cards.length });
    case "wrong-total": {
      const { hand, called, cards } = finding;
      return t("finding.wrong-total", {
        side: sideName(t, hand),
        called,
        cards: showCards(cards),
        total: handTotal(cards),
      });
    }
    case "wrong-winner": {
      const { called, laid } = finding;
      return t("finding.wrong-winner", {
        ...laid.total,
        called: t(`result.${called}`),
        winner: t(`result.${laid.winner}`),
      });
    }
    case "bet-not-offered":
      return t("finding.bet-not-offered", { ...betValues(t, finding.placed, ruleset), rules: ruleset.name });
    case "outside-limits": {
      const { placed, limit } = finding;
      const key = placed.stake < limit ? "finding.underMinimum" : "finding.overMaximum";
      return t(key, { ...betValues(t, placed, ruleset), limit: showAmount(limit, ruleset) });
    }
    case "wrong-payout":
      return describeWrongPayout(t, finding, ruleset);
    case "too-many-copies": {
      const { card, count, most, shoe } = finding;
      const values = { card: cardName(t, card), count, most, decks: ruleset.decks };
      return shoe === undefined
        ? t("finding.copiesInCoup", values)
        : t("finding.copiesInShoe", { ...values, shoe });
    }
    default:
      return describeWrongDraw(t, finding);
  }
}

/** The rule that a finding breaks. */
export function describeBrokenRule(t: Translator, finding: Finding, ruleset: Ruleset): string {
  switch (finding.code) {
    case "wrong-payout":
      return t.paragraph(describePays(t, finding.placed.on, ruleset), describeRounding(t, ruleset));
    case "player-should-draw":
    case "player-should-stand":
    case "banker-should-draw":
    case "banker-should-stand":
    case "drew-on-natural":
      return describeDecision(t, finding.decision);
    default:
      return t(`rule.${finding.code}`);
  }
}

/** A misdeal comes with its rule. The other findings speak for themselves. */
export function describeFinding(t: Translator, finding: Finding, ruleset: Ruleset): string {
  return t.paragraph(
    describeDeparture(t, finding, ruleset),
    "kind" in finding && describeBrokenRule(t, finding, ruleset),
  );
}

export function describeRemedy(t: Translator, { action, fatal, lacks, moved, setAside }: Remedy): string {
  if (fatal) return t(`remedy.${fatal}`);
  if (lacks) return t("remedy.lacks", { side: sideName(t, lacks) });
  return t.paragraph(
    t(action === "stands" ? "remedy.stands" : "remedy.reconstruct"),
    ...moved.map(({ hand, card }) => t("remedy.moved", { card: showCard(card), side: sideName(t, hand) })),
    ...setAside.map((card) => t("remedy.setAside", { card: showCard(card) })),
  );
}
