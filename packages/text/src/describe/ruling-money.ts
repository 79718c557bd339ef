import { type HandRecord, isUndecided, type Judgement, type Ruleset, seatBalances } from "@baccarat/engine";
import { showAmount, showNet } from "../notation.js";
import type { Translator } from "../translator.js";
import { betValues } from "./events.js";
import { betName, bettorName } from "./names.js";

const COLUMNS = ["seat", "bet", "stake", "paid", "owed", "difference"] as const;

export function moneyColumns(t: Translator): string[] {
  return COLUMNS.map((column) => t(`money.${column}`));
}

function describeDifference(t: Translator, difference: number | null, ruleset: Ruleset): string {
  if (!difference) return t(difference === null ? "money.notChecked" : "money.none");
  return t(difference > 0 ? "money.short" : "money.over", {
    amount: showAmount(Math.abs(difference), ruleset),
  });
}

/** A row for each bet, under `moneyColumns`. */
export function moneyRows(
  t: Translator,
  record: HandRecord,
  judgement: Judgement,
  ruleset: Ruleset,
): string[][] {
  return judgement.claims.map((claim, index) => {
    const { seat, player, on, stake, owed, difference, houseDecides } = claim;
    const paid = record.bets?.[index]?.net;
    return [
      player ? t("money.namedSeat", { seat, player }) : String(seat),
      betName(t, on),
      showAmount(stake, ruleset),
      paid === undefined ? t("money.notGiven") : showNet(paid, ruleset),
      ...(houseDecides
        ? [t("money.houseDecides"), t("money.unknown")]
        : [
            isUndecided(claim, judgement) ? t("money.unknown") : showNet(owed, ruleset),
            describeDifference(t, difference, ruleset),
          ]),
    ];
  });
}

/** What to do about each seat, and then each bet that is left to the house. */
export function describeBalances(
  t: Translator,
  { claims, findings, right }: Judgement,
  ruleset: Ruleset,
): string[] {
  const isInDoubt = right !== null && findings.some(({ code }) => code === "too-many-copies");
  const seats = seatBalances(claims).flatMap(({ difference, complete: isComplete, ...bettor }) => {
    if (difference === null) return [];
    const key = difference > 0 ? "money.isOwed" : difference < 0 ? "money.hasTooMuch" : "money.isSquare";
    return t(key, {
      bettor: bettorName(t, bettor),
      amount: showAmount(Math.abs(difference), ruleset),
      isComplete,
      isInDoubt,
    });
  });
  const left = claims.filter(({ houseDecides }) => houseDecides);
  return [
    ...seats,
    ...left.map((claim) =>
      t("money.leftToHouse", { ...betValues(t, claim, ruleset), owed: showNet(claim.owed, ruleset) }),
    ),
  ];
}
