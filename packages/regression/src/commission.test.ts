import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { eventsOf } from "../../../test/support/forge.js";
import { readCoups } from "../../engine/src/history/coups.js";
import { readLog } from "../../engine/src/history/log-reader.js";
import { startRecorder } from "../../engine/src/judge/recorded-log.js";
import { openTable, resolveRules, verifyLog } from "../../library/src/index.js";
import { ComparableEvents } from "./comparable-events.js";
import { LogCoverage } from "./coverage.js";
import { diffLogs } from "./diff.js";
import { extractCoups } from "./extract.js";
import { KnockOns } from "./knock-on/knock-on.js";
import { selectCoups } from "./select.js";
import { WhatIf } from "./what-if.js";

const AT_ONCE = { decks: 3, cutCard: 130, rounding: { of: "commission", step: 25, direction: "up" } };
const LATER = { ...AT_ONCE, commission: "end-of-shoe" };
const AUTHORITY = { by: "Pit", reason: "Camera", at: "2026-03-01T22:00:00Z" };
const BANKER_WINS = "2C 9H 3S KD ";
const deal = { type: "deal" };
const join = (seat) => ({ type: "join", seat });
const bet = (seat, stake, on = "banker") => ({ type: "bet", seat, on, stake });

function play(options, commands) {
  const table = openTable(options);
  for (const command of [join(1), join(2), ...commands, { type: "close" }]) table.send(command);
  return table.log();
}

function recorded(rules, hands) {
  const lines = [];
  const recorder = startRecorder(resolveRules(rules), {}, (line) => lines.push(line));
  for (const hand of hands) recorder.hand(hand);
  recorder.close();
  return lines;
}

function whatIf(log, rules) {
  const rerun = new WhatIf(resolveRules(rules));
  const coups = readCoups(log);
  const changes = [];
  let next = coups.next();
  for (; !next.done; next = coups.next()) changes.push(...rerun.add(next.value));
  return { changes: [...changes, ...rerun.end(next.value.events)], ...rerun.totals() };
}

/** What each seat's occupants ended with, from the balances that the table itself kept. They play on credit. */
function balancesOf(log) {
  const [now, sums] = [new Map(), new Map()];
  for (const { type, seat, balance } of eventsOf(log)) {
    if (type === "seat.joined") now.set(seat, 0);
    if (typeof balance !== "number") continue;
    sums.set(seat, (sums.get(seat) ?? 0) + balance - now.get(seat));
    now.set(seat, balance);
  }
  return [1, 2].map((seat) => sums.get(seat) ?? 0);
}

const netsOf = (seats, side) =>
  [1, 2].map((seat) => Number(seats.find((one) => one.seat === seat)?.nets[side] ?? 0));
const diff = (one, other) => diffLogs(new ComparableEvents(one, {}), new ComparableEvents(other, {}));
const cut = (log, from, to = from) => [...extractCoups(selectCoups(log, { from, to })).lines].join("\n");

describe("commission collected later, at our own table", () => {
  const seat = fc.constantFrom(1, 2);
  const staking = fc
    .tuple(seat, fc.integer({ min: 1, max: 3000 }))
    .map(([at, stake]) => [bet(at, stake), deal]);
  const moving = seat.map((at) => [{ type: "leave", seat: at }, join(at)]);
  const amending = fc
    .tuple(fc.integer({ min: 1, max: 8 }), seat, fc.option(fc.integer({ min: -900, max: 900 })))
    .map(([coup, at, net]) => [
      net === null
        ? { type: "void-coup", coup, ...AUTHORITY }
        : { type: "correct-settlement", coup, seat: at, on: "banker", net, ...AUTHORITY },
    ]);
  const sessions = (other) =>
    fc
      .array(fc.oneof({ weight: 3, arbitrary: staking }, other), { minLength: 15, maxLength: 30 })
      .map((steps) => steps.flat());
  const check = (other, property) =>
    fc.assert(fc.property(sessions(other), fc.boolean(), property), { seed: 13, numRuns: 20 });

  it(
    "gives, in what-if and diff, the nets of a table that really played the other way",
    { tags: "sweep" },
    () =>
      check(moving, (commands, sealed) => {
        const [atOnce, later] = [AT_ONCE, LATER].map((rules) =>
          play({ seed: "marks", sealed, rules }, commands),
        );
        const nets = [atOnce, later].map(balancesOf);
        const both = ({ seats }) => [0, 1].map((side) => netsOf(seats, side));
        expect(both(whatIf(atOnce, LATER))).toEqual(nets);
        expect(both(whatIf(later, AT_ONCE)).reverse()).toEqual(nets);
        expect(both(diff(atOnce, later))).toEqual(nets);
      }),
  );

  it("follows voids and corrections, and changes nothing under the log's own rules", { tags: "sweep" }, () =>
    check(amending, (commands, sealed) => {
      const log = play({ seed: "marks", sealed, rules: LATER }, commands);
      const { changes, seats } = whatIf(log, LATER);
      const nets = [netsOf(seats, 0), netsOf(seats, 1), netsOf(diff(log, log).seats, 0)];
      expect([changes, ...nets]).toEqual([[], ...Array(3).fill(balancesOf(log))]);
    }),
  );

  const twice = [bet(1, 1010), bet(2, 400), deal, bet(1, 1010), deal];
  const stacked = (commands, rules = LATER) => play({ cards: BANKER_WINS.repeat(4), rules }, commands);

  it("parts two logs at the first mark that differs, whatever order the seats bet in", () => {
    expect(diff(stacked(twice), stacked([twice[1], twice[0], ...twice.slice(2)])).same).toBe(true);
    const { coup, sides } = diff(
      stacked(twice),
      stacked(twice, { ...LATER, bets: { banker: { pays: 0.9 } } }),
    );
    expect([coup, ...sides.map(({ parted }) => parted[0].event.due)]).toEqual([1, 75, 125]);
  });

  it("opens an extract with what was marked, and collects what its source did", () => {
    const extract = cut(stacked(twice), 2);
    const events = eventsOf(extract);
    expect(events[0].opening.seats.map(({ marked }) => marked)).toEqual([
      { wins: 1010, due: 75 },
      { wins: 400, due: 25 },
    ]);
    expect(events.filter(({ type }) => type === "commission.collected")).toMatchObject([
      { amount: 125, balance: 1895 },
      { amount: 25, balance: 375 },
    ]);
    expect(verifyLog(extract).ok).toBe(true);
    expect(whatIf(extract, LATER).seats).toMatchObject([{ nets: [960n, 960n] }]);
  });

  it("takes a correction of an earlier coup into an extract's opening mark", () => {
    const correct = { type: "correct-settlement", coup: 1, seat: 1, on: "banker", net: 300, ...AUTHORITY };
    const events = eventsOf(cut(stacked([...twice.slice(0, 3), correct, ...twice.slice(3)]), 2));
    expect(events[0].opening.seats[0]).toMatchObject({ balance: 300, marked: { wins: 300, due: 25 } });
    expect(events.find(({ type }) => type === "commission.collected")).toMatchObject({
      amount: 75,
      balance: 1235,
    });
  });

  it("makes no extract across a collection at the end of a shoe", () => {
    const log = play(
      { seed: "marks", rules: LATER },
      Array(20)
        .fill([bet(1, 1000), deal])
        .flat(),
    );
    const events = eventsOf(log);
    const collection = events.findIndex(({ reason }) => reason === "shoe-ended");
    const { coup } = events.slice(0, collection).findLast(({ type }) => type === "coup.decided");
    expect(() => cut(log, coup, coup + 1)).toThrow(`A shoe ends at coup ${coup}`);
    expect(verifyLog(cut(log, coup)).ok).toBe(true);
  });
});

describe("a record from elsewhere", () => {
  const hands = { player: ["2C", "3S"], banker: ["9H", "KD"], shoe: "1" };
  const win = (net, more, particulars) => ({
    ...hands,
    bets: [{ seat: 1, on: "banker", stake: 1010, net, ...particulars }],
    ...more,
  });
  const collecting = (amount) => [win(1010), win(1010, { collections: [{ seat: 1, amount }] })];
  const nets = (log, rules) => whatIf(log, rules).seats.map((seat) => seat.nets.map(Number));

  it("has its collections and marks set against commission paid at once", () => {
    expect(nets(recorded(LATER, collecting(125)), LATER)).toEqual([[1895, 1895]]);
    expect(nets(recorded(LATER, collecting(200)), LATER)).toEqual([[1820, 1895]]);
    expect(nets(recorded(LATER, collecting(125)), AT_ONCE)).toEqual([[1895, 1870]]);
    expect(nets(recorded(LATER, [win(1010), win(1010)]), AT_ONCE)).toEqual([[1895, 1870]]);
    expect(nets(recorded(AT_ONCE, [win(935), win(935), win(935, { shoe: "2" })]), LATER)).toEqual([
      [2805, 2830],
    ]);
  });

  it("plays like our own table if it collects the same", () => {
    const ours = play({ cards: BANKER_WINS.repeat(2), rules: LATER }, [
      bet(1, 1010),
      deal,
      bet(1, 1010),
      deal,
    ]);
    expect(diff(ours, recorded(LATER, collecting(125))).same).toBe(true);
    expect(diff(ours, recorded(LATER, collecting(200)))).toMatchObject({
      coup: 2,
      seats: [{ difference: -75n }],
    });
  });

  it("is not cut where that would make a collection look wrong, or hide that it is", () => {
    expect(() => cut(recorded(LATER, collecting(125)), 2)).toThrow("Commission is judged over a whole shoe");
    expect(() => cut(recorded(LATER, collecting(75)), 2)).toThrow("Commission is judged over a whole shoe");
    const { problems } = verifyLog(cut(recorded(LATER, [{ ...hands, shoe: "0" }, ...collecting(200)]), 2, 3));
    expect(problems).toMatchObject([{ code: "wrong-commission", coup: 2 }]);
  });

  it("is dealt again with the commission on each version's own wins", () => {
    const misdealt = win(1010, { player: ["4H", "AS", "8D"], banker: ["KC", "3S", "6H"] });
    const next = win(-1010, { player: ["9S", "KD"], banker: ["2D", "5S"] });
    const knockOns = new KnockOns();
    for (const coup of readCoups(recorded(LATER, [misdealt, next]))) knockOns.add(coup);
    // A Banker win and a loss become a tie and a Banker win.
    expect(knockOns.end()[0].seats[0].nets).toEqual([-75n, 935n]);
  });

  it("gives other rules no late or refunded bet to pay, and keeps currencies apart", () => {
    const log = recorded({}, [
      win(959, {}, { late: true }),
      win(0, {}, { refunded: true }),
      win(959, {}, { currency: "HKD" }),
    ]);
    expect(whatIf(log, "ez").seats).toMatchObject([
      { nets: [959n, 0n] },
      { currency: "HKD", nets: [959n, 1010n] },
    ]);
  });

  it("without cards is priced as far as its totals decide, and covers no pay line", () => {
    const cardless = (more) =>
      win(959, { player: [], banker: [], cardless: true, winner: "banker", ...more });
    const log = recorded({}, [cardless({ playerTotal: 1, bankerTotal: 6 }), cardless()]);
    const would = (rules) => whatIf(log, rules).changes.map(({ bets }) => bets[0].would);
    expect([would({}), would("no-commission"), would("early-tie")]).toEqual([[], [505, null], [null, null]]);
    const coverage = new LogCoverage();
    readLog(log, (event, _, before) => coverage.hear(event, before));
    expect([...coverage.lines]).toEqual([]);
  });

  it.each([
    ["an unknown bet's payout", { on: "?", name: "Jackpot" }, { on: "?", name: "Jackpot", net: 5 }],
    ["a refund", { net: 0 }, { net: 0, refunded: true }],
    ["a currency", { currency: "HKD" }, { currency: "MOP" }],
  ])("differs from another in %s", (_, ...particulars) => {
    const [one, other] = particulars.map((each) => recorded({}, [win(959, {}, each)]));
    expect([diff(one, one).coup, diff(one, other).coup]).toEqual([null, 1]);
  });
});
