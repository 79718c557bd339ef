import { type Card, type Finding, handTotal, type Remedy, type Ruleset, type Side } from "@baccarat/engine";
import { showCard, showCards } from "../notation.js";
import type { Translator } from "../translator.js";
import { describeRounding } from "./bets.js";
import { describeDecision } from "./decisions.js";
import {
  describeLateBet,
  describePayoutRule,
  describeWrongCommission,
  describeWrongPayout,
} from "./money-findings.js";
import { cardName, sideName } from "./names.js";
import { betValues, moneyIn } from "./recorded.js";
import { describeRoundFault } from "./rounds.js";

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
      if (finding.cardless)
        return t("finding.impossibleTotal", {
          side: sideName(t, hand),
          called,
          isDigit: called >= 0 && called <= 9,
        });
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
      return t(key, { ...betValues(t, placed, ruleset), limit: moneyIn(t, placed, ruleset).amount(limit) });
    }
    case "wrong-payout":
      return describeWrongPayout(t, finding, ruleset);
    case "late-bet":
      return describeLateBet(t, finding, ruleset);
    case "repeated-bet": {
      const { placed } = finding;
      const id = { hasId: placed.id !== undefined, id: placed.id ?? "" };
      return t("finding.repeated-bet", { ...betValues(t, placed, ruleset), ...id });
    }
    case "wrong-commission":
      return describeWrongCommission(t, finding, ruleset);
    case "wrong-commitment":
    case "wrong-cards":
      return describeRoundFault(t, finding.round);
    case "repeated-nonce":
      return t("finding.repeated-nonce", { nonce: String(finding.nonce), line: finding.earlier ?? 0 });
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
      return describePayoutRule(t, finding, ruleset);
    case "wrong-commission":
      return ruleset.commission
        ? t.paragraph(t("rule.wrong-commission"), describeRounding(t, ruleset))
        : t("rule.commissionAtOnce");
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

export function describeRemedy(t: Translator, remedy: Remedy): string {
  const { action, fatal, lacks, despite, moved, setAside } = remedy;
  if (fatal) return t(`remedy.${fatal}`);
  if (despite) return t("remedy.despite", { kinds: t.list(despite.map((kind) => t(`misdeal.${kind}`))) });
  if (lacks) return t("remedy.lacks", { side: sideName(t, lacks) });
  return t.paragraph(
    t(action === "stands" ? "remedy.stands" : "remedy.reconstruct"),
    ...moved.map(({ hand, card }) => t("remedy.moved", { card: showCard(card), side: sideName(t, hand) })),
    ...setAside.map((card) => t("remedy.setAside", { card: showCard(card) })),
  );
}
