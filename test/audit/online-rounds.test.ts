import { describe, expect, it } from "vitest";
import { audit } from "../../packages/library/src/audit.js";
import { netOf, onlineRound } from "../support/rounds.js";

const run = (count, server = "night table", client = "my own words") =>
  Array.from({ length: count }, (_, nonce) => onlineRound(server, client, nonce));
const [FIRST, SECOND] = [run(40), run(40, "a1".repeat(32), "007")];
const BOTH = [...FIRST, ...SECOND];
const SEEDS = { serverSeed: "night table", clientSeed: "my own words", commitment: FIRST[0].commitment };

const pair = (round) => ({
  "Server seed": round.serverSeed,
  "Server seed (hashed)": round.commitment,
  "Client seed": round.clientSeed,
  Nonce: round.nonce,
});
const cards = ({ player, banker }) => ({ Player: player.join(" "), Banker: banker.join(" ") });
const winner = (round) => ({ Result: round.winner });
const bet = (round, on = round.nonce % 2 ? "player" : "banker") => ({
  Bet: on,
  Stake: 20,
  Profit: netOf(on, round),
});
const rowsOf = (rounds, ...parts) =>
  rounds.map((round) => Object.assign({}, ...parts.map((part) => part(round))));
const csv = (rows) =>
  [Object.keys(rows[0]), ...rows.map(Object.values)].map((cells) => cells.join()).join("\n");
const jsonl = (rows) => rows.map((row) => JSON.stringify(row)).join("\n");
const found = ({ findings }) => findings.map(({ line, code }) => `${line} ${code}`);
const unchecked = (report, kind) => report.unchecked.filter(({ what }) => what === kind);
const messages = (report) =>
  unchecked(report, "seeds")
    .map(({ message }) => message)
    .join("\n");
/** Player wins it. */
const AT = 4;

describe.each([
  ["CSV", csv, AT + 2],
  ["JSON Lines", jsonl, AT + 1],
])("as %s", (_, write, line) => {
  it.each([
    ["cards", [cards, winner, bet], { ...cards(FIRST[0]), Result: "banker", Profit: 19 }, "wrong-cards"],
    ["winners", [winner], { Result: "banker" }, "wrong-winner"],
    ["payouts", [bet], { Profit: 19 }, "wrong-payout"],
  ])("holds %s to seeds that rotate", async (_, parts, change, code) => {
    const rows = rowsOf(BOTH, pair, ...parts);
    const sound = await audit(write(rows));
    expect([sound.coups, found(sound), sound.left, unchecked(sound, "nonces")]).toEqual([
      80,
      [],
      { rows: 0, amounts: 0 },
      [],
    ]);
    expect(sound.reading.notes.join()).toMatch(/80 rounds were derived.*commitment holds for 80/);
    expect(sound.outcomes.player).toBe(BOTH.filter((round) => round.winner === "player").length);
    expect(found(await audit(write(rows.with(AT, { ...rows[AT], ...change }))))).toEqual([`${line} ${code}`]);
  });

  it.each([[cards], [winner], [bet]])("takes the seeds from beside the file: %o", async (part) => {
    const file = write(rowsOf(FIRST, ({ nonce }) => ({ nonce }), part));
    const report = await audit(file, { seeds: SEEDS });
    expect([report.coups, found(report), report.reading.mapping.seeds]).toEqual([40, [], undefined]);
    const other = await audit(file, { seeds: { ...SEEDS, commitment: SECOND[0].commitment } });
    expect(other.counts).toEqual({ "wrong-commitment": 40 });
  });

  it.each([[cards], [winner], [() => ({})]])("joins the bets of a round, in any order: %o", async (part) => {
    const rows = ["tie", "player"].flatMap((on) =>
      rowsOf(
        BOTH,
        ({ nonce, clientSeed }) => ({ id: on + clientSeed + nonce }),
        pair,
        part,
        (round) => bet(round, on),
      ),
    );
    const report = await audit(write(rows.toReversed()));
    expect([report.coups, report.money.bets, found(report)]).toEqual([80, 160, []]);
  });

  it.each([[cards], [winner], [bet]])("finds a nonce used twice, and gaps: %o", async (part) => {
    const rounds = [
      ...BOTH.filter(({ nonce, clientSeed }) => clientSeed === "007" || ![9, 20, 21, 22].includes(nonce)),
      FIRST[AT],
    ];
    const report = await audit(write(rowsOf(rounds, pair, part)));
    expect(found(report)).toEqual([`${line - AT + 76} repeated-nonce`]);
    expect(report.findings[0].message).toContain(`on line ${line}`);
    expect(unchecked(report, "nonces")).toMatchObject([
      {
        count: 4,
        ranges: [
          [9, 9],
          [20, 22],
        ],
        message: expect.stringMatching(/9, 20 to 22\. Another game/),
      },
    ]);
  });
});

it.each(["", "hidden", "Not revealed", SECOND[0].commitment])(
  "leaves a server seed of %j unchecked",
  async (serverSeed) => {
    const report = await audit(
      csv(rowsOf([...FIRST, ...SECOND.map((round) => ({ ...round, serverSeed }))], pair, bet)),
    );
    expect([report.coups, found(report), report.left.rows]).toEqual([80, [], 40]);
    expect(messages(report)).toContain("40 rounds are not checked against the seeds");
  },
);

it("gives a revealed seed only to the rounds whose commitment it fits", async () => {
  const file = csv(rowsOf(BOTH, pair, cards).map(({ "Server seed": _, ...row }) => row));
  const report = await audit(file, { seeds: { serverSeed: "night table" } });
  expect([found(report), report.left.rows]).toEqual([[], 40]);
  expect(messages(await audit(file, { seeds: { serverSeed: "other" } }))).toContain("used for no round");
});

it("holds a file's only seed to the commitment that the player kept", async () => {
  const report = await audit(csv(rowsOf(FIRST, pair, cards)), {
    seeds: { commitment: SECOND[0].commitment },
  });
  expect(report.counts).toEqual({ "wrong-commitment": 40 });
});

it("names the likely cause of a history that is out by one, and owes nothing on it", async () => {
  const report = await audit(
    csv(rowsOf(FIRST, pair, cards, winner, bet, ({ nonce }) => ({ Nonce: nonce + 1 }))),
  );
  expect([report.findings[0].message, report.money.underpaid.bets]).toEqual([
    expect.stringContaining("cards of nonce 0"),
    0,
  ]);
});

it("doubts the seeds when many payouts do not fit them, and not when one does not", async () => {
  const rows = rowsOf(FIRST, ({ nonce }) => ({ nonce }), bet);
  const doubts = async (rows, seeds) => /right seeds/.test(messages(await audit(csv(rows), { seeds })));
  expect(await doubts(rows, { ...SEEDS, clientSeed: "other words" })).toBe(true);
  expect(await doubts(rows.with(AT, { ...rows[AT], Profit: 19 }), SEEDS)).toBe(false);
});

it("reads a file with a space after each comma and a row of totals, and says so", async () => {
  const file = `${csv(rowsOf(BOTH, pair, bet))}\nTotal,,,1560,,1600,`.replaceAll(",", ", ");
  const report = await audit(file);
  expect([report.coups, found(report)]).toEqual([80, []]);
  expect(report.reading.notes.join()).toContain("no part of a seed");
});

it("reads seeds from the object round a list of bets", async () => {
  const file = JSON.stringify({
    ...SEEDS,
    bets: FIRST.map((round) => ({ nonce: round.nonce, ...bet(round) })),
  });
  const report = await audit(file);
  expect([report.coups, found(report), report.money.bets]).toEqual([40, [], 40]);
});

it("passes over other games, and says so", async () => {
  const rows = rowsOf(FIRST, ({ nonce }) => ({ Game: nonce === AT ? "Dice" : "Baccarat" }), pair, bet);
  const report = await audit(csv(rows.with(AT, { ...rows[AT], Profit: 7 })));
  expect([report.coups, found(report), report.reading.passedOver[0].reason]).toEqual([
    39,
    [],
    "a bet on another game",
  ]);
});

it.each([{ Nonce: "four" }, { Nonce: -1 }, { "Server seed (hashed)": "0c0f" }])(
  "cannot read a row with %j",
  async (change) => {
    const rows = rowsOf(FIRST, pair, cards);
    expect(found(await audit(csv(rows.with(AT, { ...rows[AT], ...change }))))).toEqual([
      `${AT + 2} unreadable-row`,
    ]);
  },
);

it("says what it could not derive", async () => {
  const rows = rowsOf(FIRST, pair, cards);
  expect(messages(await audit(csv(rows.with(AT, { ...rows[AT], Nonce: "" }))))).toContain(
    "1 round has no nonce",
  );
  expect(messages(await audit(csv(rowsOf(FIRST, ({ nonce }) => ({ nonce }), cards))))).toContain(
    "nonces, but no seeds",
  );
  await expect(audit(csv(rowsOf(FIRST, cards)), { seeds: SEEDS })).rejects.toThrow("no column of nonces");
});
