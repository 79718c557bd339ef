import { type BetName, type CoupEvents, LIMITS, limitsOf, type Ruleset } from "@baccarat/engine";
import { betName, describePays, describeRounding, showAmount, type Translator } from "@baccarat/text";
import type { VNode } from "preact";
import { useTranslator } from "../language.js";
import { Lines, Section } from "./parts.js";

function describeOffer(t: Translator, on: BetName, ruleset: Ruleset): string {
  if (!ruleset.bets[on]) return t("report.notOffered", { bet: betName(t, on, ruleset) });
  const { min, max } = limitsOf(ruleset, on);
  const [hasMin, hasMax] = [min > 1, max < LIMITS.stake];
  const limits = { min: showAmount(min, ruleset), max: showAmount(max, ruleset) };
  return t.paragraph(
    describePays(t, on, ruleset),
    hasMin
      ? t(hasMax ? "report.stakeBetween" : "report.stakeAtLeast", limits)
      : hasMax && t("report.stakeAtMost", limits),
  );
}

/** The rules that bear on this coup, with the pay table of each bet that was made or refused. */
export function RulesSection({ events, ruleset }: CoupEvents): VNode {
  const t = useTranslator();
  const bets = events.flatMap((event) => {
    const about = event.type === "command.refused" ? event.command : event;
    return "on" in about && "stake" in about && event.type !== "bet.adjusted" ? about.on : [];
  });
  return (
    <Section title={t("report.ruleset", { name: ruleset.name })}>
      <p>
        {t.paragraph(
          t("report.decks", { decks: ruleset.decks }),
          t("rule.wrong-total"),
          t("rule.wrong-winner"),
          ruleset.earlyTie && t("report.earlyTie"),
          ruleset.replayTies && t("report.replayTies"),
          describeRounding(t, ruleset),
        )}
      </p>
      <Lines items={[...new Set(bets)].map((on) => describeOffer(t, on, ruleset))} />
    </Section>
  );
}
