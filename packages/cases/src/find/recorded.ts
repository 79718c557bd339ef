import {
  type CoupEvents,
  type Debt,
  type EntryName,
  type HandRecord,
  type Judgement,
  judgementOf,
  type Purse,
  recordOf,
  resultOf,
  standingOf,
  UNKNOWN_BET,
} from "@baccarat/engine";
import { describeFinding, describeRuling, recordedBetName, type Translator } from "@baccarat/text";
import type { Followed } from "./seats.js";
import type { Happening } from "./shapes.js";
import type { WantedId } from "./sieve.js";

const NAME_PARTS = ["seat", "player", "currency", "bet", "name", "commission", "nth"] as const;
const isSame = (one: EntryName, other: EntryName) => NAME_PARTS.every((part) => one[part] === other[part]);

/** Follows one player through hands that were dealt elsewhere, whose bets name their bettors. */
export class BettorFollower {
  readonly #t: Translator;
  readonly #player: WantedId;
  /** Who has bet from each seat of each table in its present shoe, for collections that name nobody. */
  readonly #shoes = new Map<
    string | undefined,
    { shoe: number; seats: Map<number, Set<string | undefined>> }
  >();

  constructor(t: Translator, player: WantedId) {
    this.#t = t;
    this.#player = player;
  }

  coup(coupEvents: CoupEvents): Followed {
    const { table, shoe } = coupEvents.key;
    const record = recordOf(coupEvents.events);
    const known = this.#shoes.get(table);
    const seats = known?.shoe === shoe ? known.seats : new Map<number, Set<string | undefined>>();
    this.#shoes.set(table, { shoe, seats });
    const { bets = [], collections: given = [] } = record;
    for (const { seat, player } of bets) seats.set(seat, (seats.get(seat) ?? new Set()).add(player));
    const collections = given.map((collection) => {
      const [sole, other] = [...(seats.get(collection.seat) ?? [])].filter(Boolean);
      return { ...collection, player: collection.player ?? (other ? undefined : sole) };
    });
    const purses = [...bets, ...collections];
    const isTheirs = purses.some(({ player }) => this.#player.is(player));
    return {
      players: purses.flatMap(({ player }) => player ?? []),
      hasUnnamed: purses.some(({ player }) => player === undefined),
      happenings: isTheirs ? this.#happenings(coupEvents, { ...record, collections }) : [],
    };
  }

  #happenings(coupEvents: CoupEvents, { bets = [], collections = [], at }: HandRecord): Happening[] {
    const [t, { ruleset }] = [this.#t, coupEvents];
    const judgement = judgementOf(coupEvents) as Judgement | undefined;
    if (!judgement) return [];
    const { debts, rulings } = standingOf(coupEvents, judgement);
    const isTheirs = ({ player }: Purse) => this.#player.is(player);
    // Where the record does not show a payout, it is taken to be what the called result gives.
    const counted = (debt: Debt) => debt.paid ?? judgement.claims[debts.indexOf(debt)]?.called ?? 0;
    const onBet = (entry: EntryName) => {
      const on = entry.bet ?? UNKNOWN_BET;
      return { on, bet: recordedBetName(t, { on, name: entry.name }, ruleset) };
    };

    const placed = bets.flatMap((bet, place): Happening[] => {
      if (!isTheirs(bet)) return [];
      const debt = debts[place] as Debt;
      const { seat, stake, currency, repeated } = bet;
      const findings = judgement.findings.filter(
        (finding) =>
          finding.bet === place || (finding.bet === undefined && debt.atFirst && !("seat" in finding)),
      );
      const message = t.paragraph(
        ...findings.map((finding) => describeFinding(t, finding, ruleset)),
        bet.refunded ? t("statement.refunded") : debt.paid === null && t("statement.payoutNotShown"),
      );
      const net = counted(debt);
      const result = resultOf(net);
      const money = { stake, result, net, owed: debt.stillOwed, repeated, currency } as const;
      return [
        { kind: "bet", at: bet.at ?? at, seat, ...onBet(debt), ...money, message: message || undefined },
      ];
    });
    const collected = collections.filter(isTheirs).map(
      ({ seat, amount, currency }): Happening => ({
        kind: "commission",
        at,
        seat,
        net: 0 - amount,
        currency,
      }),
    );
    const faults = judgement.findings.filter((finding) => finding.code === "wrong-commission");
    const wrongSums = debts.slice(bets.length).flatMap((debt, place): Happening[] => {
      if (!isTheirs(debt)) return [];
      const { seat, currency, stillOwed: owed } = debt;
      const fault = faults[place];
      const message = fault ? describeFinding(t, fault, ruleset) : t("case.commissionToAdjust");
      return [{ kind: "commission", at, seat, net: 0, owed, currency, message }];
    });
    const ruled = rulings.flatMap((ruling): Happening[] => {
      const changes = ruling.changes.filter(isTheirs);
      const entry = ruling.about ?? debts.find(isTheirs);
      if (!entry || !isTheirs(entry)) return [];
      const told = (own: typeof changes) => describeRuling(t, { ...ruling, changes: own }, ruleset);
      const common = { kind: "correction", at: ruling.at } as const;
      if (changes.length === 0)
        return [{ ...common, seat: entry.seat, net: 0, currency: entry.currency, message: told([]) }];
      return changes.map((change) => {
        const { seat, currency, commission } = change;
        const debt = debts.find((one) => isSame(one, change));
        const net = change.net - (change.before ?? (debt ? counted(debt) : 0));
        const bet = !commission && { ...onBet(change), stake: change.staked };
        return { ...common, seat, ...bet, net, currency, message: told([change]) };
      });
    });
    return [...placed, ...collected, ...wrongSums, ...ruled];
  }
}
