import type { Ruleset } from "@baccarat/engine";
import { showCards, type Translator } from "@baccarat/text";
import { describeBetChange, describeCoup, describePlayed } from "../describe.js";
import type { RedealtCoup } from "./deal-again.js";
import type { KnockOn } from "./knock-on.js";

/** What would have followed a misdeal, in words, for the terminal and for paper. */
export interface KnockOnLayout {
  readonly title: string;
  readonly noDebt: string;
  readonly coups: readonly { name: string; was: string; would: string; bets: readonly string[] }[];
  /** Where it stops, and what it takes on trust. */
  readonly notes: readonly string[];
  readonly columns: readonly [was: string, would: string];
}

function layOutCoup(t: Translator, { coup, sourceCoup, was, would, bets }: RedealtCoup, ruleset: Ruleset) {
  return {
    name: coup === null ? t("knockOn.furtherCoup") : describeCoup(t, { coup, sourceCoup }),
    was: was ? describePlayed(t, was) : t("knockOn.notDealt"),
    would: describePlayed(t, would),
    bets: bets.map((bet) => describeBetChange(t, bet, ruleset)),
  };
}

export function layOutKnockOn(t: Translator, knockOn: KnockOn, ruleset: Ruleset): KnockOnLayout {
  const { from, sourceCoup, to, stop, coups, cardsLeft, unreached, assumes } = knockOn;
  const isUnknown = coups.some(({ bets }) => bets.some(({ would }) => would === null));
  const notes = [
    t(`knockOn.stop.${stop}`, { coup: to }),
    cardsLeft.length > 0 && t("knockOn.cardsLeft", { cards: showCards(cardsLeft) }),
    unreached.length > 0 &&
      t("knockOn.unreached", { count: unreached.length, coups: t.list(unreached.map(String)) }),
    !!sourceCoup && t("extract.numbering", { sourceCoup: sourceCoup - from + 1 }),
    isUnknown && t("knockOn.unknownPayouts"),
    ruleset.commission !== undefined && t("whatIf.laterCommission"),
    ...assumes.map((assumption) => t(`knockOn.assumes.${assumption}`)),
  ];
  return {
    title: sourceCoup
      ? t("knockOn.titleInSource", { coup: from, sourceCoup })
      : t("knockOn.title", { coup: from }),
    noDebt: t("knockOn.noDebt"),
    coups: coups.map((coup) => layOutCoup(t, coup, ruleset)),
    notes: notes.filter((note) => note !== false),
    columns: [t("knockOn.was"), t("knockOn.would")],
  };
}
