import { type Card, showCard } from "../cards/card.js";
import { type CoupStep, type PlayedCoup, playCoup } from "../coup/play.js";
import { BETS, type BetName } from "../rules/bets.js";
import { handTotal, SIDE_NAMES, SIDES, type Side, type Winner } from "../rules/hand.js";
import { showAmount, showNet } from "../rules/money.js";
import { type Outcome, outcomeOf } from "../rules/outcome.js";
import { limitsOf, type MisdealKind, type Ruleset } from "../rules/ruleset.js";
import { type BetResult, type Settlement, settleBet, VOID } from "../rules/settle.js";
import { followHands, type Misdeal } from "./misdeal.js";
import { leftOver, shoeOrder, unplacedGap } from "./order.js";
import type { Finding, HandRecord, RecordedBet } from "./record.js";

export interface Remedy {
  readonly action: "stands" | "reconstruct" | "void";
  readonly setAside: readonly Card[];
  readonly message: string;
  /** The hand whose unknown card is why the coup is void. */
  readonly lacks?: Side;
}

export interface Claim extends Omit<RecordedBet, "net"> {
  /** The net that was paid; null when the record does not show it. */
  readonly paid: number | null;
  /** The net that the called result gives. */
  readonly called: number;
  /** The result and the net that the remedied coup gives. */
  readonly result: BetResult;
  readonly owed: number;
  /** What the house still owes the seat (below zero, what it overpaid); null when `paid` is, or the house decides. */
  readonly difference: number | null;
  /** The stake is outside the limits, so `owed` holds only if the house lets the bet stand. */
  readonly houseDecides?: true;
}

export interface Judgement {
  /** True when nothing was found. */
  readonly stands: boolean;
  /** In the order that they happened, so the first is the first departure from the rules. */
  readonly findings: readonly Finding[];
  readonly misdeal: Misdeal | null;
  /** The cards as dealt, with the machine's decisions up to the first that was not followed. */
  readonly steps: readonly CoupStep[];
  readonly remedy: Remedy;
  /** The coup as it should have gone; null when it is void. */
  readonly right: PlayedCoup | null;
  readonly claims: readonly Claim[];
}

const STANDS: Remedy = {
  action: "stands",
  setAside: [],
  message: "The cards were dealt as the tableau calls for.",
};

const KIND_NAMES: Readonly<Record<MisdealKind, string>> = {
  "extra-card": "an extra card",
  "missing-card": "a missing card",
  "exposed-card": "an exposed card",
  "out-of-order": "cards out of order",
};

function remedied(
  record: HandRecord,
  misdeals: readonly Misdeal[],
  ruleset: Ruleset,
): Pick<Judgement, "remedy" | "right"> {
  const voided = (why: string, lacks?: Side): Pick<Judgement, "remedy" | "right"> => ({
    remedy: {
      action: "void",
      setAside: [],
      message: `${why}, so the coup is void and stakes are returned.`,
      lacks,
    },
    right: null,
  });
  const fatal = misdeals.find(({ kind }) => ruleset.misdeals[kind] === "void");
  if (fatal) return voided(`These rules allow no repair for ${KIND_NAMES[fatal.kind]}`);
  const right = playCoup(shoeOrder(record), ruleset);
  const lacks = right.waiting && (unplacedGap(record) ?? right.waiting);
  if (lacks)
    return voided(`A card that ${SIDE_NAMES[lacks]} needs was never dealt and cannot be known`, lacks);
  const setAside = leftOver(record, right);
  const moves = SIDES.flatMap((hand) => {
    const third = right[hand][2];
    return third && third !== record[hand][2]
      ? `${showCard(third)} is ${SIDE_NAMES[hand]}'s third card.`
      : [];
  });
  const message = [
    "The coup is settled on the cards that the tableau calls for, in the order they left the shoe.",
    ...moves,
    ...setAside.map((card) => `${showCard(card)} is set aside.`),
  ].join(" ");
  return { remedy: { action: "reconstruct", setAside, message }, right };
}

export function describeWinner(winner: Winner): string {
  return winner === "tie" ? "a tie" : `a ${SIDE_NAMES[winner]} win`;
}

function wrongCalls(record: HandRecord, laid: Outcome): Finding[] {
  const findings: Finding[] = [];
  for (const hand of SIDES) {
    const called = hand === "player" ? record.playerTotal : record.bankerTotal;
    if (called === undefined || called === laid.total[hand]) continue;
    const cards = record[hand].map(showCard).join(" ");
    const message = `${SIDE_NAMES[hand]}'s total was called as ${called}, but ${cards} make ${handTotal(record[hand])}.`;
    findings.push({ code: "wrong-total", message });
  }
  if (record.winner && record.winner !== laid.winner) {
    const message = `It was called as ${describeWinner(record.winner)}, but Player's ${laid.total.player} against Banker's ${laid.total.banker} is ${describeWinner(laid.winner)}.`;
    findings.push({ code: "wrong-winner", message });
  }
  return findings;
}

export function bettorOf({ seat, player }: Pick<RecordedBet, "seat" | "player">): string {
  return player ?? `Seat ${seat}`;
}

// The winner explains a main bet. A side bet is explained by its own line of the pay table.
function describeDue(on: BetName, { result, line }: Settlement, winner: Winner, ruleset: Ruleset): string {
  const pays = line === undefined ? undefined : ruleset.bets[on]?.pays[line];
  const does = result === "win" ? `wins at ${pays} to 1` : result === "push" ? "pushes" : "loses";
  if (on in SIDE_NAMES && (line === undefined || line === "win" || line === "tie"))
    return `on ${describeWinner(winner)} it ${does}`;
  const when = BETS[on].lines.find(({ name }) => name === line)?.when;
  return `it ${does}${when ? ` (${when})` : ""}`;
}

function judgeBet(
  bet: number,
  record: HandRecord,
  called: Outcome,
  right: PlayedCoup | null,
  ruleset: Ruleset,
  findings: Finding[],
): Claim {
  const { seat, on, stake, player, net } = (record.bets ?? [])[bet] as RecordedBet;
  const whose = () => `${bettorOf({ seat, player })}'s ${showAmount(stake, ruleset)} on ${BETS[on].label}`;
  const asCalled = settleBet(ruleset, on, stake, record, called);
  const due = right ? settleBet(ruleset, on, stake, right) : VOID;
  const { min, max } = limitsOf(ruleset, on);
  const isOutside = stake < min || stake > max;
  if (!ruleset.bets[on]) {
    findings.push({
      code: "bet-not-offered",
      bet,
      message: `${whose()} is not a bet that the ruleset ${ruleset.name} offers.`,
    });
  } else if (isOutside) {
    const limit =
      stake < min
        ? `under the minimum of ${showAmount(min, ruleset)}`
        : `over the maximum of ${showAmount(max, ruleset)}`;
    findings.push({ code: "outside-limits", bet, message: `${whose()} is ${limit}.` });
  }
  // A bet that these rules or these cards cannot decide is neither wrongly paid nor owed anything.
  const isUndecided = right !== null && due.result === "void";
  const paid = isUndecided ? null : (net ?? null);
  if (net !== undefined && asCalled.result !== "void" && net !== asCalled.net) {
    const message = `${whose()} was settled at ${showNet(net, ruleset)}, but ${asCalled.net === due.net ? "" : "as it was called, "}${describeDue(on, asCalled, called.winner, ruleset)}: ${showNet(asCalled.net, ruleset)}.`;
    findings.push({ code: "wrong-payout", bet, message });
  }
  // A void bet is returned, whatever its size.
  const houseDecides = isOutside && due.result !== "void";
  const difference = paid === null || houseDecides ? null : due.net - paid;
  return {
    seat,
    on,
    stake,
    player,
    paid,
    called: asCalled.net,
    result: due.result,
    owed: due.net,
    difference,
    ...(houseDecides && { houseDecides }),
  };
}

/**
 * Judges one coup that was dealt elsewhere. Totals and the winner are held to the cards as they lay, and
 * payouts to the result that was called, so one fault is not reported three times. What is owed follows
 * the remedy.
 */
export function judgeHand(record: HandRecord, ruleset: Ruleset): Judgement {
  const { steps, misdeals, played } = followHands(record, ruleset);
  const { remedy, right } = misdeals.length
    ? remedied(record, misdeals, ruleset)
    : { remedy: STANDS, right: played };

  const laid = outcomeOf(record);
  const findings: Finding[] = misdeals.map(({ code, message, cell }) => ({ code, message, cell }));
  findings.push(...wrongCalls(record, laid));
  const called = { ...laid, winner: record.winner ?? laid.winner };
  const claims = (record.bets ?? []).map((_, bet) => judgeBet(bet, record, called, right, ruleset, findings));
  return {
    stands: findings.length === 0,
    findings,
    misdeal: misdeals[0] ?? null,
    steps,
    remedy,
    right,
    claims,
  };
}
