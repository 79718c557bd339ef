import { coupChances, resolveRules } from "@baccarat/engine";
import { describe, expect, it } from "vitest";
import {
  dealing,
  first,
  firstShoes,
  generator,
  KEPT,
  packs,
  RIGGED,
  shuffled,
} from "../../../test/support/casino.js";
import { lengthNeeded } from "./sequences/surprise.js";
import { chanceOfAtMost, chanceOfRun } from "./stakes/sum-tail.js";
import { FairnessTrial } from "./trial.js";

const RULES = resolveRules();

function reportOn(files, options, rules = RULES) {
  const trial = new FairnessTrial(options);
  for (const [file, records] of Object.entries(files))
    for (const [place, record] of [...records].entries()) trial.add(record, rules, { file, coup: place + 1 });
  return trial.report();
}
const testOf = (report, name) => report.tests.find((test) => test.name === name);
const flagsOf = ({ tests }) => tests.flatMap(({ name, flagged }) => (flagged ? name : []));
const honest = (count, seed = 1) => [...first(count, dealing(generator(seed)))];
const results = (letters, bets) =>
  [...letters].map((letter, round) =>
    KEPT.winners({ winner: { P: "player", B: "banker", T: "tie" }[letter], round: `${round}`, bets }),
  );

describe("cards in order", () => {
  const random = generator(5);
  const shoe = shuffled(random, packs());

  it.each(Object.keys(KEPT).slice(0, 3))("names the shoes that repeat, from %s", (kept) => {
    const shoeFor = (number) => (number % 2 ? shuffled(random, packs()) : shoe);
    const report = reportOn({ a: [...firstShoes(6, dealing(random, { shoeFor }))].map(KEPT[kept]) });
    const repeats = testOf(report, "repeated-cards").sightings.map(({ figure }) => figure);
    expect(
      repeats
        .filter(({ kind }) => kind === "whole-shoe")
        .map(({ again }) => again.from.shoe)
        .sort(),
    ).toEqual(["4", "6"]);
    expect(repeats[0].first.items).toEqual(repeats[0].again.items);
  });

  it("finds a kept run in a history that lists the newest coup first", () => {
    const coups = [...RIGGED["25 cards kept from the shoe before, among 100 shoes"](generator(2))];
    const timed = coups.map((coup, place) => ({ ...coup, at: new Date(place * 60_000).toISOString() }));
    const [{ figure }] = testOf(reportOn({ a: timed.reverse() }), "repeated-cards").sightings;
    expect(figure).toMatchObject({
      kind: "earlier-shoe",
      again: { length: expect.toSatisfy((length) => length >= 25) },
    });
    expect(Number(figure.again.from.shoe) - Number(figure.first.from.shoe)).toBe(1);
  });

  it("takes a king that stands for every ten to be as common as they are", () => {
    const points = honest(1500).map(KEPT.points);
    const asKings = (cards) => cards.map((card) => card.replace("0", "K"));
    const kings = points.map((coup) => ({
      ...coup,
      player: asKings(coup.player),
      banker: asKings(coup.banker),
    }));
    const [one, other] = [points, kings].map((a) => testOf(reportOn({ a }), "repeated-cards"));
    expect([other.p, other.hidden]).toEqual([one.p, one.hidden]);
  });

  it("allows for stretches that are less surprising than most, in what could hide", () => {
    // 27 is the least n for which n − 1.28 √n reaches 20.
    expect([0, 1].map((spread) => lengthNeeded(Math.exp(19.9), 1, 1, 100, spread))).toEqual([20, 27]);
  });

  it("finds a single unshuffled deck, which repeats nothing", () => {
    const coups = firstShoes(1, dealing(random, { shoeFor: () => packs(1) }));
    expect(flagsOf(reportOn({ a: coups }, {}, resolveRules({ decks: 1 })))).toEqual(["card-order"]);
  });

  it("finds a shoe dealt twice in its winners alone", () => {
    const winners = honest(75).map(KEPT.winners);
    expect(flagsOf(reportOn({ a: [...winners, ...honest(400, 2).map(KEPT.winners), ...winners] }))).toEqual([
      "repeated-results",
    ]);
  });

  it("gets through one card dealt over and over, and flags it", () => {
    const coups = Array(20_000).fill(KEPT.points({ player: ["KS", "KS", "KS"], banker: ["KS", "KS", "KS"] }));
    expect(flagsOf(reportOn({ a: coups }, {}, resolveRules({ decks: 1 })))).toContain("card-counts");
  });
});

describe("what is one coup", () => {
  const bet = (seat, on = "banker") => [{ seat, on, stake: 100 }];

  it.each([
    ["no round", (coup) => [1, 1, 1, 1].map((seat) => ({ ...coup, bets: bet(seat) }))],
    [
      "an id for each bet",
      (coup, at) => [1, 2, 3, 4].map((seat) => ({ ...coup, round: `${at}.${seat}`, bets: bet(seat) })),
    ],
  ])("counts a hand once that is repeated on its bets' rows, with %s", (_, rowsOf) => {
    const report = reportOn({ a: honest(500).flatMap(rowsOf) });
    expect(report).toMatchObject({ coups: 500, flagged: false });
    expect(testOf(report, "returns").nets).toMatchObject([{ coups: 500, staked: 200_000 }]);
  });

  it("takes no streak from rows of bets that have only a winner, and says so", () => {
    const rows = honest(2000).flatMap((coup) =>
      [1, 2, 3].map((seat) => KEPT.winners({ ...coup, bets: bet(seat) })),
    );
    const report = reportOn({ a: rows });
    expect([report.flagged, report.bettors]).toEqual([false, 3]);
    expect(report.untested).toContainEqual({ code: "rows-not-coups", count: 5999 });
  });

  it("counts overlapping exports once, and a shoe that comes again at another time twice", () => {
    const timed = (start) =>
      honest(300).map((coup, place) => ({ ...coup, at: new Date(start + place * 60_000).toISOString() }));
    expect(reportOn({ a: timed(0).slice(0, 200), b: timed(0).slice(100) })).toMatchObject({
      coups: 300,
      flagged: false,
    });
    expect(flagsOf(reportOn({ a: timed(0), b: timed(1e9) }))).toEqual(["repeated-cards"]);
  });

  it("leaves out a bet that the record settles only when it loses", () => {
    const report = reportOn(
      { a: honest(3000).map((coup, round) => KEPT.winners({ ...coup, round: `${round}`, bets: bet(1) })) },
      {},
      resolveRules("ez"),
    );
    expect(report.flagged).toBe(false);
    expect(report.untested).toContainEqual({ code: "bets-left-out", count: 3000 });
  });
});

describe("parts of a record", () => {
  it("names the one dealer in twelve whose shoes are short", () => {
    const random = generator(3);
    const short = packs().filter((card, place) => card[0] !== "4" || place >= 156);
    const coups = [
      ...firstShoes(
        120,
        dealing(random, { shoeFor: (shoe) => shuffled(random, shoe % 12 ? packs() : short) }),
      ),
    ];
    const report = reportOn({ a: coups.map((coup) => ({ ...coup, dealer: `D${coup.shoe % 12}` })) });
    expect(testOf(report, "card-counts").sightings[0]).toMatchObject({
      scope: { of: "dealer", name: "D0" },
      figure: { subject: { of: "value", value: 4 } },
    });
    expect(flagsOf(report)).toEqual(["card-counts"]);
  });

  it("names the one bettor who knows the first card", () => {
    const betsOn = ({ player: [card] }) => [
      { seat: 1, player: "plain", on: "banker", stake: 90_000 },
      ...("6789".includes(card[0]) ? [{ seat: 2, player: "tipped", on: "player", stake: 1000 }] : []),
    ];
    const report = reportOn({ a: honest(12_000).map((coup) => ({ ...coup, bets: betsOn(coup) })) });
    expect(testOf(report, "returns")).toMatchObject({
      flagged: true,
      sightings: [{ scope: { player: "tipped" } }],
    });
  });

  it("flags a streak of 41 among 1,000 coups, and not one of 12", () => {
    const withStreak = (length) =>
      reportOn({ a: [...honest(1000).map(KEPT.winners), ...results(`P${"B".repeat(length)}P`)] });
    expect(testOf(withStreak(41), "longest-streak")).toMatchObject({
      flagged: true,
      sightings: [{ figure: { length: 41, from: { coup: 1002 } } }],
    });
    expect(withStreak(12).flagged).toBe(false);
  });
});

describe("a bettor's luck", () => {
  // The chances of a Banker and a Player win, as published for eight decks.
  const [BANKER, PLAYER] = [0.458597, 0.446247];

  it("gives the exact chance of losing every one of 14 bets, and of such a run", () => {
    const [luck] = reportOn({ a: results("B".repeat(14), [{ seat: 1, on: "player", stake: 1000 }]) }).luck;
    expect(luck.net).toMatchObject({ observed: -14_000, expected: Math.round(14_000 * (PLAYER - BANKER)) });
    expect(luck.chance / BANKER ** 14).toBeCloseTo(1, 4);
    expect(luck.losingRun).toMatchObject({ length: 14, lost: 14_000, from: { coup: 1 }, to: { coup: 14 } });
    expect(luck.losingRun.chance / (BANKER / (BANKER + PLAYER)) ** 14).toBeCloseTo(1, 4);
  });

  it("finds 14 lost Tie bets ordinary", () => {
    const [{ losingRun }] = reportOn({
      a: results("BP".repeat(7), [{ seat: 1, on: "tie", stake: 1000 }]),
    }).luck;
    expect(losingRun.chance).toBeCloseTo((BANKER + PLAYER) ** 14, 4);
  });

  it("does not flag a martingale's one bust, and says that stakes followed losses", () => {
    let stake = 100;
    const coups = results(`${"BPPBBPBPPPBBBP".repeat(2)}${"B".repeat(9)}`).map((coup) => {
      const bets = [{ seat: 1, on: "player", stake }];
      stake = coup.winner === "player" ? 100 : stake * 2;
      return { ...coup, bets };
    });
    expect(reportOn({ a: coups })).toMatchObject({ flagged: false, luck: [{ chasesLosses: true }] });
  });

  it("counts runs as listing every sequence does", () => {
    const runs = Array.from({ length: 1024 }, (_, bits) => bits.toString(2)).filter((bits) =>
      bits.includes("111"),
    );
    expect(chanceOfRun(3, 10, 0.5)).toBeCloseTo(runs.length / 1024, 12);
  });

  it("follows the binomial tail of 5,000 long shots to within a tenth", () => {
    const wager = new Map([
      [100, 0.01],
      [-1, 0.99],
    ]);
    let [exact, term] = [0, 0.99 ** 5000];
    for (let wins = 0; wins <= 25; wins++)
      [exact, term] = [exact + term, (term * (5000 - wins)) / (wins + 1) / 99];
    // Halfway between the sums for 25 wins and 26, where a smooth tail meets a stepped one.
    expect(chanceOfAtMost([[wager, 5000]], 25.5 * 101 - 5000) / exact).toBeCloseTo(1, 1);
  });
});

it("knows an endless deck's chances", () => {
  const { winners, bets, endings } = coupChances(RULES, true);
  const chanceOf = (bet) =>
    endings.reduce((sum, { chance, gains }) => sum + (gains[bets.indexOf(bet)] > 0 ? chance : 0), 0);
  expect(winners.tie).toBeCloseTo(0.095426, 6);
  expect(chanceOf("player-pair")).toBeCloseTo(1 / 13, 12);
  expect(chanceOf("perfect-pair")).toBeCloseTo(1 - (51 / 52) ** 2, 12);
});

it("says what it could not test, and that more data hides less", () => {
  const [few, many] = [200, 20_000].map((count) => reportOn({ a: honest(count).map(KEPT.winners) }));
  expect(few.untested.map(({ code }) => code)).toEqual(["no-cards", "no-bets", "no-tables", "no-dealers"]);
  expect(testOf(few, "outcomes").hidden / testOf(many, "outcomes").hidden).toBeCloseTo(10, 1);
});

it.each([0, 1, Number.NaN])("refuses the level %d", (level) => {
  expect(() => new FairnessTrial({ level })).toThrow(/above 0 and under 1/);
});
