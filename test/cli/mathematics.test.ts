import { writeFileSync } from "node:fs";
import { expect, it } from "vitest";
import { jsonLines, workspace } from "../support/cli.js";
import { reference } from "../support/data.js";

const { baccarat, path } = workspace();
const json = (args, options) => jsonLines(baccarat([...args, "--json"], options).stdout);
const demo = () => baccarat(["deal", "--seed", "demo", "--shoes", "2"]).stdout;

it.each(reference("odds"))(
  "odds prints the reference line for $rules, $decks decks, less '$without'",
  (line) => {
    expect(
      json(["odds", "--rules", line.rules, "--decks", String(line.decks), "--without", line.without]),
    ).toMatchObject([line]);
  },
);

it("odds at a coup of a log removes the cards shown before it", () => {
  expect(json(["odds", "-", "--coup", "2"], { input: demo() })).toEqual(
    json(["odds", "--without", "TH 3D AD 9C 8D"]),
  );
});

it("roads prints the reference lines, from letters and from a log", () => {
  const lines = reference("roads");
  expect(lines.flatMap(({ results }) => json(["roads", "--results", results]))).toMatchObject(lines);
  expect(json(["roads", "-"], { input: demo() })).toMatchObject(lines.slice(-2));
  expect(baccarat(["roads", "--results", "BPX"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("Result 3"),
  });
});

it("roads draws a dragon's tail and a tie", () => {
  expect(baccarat(["roads", "--results", "bbbbbbbt p"]).stdout).toMatch(
    /Big road\n {2}B {2}P\n( {2}B {2}·\n){4} {2}B {2}B1\n/,
  );
});

it("roads shows what either side's win would add", () => {
  expect(json(["roads", "--results", "BBPB"])[0].next).toEqual({
    banker: { bigEye: "B", small: "R", cockroach: "" },
    player: { bigEye: "R", small: "B", cockroach: "" },
  });
  expect(baccarat(["roads", "--results", "BBPB"]).stdout).toMatch(
    /Next marks\n +Big eye boy +Small road +Cockroach pig\n +If Banker wins +b +r +·\n +If Player wins +r +b +·\n/,
  );
});

it("simulate gives the reference shoes, and one result for any number of threads", () => {
  const winners = reference("shoes")
    .slice(0, 2)
    .map((shoe) => shoe.winners)
    .join("");
  const count = (letter) => winners.split(letter).length - 1;
  expect(json(["simulate", "--seed", "demo", "--shoes", "2"])).toMatchObject([
    { coups: winners.length, outcomes: { player: count("P"), banker: count("B"), tie: count("T") } },
  ]);
  const run = (threads) => json(["simulate", "--seed", "demo", "--shoes", "12345", "--threads", threads]);
  expect(run("3")).toEqual(run("1"));
});

it("rules lists the presets, prints a house's card, and warns of a bettor's edge", () => {
  expect(json(["rules"]).map(({ name }) => name)).toEqual([
    "punto-banco",
    "early-tie",
    "ez",
    "no-commission",
    "macau",
  ]);
  writeFileSync(path("kind.json"), '{"bets": {"tie": {"pays": 10}}, "limits": {"min": 500}}');
  const { status, stdout, stderr } = baccarat(["rules", "kind.json"]);
  expect(status).toBe(0);
  expect(stdout).toMatch(/tie +-4\.67% +10 to 1[\s\S]*from 5\.00/);
  // A tie comes 9.5156% of the time, and eleven times that is 104.67%.
  expect(stderr).toContain("edge of 4.67%");
});

it("a house's minor unit governs how amounts are typed", () => {
  writeFileSync(path("yen.json"), '{"minorDigits": 0}');
  const deal = (amount) =>
    baccarat(["deal", "--rules", "yen.json", "--cards", "2 9 K K", "--bet", `1:banker=${amount}`]);
  expect(json(["replay", "-"], { input: deal("1010").stdout })[0].bets).toMatchObject([
    { stake: 1010, net: 959 },
  ]);
  expect(deal("10.5").status).toBe(2);
});

it("odds gives each defined bet the reference's figures, with the effects of removal on request", () => {
  const definitions = reference("bets").filter(({ decks }) => decks === 8);
  const bets = Object.fromEntries(definitions.map(({ name, bet }) => [name, bet]));
  writeFileSync(path("defined.json"), JSON.stringify({ bets }));
  const [sheet] = json(["odds", "--rules", "defined.json", "--removal"]);
  for (const { name, houseEdge, variance, ways } of definitions)
    expect([sheet.houseEdge[name], sheet.variance[name], sheet.ways[name]]).toEqual([
      houseEdge,
      variance,
      ways,
    ]);
  expect(sheet.removal.map(({ value }) => value)).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
  const [lessSix] = json(["odds", "--rules", "defined.json", "--without", "6H"]);
  expect(sheet.removal[6].return["big-6"]).toBeCloseTo(lessSix.return["big-6"] - sheet.return["big-6"], 8);
  expect(baccarat(["odds", "--rules", "macau"]).stdout).toMatch(
    /Big 6 +50 to 1 +83,058,367,551,488 +1\.6617% +\+83\.0850% +Banker wins with a three-card 6/,
  );
});
