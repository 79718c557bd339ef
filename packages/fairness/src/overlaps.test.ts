import { resolveRules } from "@baccarat/engine";
import { describe, expect, it } from "vitest";
import { dealing, first, generator, KEPT, RIGGED } from "../../../test/support/casino.js";
import { FairnessTrial } from "./trial.js";

const RULES = resolveRules();

function reportOn(files) {
  const trial = new FairnessTrial();
  for (const [file, records] of Object.entries(files))
    for (const [place, record] of records.entries()) trial.add(record, RULES, { file, coup: place + 1 });
  return trial.report();
}
const timeOf = (place) => new Date(place * 40_000).toISOString();
const honest = (count, seed = 1) =>
  [...first(count, dealing(generator(seed)))].map(({ player, banker, winner }) => ({
    player,
    banker,
    winner,
  }));
const winners = (count, seed) =>
  honest(count, seed).map(({ winner }) => ({ player: [], banker: [], cardless: true, winner }));
const marked = (coups, marksOf) => coups.map((coup, place) => ({ ...coup, ...marksOf(place) }));
const timed = (coups, length) => marked(coups, (place) => ({ at: timeOf(place).slice(0, length) }));
const betBy = (player) => () => ({ bets: [{ seat: 1, player, on: "banker", stake: 100 }] });
const coupsBy = ({ luck }) => luck.map(({ net }) => net.coups);

describe.each([
  ["cards", honest],
  ["winners", winners],
])("%s that are on record twice", (_, coupsOf) => {
  const [ann, bob] = ["ann", "bob"].map((player) => marked(timed(coupsOf(300)), betBy(player)));

  it.each([
    ["a file for each bettor", { ann, bob }],
    ["one file sorted by bettor", { all: [...ann, ...bob] }],
    ["a bettor's overlapping files", { ann, early: bob.slice(0, 200), late: bob.slice(100) }],
  ])("count once, and every bet for its bettor, in %s", (_, files) => {
    const report = reportOn(files);
    expect([report.coups, report.flagged, coupsBy(report)]).toEqual([300, false, [300, 300]]);
  });

  it("are known by a unique id, and not by a count of rounds", () => {
    const [ids, counts] = [9_000_000, 1].map((from) =>
      marked(coupsOf(300), (place) => ({ round: `${from + place}` })),
    );
    expect(reportOn({ a: ids.slice(0, 200), b: ids.slice(100) })).toMatchObject({
      coups: 300,
      flagged: false,
    });
    expect(reportOn({ a: counts, b: counts })).toMatchObject({ coups: 600, flagged: true });
  });

  it("are known by a time to the minute", () => {
    const coups = timed(coupsOf(300), 16);
    expect(reportOn({ a: coups.slice(0, 200), b: coups.slice(99) })).toMatchObject({
      coups: 300,
      flagged: false,
    });
  });
});

it.each([16, 10])("keeps the winners of unnamed tables that share times of %i characters", (length) => {
  const [a, b, c] = [1, 2, 3].map((seed) => timed(winners(2500, seed), length));
  const { coups, flagged } = reportOn({ a, b, c });
  expect([coups > 7490, flagged]).toEqual([true, false]);
});

it("flags a shoe that was dealt twice on one date", () => {
  const coups = marked(honest(70), () => ({ at: "2026-03-01T00:00:00" }));
  expect(reportOn({ a: coups, b: coups }).flagged).toBe(true);
});

it("takes no streak from rows of winners whose ids are each bet's own", () => {
  const rows = winners(600).flatMap((coup) =>
    ["ann", "bob", "cy"].map((name) => ({ ...coup, ...betBy(name)() })),
  );
  const report = reportOn({ a: marked(rows, (place) => ({ round: `${place}` })) });
  expect([report.flagged, coupsBy(report)]).toEqual([false, [600, 600, 600]]);
});

it("takes bets that are minutes apart for separate coups", () => {
  const rows = marked(winners(100), (place) => ({ at: timeOf(2 * place), ...betBy(`${place % 2}`)() }));
  expect(reportOn({ a: rows }).untested.map(({ code }) => code)).not.toContain("rows-not-coups");
});

it("takes a seat with no name in each file for a bettor of its own", () => {
  const [a, b] = [1, 2].map((seed) => marked(honest(50, seed), betBy(undefined)));
  expect(
    reportOn({ a, b })
      .luck.map(({ bettor }) => bettor.file)
      .sort(),
  ).toEqual(["a", "b"]);
});

describe("a history that lists the newest coup first", () => {
  it("is turned round by its rounds, without times", () => {
    const coups = [...RIGGED["25 cards kept from the shoe before, among 100 shoes"](generator(2))];
    const report = reportOn({ a: marked(coups, (place) => ({ round: `${place}` })).reverse() });
    const [{ figure }] = report.tests.find(({ name }) => name === "repeated-cards").sightings;
    expect(figure.again.length).toBeGreaterThanOrEqual(25);
  });

  it("still shows that stakes rose after losses", () => {
    let next = 100;
    const rows = honest(200).map((coup) => {
      const stake = next;
      next = { player: 100, banker: 2 * stake, tie: stake }[coup.winner];
      return KEPT.winners({ ...coup, bets: [{ seat: 1, on: "player", stake }] });
    });
    expect(reportOn({ a: rows.reverse() }).luck[0].chasesLosses).toBe(true);
  });
});
