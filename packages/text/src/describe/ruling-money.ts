import {
  type Claim,
  doubtOver,
  type HandRecord,
  isUndecided,
  type Judgement,
  type Ruleset,
  type Standing,
  seatBalances,
  seatMarks,
} from "@baccarat/engine";
import type { Translator } from "../translator.js";
import { describeStillOwed } from "./amending.js";
import { bettorName } from "./names.js";
import { betValues, moneyIn, recordedBetName } from "./recorded.js";

const COLUMNS = ["seat", "bet", "stake", "paid", "owed", "difference"] as const;

export function moneyColumns(t: Translator): string[] {
  return COLUMNS.map((column) => t(`money.${column}`));
}

type Out = Pick<Claim, "difference" | "currency" | "possible">;

function describeDifference(t: Translator, out: Out, ruleset: Ruleset): string {
  const { difference, possible } = out;
  if (!difference) return t(difference === null ? "money.notChecked" : "money.none");
  const amount = moneyIn(t, out, ruleset).amount(Math.abs(difference));
  return t(difference > 0 ? "money.short" : "money.over", { amount, isLeast: possible !== undefined });
}

const seatOf = (t: Translator, { seat, player }: Pick<Claim, "seat" | "player">) =>
  player ? t("money.namedSeat", { seat, player }) : String(seat);

const commissionFaults = ({ findings }: Judgement) =>
  findings.filter((finding) => finding.code === "wrong-commission");

/** A row for each bet, and for a shoe's commission that was collected wrongly, under `moneyColumns`. */
export function moneyRows(
  t: Translator,
  record: HandRecord,
  judgement: Judgement,
  ruleset: Ruleset,
): string[][] {
  const bets = judgement.claims.map((claim, index) => {
    const { stake, owed, houseDecides, noBet, difference } = claim;
    const { amount, net } = moneyIn(t, claim, ruleset);
    const paid = record.bets?.[index]?.net ?? (noBet === "refunded" ? 0 : undefined);
    const bet = recordedBetName(t, claim, ruleset);
    const isUnknown = isUndecided(claim, judgement) || (noBet === "refunded" && difference === null);
    return [
      seatOf(t, claim),
      noBet && noBet !== "unstaked" ? t(`money.${noBet}`, { bet }) : bet,
      amount(stake),
      paid === undefined ? t("money.notGiven") : net(paid),
      ...(houseDecides
        ? [t("money.houseDecides"), t("money.unknown")]
        : [isUnknown ? t("money.unknown") : net(owed), describeDifference(t, claim, ruleset)]),
    ];
  });
  const commission = commissionFaults(judgement).map((fault) => {
    const { net } = moneyIn(t, fault, ruleset);
    const [paid, owed] = [net(-fault.collected), net(fault.difference - fault.collected)];
    return [seatOf(t, fault), t("money.commission"), "", paid, owed, describeDifference(t, fault, ruleset)];
  });
  return [...bets, ...commission];
}

/** What to do about each seat, then each bet that is left to the house, and the commission that is marked. */
export function describeBalances(
  t: Translator,
  judgement: Judgement,
  ruleset: Ruleset,
  ruled?: Standing,
): string[] {
  const { claims } = judgement;
  const isInDoubt = doubtOver(judgement);
  const balances = seatBalances([...claims, ...commissionFaults(judgement)]);
  const seats = balances.flatMap(({ difference, complete: isComplete, ...purse }) => {
    if (difference === null) return [];
    const key = difference > 0 ? "money.isOwed" : difference < 0 ? "money.hasTooMuch" : "money.isSquare";
    return t(key, {
      bettor: bettorName(t, purse),
      amount: moneyIn(t, purse, ruleset).amount(Math.abs(difference)),
      hasCurrency: purse.currency !== undefined,
      currency: purse.currency ?? "",
      isComplete,
      isInDoubt,
    });
  });
  const left = claims.flatMap((claim, place) => {
    if (ruled && ruled.debts[place]?.stillOwed !== null) return [];
    const values = { ...betValues(t, claim, ruleset), owed: moneyIn(t, claim, ruleset).net(claim.owed) };
    if (claim.houseDecides && claim.result !== "void") return t("money.leftToHouse", values);
    const isRefundInDoubt = claim.noBet === "refunded" && claim.result !== "void";
    return isRefundInDoubt ? t("money.refundInDoubt", values) : [];
  });
  const marks = seatMarks(claims, ruleset).map((mark) =>
    t("money.marked", { bettor: bettorName(t, mark), amount: moneyIn(t, mark, ruleset).amount(mark.marked) }),
  );
  if (!ruled) return [...seats, ...left, ...marks];
  const doubt = isInDoubt && !ruled.isVoid ? [t("still.inDoubt", { why: isInDoubt })] : [];
  return [...describeStillOwed(t, ruled, ruleset), ...doubt, ...left, ...marks];
}
