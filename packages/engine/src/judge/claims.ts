import type { BetName } from "../rules/bets.js";
import type { Winner } from "../rules/hand.js";
import { limitsOf, type Ruleset } from "../rules/ruleset.js";
import { type BetResult, isMarked, type Settlement, VOID } from "../rules/settle.js";
import type { Finding } from "./finding.js";
import { type HandRecord, type RecordedBet, UNKNOWN_BET } from "./record.js";
import { type NoBet, noBetOf, shareOut, splitStakes, type WholeStake } from "./whole-stake.js";

export interface Claim extends Pick<RecordedBet, "seat" | "on" | "stake" | "player" | "name" | "currency"> {
  /** The net that was paid; null when the record does not show it, or it cannot be judged. */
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
  /** It is owed 0 whatever the coup did. A refund that cannot be judged is `owed` what it would have come to. */
  readonly noBet?: NoBet;
  /** The nets of a bet that what is known leaves undecided. A `difference` is then the least that it can be. */
  readonly possible?: readonly number[];
  /** The win that commission is marked on, as it was called and as it is owed; null when that is undecided. */
  readonly markedWin?: { readonly called: number; readonly owed: number } | null;
}

/** Each way in which a stake may be settled. There are none where nothing can be said. */
export type Settle = (on: BetName, stake: number) => readonly Settlement[];

/** A coup, as its bets see it. */
export interface Results {
  readonly winner: Winner | null;
  readonly called: Settle;
  /** As remedied; null when it is void. */
  readonly right: Settle | null;
}

/** The settlement that all the ways agree on; void if they do not. */
export function agreed(ways: readonly Settlement[]): Settlement {
  const first = ways[0] ?? VOID;
  return ways.length < 2 || ways.every(({ net }) => net === first.net) ? first : VOID;
}

const netsOf = (ways: readonly Settlement[]) =>
  [...new Set(ways.map(({ net }) => net))].sort((one, other) => one - other);

const nearest = (ways: readonly Settlement[], paid: number) =>
  ways.reduce((best, way) => (Math.abs(way.net - paid) < Math.abs(best.net - paid) ? way : best));

type Draft = { -readonly [Key in keyof Claim]: Claim[Key] };

function draftOf(placed: RecordedBet, called: number, due: Settlement, paid: number | null): Draft {
  const { seat, on, stake, player, name, currency } = placed;
  const difference = paid === null ? null : due.net - paid;
  const claim: Draft = {
    seat,
    on,
    stake,
    player,
    paid,
    called,
    result: due.result,
    owed: due.net,
    difference,
  };
  if (name !== undefined) claim.name = name;
  if (currency !== undefined) claim.currency = currency;
  return claim;
}

/** Judges the bets of one coup, and adds what it finds to `findings`. */
class BetJudge {
  readonly #record: HandRecord;
  readonly #results: Results;
  readonly #ruleset: Ruleset;
  readonly #findings: Finding[];

  constructor(record: HandRecord, results: Results, ruleset: Ruleset, findings: Finding[]) {
    this.#record = record;
    this.#results = results;
    this.#ruleset = ruleset;
    this.#findings = findings;
  }

  noBet(placed: RecordedBet, bet: number, noBet: NoBet): Claim {
    const { winner, called, right } = this.#results;
    const { on, stake } = placed;
    const net = placed.net ?? (placed.refunded ? 0 : null);
    const closedAt = placed.late ? undefined : this.#record.closedAt;
    if (noBet === "repeated") this.#findings.push({ code: "repeated-bet", bet, placed });
    else if (noBet === "late" && net !== 0) this.#findings.push({ code: "late-bet", bet, placed, closedAt });
    else if (net)
      this.#findings.push({ code: "wrong-payout", bet, placed, paid: net, due: VOID, winner, isOwed: true });
    // Only the house knows why it refunded a bet, which matters unless the coup would have done the same.
    const hadItStood = noBet === "refunded" && net === 0 && right ? agreed(right(on, stake)) : undefined;
    const claim =
      hadItStood && hadItStood.result !== "push"
        ? draftOf(placed, 0, hadItStood, null)
        : draftOf(placed, 0, VOID, net);
    claim.noBet = noBet;
    // Paid as a win, it was marked as one.
    if (net && net > 0 && stake && isMarked(this.#ruleset, on, agreed(called(on, stake)).line))
      claim.markedWin = { called: stake, owed: 0 };
    return claim;
  }

  bet(placed: RecordedBet, bet: number, whole: WholeStake | undefined): Claim {
    const { winner, called, right } = this.#results;
    const { net } = placed;
    const calledWays = this.#ways(called, placed, bet, whole);
    const rightWays = right === called ? calledWays : right ? this.#ways(right, placed, bet, whole) : [];
    const [asCalled, due] = [agreed(calledWays), agreed(rightWays)];
    const isOutside = this.#checkStake(placed, bet, whole);
    if (net !== undefined && calledWays.length && nearest(calledWays, net).net !== net) {
      this.#findings.push({
        code: "wrong-payout",
        bet,
        placed,
        paid: net,
        due: nearest(calledWays, net),
        winner,
        isOwed: asCalled.net === due.net,
        ...(asCalled === VOID && { possible: netsOf(calledWays) }),
        ...(whole && { whole: whole.stake }),
      });
    }
    const isUndecided = right !== null && due.result === "void";
    const claim = draftOf(placed, asCalled.net, due, isUndecided ? null : (net ?? null));
    if (isUndecided && rightWays.length) bound(claim, netsOf(rightWays), net);
    // A void bet is returned, whatever its size.
    if (isOutside && (due.result !== "void" || claim.difference) && right) {
      claim.houseDecides = true;
      claim.difference = null;
    }
    if (this.#ruleset.commission) this.#mark(claim, calledWays, rightWays);
    return claim;
  }

  #ways(settle: Settle, { on, stake }: RecordedBet, bet: number, whole?: WholeStake): readonly Settlement[] {
    if (!whole) return settle(on, stake);
    const alone = whole.parts.map((part) => settle(on, part.stake));
    return settle(on, whole.stake).map((way, index) => {
      const nets = alone.map((ways) => (ways[index] as Settlement).net);
      return { ...way, net: shareOut(way.net, whole.parts, nets)[whole.places.indexOf(bet)] as number };
    });
  }

  /** Returns whether the bettor's whole stake is outside the limits. */
  #checkStake(placed: RecordedBet, bet: number, whole: WholeStake | undefined): boolean {
    const { on } = placed;
    const { stake } = whole ?? placed;
    if (on === UNKNOWN_BET) return false;
    if (!this.#ruleset.bets[on]) {
      this.#findings.push({ code: "bet-not-offered", bet, placed });
      return false;
    }
    const { min, max } = limitsOf(this.#ruleset, on);
    if (stake >= min && stake <= max) return false;
    const limit = stake < min ? min : max;
    if (!whole || whole.places[0] === bet)
      this.#findings.push({ code: "outside-limits", bet, placed: { ...placed, stake }, limit });
    return true;
  }

  #mark(claim: Draft, ...both: [called: readonly Settlement[], right: readonly Settlement[]]): void {
    const [called, owed] = both.map((ways) => {
      const marked = ways.filter(({ line }) => isMarked(this.#ruleset, claim.on, line)).length;
      return marked === 0 ? 0 : marked === ways.length ? claim.stake : null;
    }) as [number | null, number | null];
    if (called === null || owed === null) claim.markedWin = null;
    else if (called || owed) claim.markedWin = { called, owed };
  }
}

/** An undecided bet is still out by at least so much, when what was paid lies beyond all that it could be owed. */
function bound(claim: Draft, possible: readonly number[], net: number | undefined): void {
  claim.possible = possible;
  if (net === undefined) return;
  const within = Math.min(Math.max(net, possible[0] as number), possible.at(-1) as number);
  if (within === net) return;
  claim.paid = net;
  claim.difference = within - net;
}

/** A claim for each of a record's bets, in their order. */
export function judgeBets(
  record: HandRecord,
  results: Results,
  ruleset: Ruleset,
  findings: Finding[],
): Claim[] {
  const judge = new BetJudge(record, results, ruleset, findings);
  const split = splitStakes(record);
  return (record.bets ?? []).map((placed, bet) => {
    const noBet = noBetOf(placed, record);
    return noBet ? judge.noBet(placed, bet, noBet) : judge.bet(placed, bet, split?.get(bet));
  });
}
