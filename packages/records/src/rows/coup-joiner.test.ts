import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { questionOf } from "../../../../test/support/answers.js";
import { audit, places } from "../../../../test/support/audit.js";
import { csv, jsonl, makeHands, netOf } from "../../../../test/support/records.js";
import { total } from "../../../../test/support/rules.js";
import { HELD_LIMITS } from "./coup-joiner.js";

const sample = (name) => readFileSync(new URL(`../../../../test/records/${name}`, import.meta.url), "utf8");
const HANDS = makeHands(80, { faultEvery: 7 });
const cardsOf = ({ player, banker }) => [player, banker];
const table = (rows) => {
  const names = [...new Set(rows.flatMap(Object.keys))];
  return csv([names, ...rows.map((row) => names.map((name) => row[name]))]);
};
const unchecked = ({ reading }) => reading.unchecked.map(({ message }) => message).join();

function expectRead({ records, findings }, bets = 0, hands = HANDS) {
  expect(records.map(cardsOf)).toEqual(hands.map(cardsOf));
  expect(records.map((record) => record.bets.length)).toEqual(hands.map(() => bets));
  expect(findings.map(({ coup, code }) => [coup, code])).toEqual(
    hands.flatMap((h, index) => (h.isFaulty ? [[index + 1, "player-should-draw"]] : [])),
  );
}

describe("the sample records", () => {
  it("live-snapshots.jsonl", async () => {
    const { findings, summary } = await audit(sample("live-snapshots.jsonl"));
    expect(findings).toMatchObject([{ coup: 4, code: "banker-should-stand" }]);
    expect(summary.outcomes).toEqual({ player: 2, banker: 3, tie: 1 });
  });

  it("in-progress.json has no finished coup, and offers no flag", async () => {
    expect(await questionOf(sample("in-progress.json"))).toEqual({
      question: expect.stringContaining("no finished coup"),
      offers: [],
    });
  });

  it.each([
    ["unknown-bet.csv", 2],
    ["settled-twice.csv", 4],
  ])("%s has %i coups", async (name, coups) => {
    const { summary, codes } = await audit(sample(name));
    expect(summary.coups).toBe(coups);
    expect(codes).not.toContain("too-many-copies");
  });
});

describe("a feed that sends each coup as it grows", () => {
  /** A message before the deal, one for each card, and the result twice. */
  function states(h, more = () => ({})) {
    const [player, banker] = [[], []];
    const state = (status, last = {}) => ({
      gameId: `g${h.round}`,
      status,
      player: { cards: [...player], score: total(player) },
      banker: { cards: [...banker], score: total(banker) },
      ...more(status),
      ...last,
    });
    const all = [state("Betting")];
    for (let at = 0; at < 3; at++)
      for (const [own, cards] of [
        [player, h.player],
        [banker, h.banker],
      ])
        if (cards[at] && own.push(cards[at])) all.push(state("Dealing"));
    return [...all, state("Finished", { winner: h.winner }), state("Finished", { winner: h.winner })];
  }
  const feed = () => HANDS.flatMap((h) => states(h));

  it("is judged once for each coup", async () => expectRead(await audit(jsonl(feed()))));

  it("with no status and no winner", async () => {
    const hands = HANDS.slice(0, 79);
    expectRead(
      await audit(jsonl(hands.flatMap((h) => states(h)).map(({ status, winner, ...rest }) => rest))),
      0,
      hands,
    );
  });

  it("with no round to go by", async () => {
    expectRead(
      await audit(
        jsonl(
          feed()
            .filter((_, at, all) => !all[at - 1]?.winner)
            .map(({ gameId, ...rest }) => rest),
        ),
      ),
    );
  });

  it("with a code for a winner that is still to come", async () => {
    const code = ({ winner }) => ["banker", "player", "tie"].indexOf(winner) + 1;
    expectRead(await audit(jsonl(feed().map((state) => ({ ...state, winner: code(state) })))));
  });

  it("with totals and no cards", async () => {
    const scores = ({ gameId, player, banker, winner }) => ({
      gameId,
      playerScore: player.score,
      bankerScore: banker.score,
      winner,
    });
    const { records, findings } = await audit(jsonl(feed().map(scores)));
    expect([records.map(({ playerTotal }) => playerTotal), findings]).toEqual([
      HANDS.map(({ playerTotal }) => playerTotal),
      [],
    ]);
  });

  it("with a message for each card alone, from two tables at once", async () => {
    const events = ({ round, ...h }) => [
      ...[0, 1, 2].flatMap((at) =>
        ["player", "banker"].flatMap((side) => (h[side][at] ? { round, side, card: h[side][at] } : [])),
      ),
      { round, winner: h.winner },
    ];
    const pairs = HANDS.slice(0, 40).map((_, index) => [
      events(HANDS[2 * index]),
      events(HANDS[2 * index + 1]),
    ]);
    const result = await audit(
      jsonl(
        pairs.flatMap((pair) => [...Array(7).keys()].flatMap((at) => pair.flatMap((own) => own[at] ?? []))),
      ),
    );
    expectRead(result);
    expect(result.records.map(({ winner }) => winner)).toEqual(HANDS.map(({ winner }) => winner));
  });

  it("from two tables at once", async () => {
    const pairs = HANDS.slice(0, 40).map((_, index) => [
      states(HANDS[2 * index]),
      states(HANDS[2 * index + 1]),
    ]);
    expectRead(
      await audit(
        jsonl(
          pairs.flatMap((pair) => [...Array(9).keys()].flatMap((at) => pair.flatMap((own) => own[at] ?? []))),
        ),
      ),
    );
  });

  it("with its bets in every message", async () => {
    const bets = (h) => (status) => ({
      bets: [{ on: h.on, stake: h.stake, ...(status === "Finished" && { net: h.net }) }],
    });
    const result = await audit(jsonl(HANDS.flatMap((h) => states(h, bets(h)))));
    expectRead(result, 1);
    expect(result.records.map(({ bets }) => bets[0].net)).toEqual(HANDS.map(({ net }) => 100 * net));
  });

  it("with the winner in a message of its own", async () => {
    const messages = HANDS.flatMap((h) => [
      ...states(h).slice(0, -2),
      { gameId: `g${h.round}`, winner: h.winner },
    ]);
    const result = await audit(jsonl([states(HANDS[0]).at(-1), ...messages]));
    expectRead(result);
    expect(result.records.map(({ winner }) => winner)).toEqual(HANDS.map(({ winner }) => winner));
  });

  it("shows any card or total that is changed in any message", { tags: "sweep" }, async () => {
    const sound = makeHands(4).flatMap((h) => states(h));
    for (const [index, { player }] of sound.entries()) {
      if (player.cards.length === 0) continue;
      const [first, ...rest] = player.cards;
      const otherSuit = first[0] + (first[1] === "S" ? "H" : "S");
      for (const changed of [
        { ...player, cards: [otherSuit, ...rest] },
        { ...player, score: 11 },
      ]) {
        const { findings } = await audit(jsonl(sound.with(index, { ...sound[index], player: changed })));
        expect(findings.length, `line ${index + 1}`).toBeGreaterThan(0);
      }
    }
  });

  it("lists a coup that was cut off as unchecked, and not as a misdeal", async () => {
    const cut = HANDS.findLast((h) => h.player.length === 3);
    const result = await audit(jsonl([...feed(), ...states({ ...cut, round: 99 }).slice(0, 5)]));
    expectRead(result);
    expect(unchecked(result)).toContain("1 coup still being dealt");
  });
});

describe("the rows of one round", () => {
  const hand = (h) => ({
    round: h.round,
    player: h.player.join(" "),
    banker: h.banker.join(" "),
    winner: h.winner,
  });
  const bet = (h, user) => ({ user, bet: h.on, stake: h.stake, net: netOf(h.on, h.stake, h.winner) });
  const inShoe = (h) => ({ shoe: h.shoe, round: 1 + ((h.round - 1) % 40) });
  const USERS = [..."abcdefghij"];

  it("sorted by bettor are one coup, whose cards count once", async () => {
    expectRead(
      await audit(
        table(USERS.flatMap((user) => HANDS.map((h) => ({ ...hand(h), ...inShoe(h), ...bet(h, user) })))),
      ),
      10,
    );
  });

  it.each([table, jsonl])("may be bets that are all listed after the hands, or before", async (write) => {
    const [hands, bets] = [
      HANDS.map((h) => ({ ...hand(h), ...inShoe(h) })),
      HANDS.map((h) => ({ ...inShoe(h), ...bet(h, "a") })),
    ];
    expectRead(await audit(write([...hands, ...bets])), 1);
    expectRead(await audit(write([...bets, ...hands])), 1);
  });

  it("keep each of two like bets, where only the last row names the winner", async () => {
    expectRead(
      await audit(
        table(
          HANDS.flatMap((h) =>
            [undefined, h.winner].map((winner) => ({ ...hand(h), winner, ...bet(h, "a") })),
          ),
        ),
      ),
      2,
    );
  });

  it("are not taken for a growing hand when a paid bet's row lacks a card", async () => {
    const { winner, ...row } = {
      ...hand(HANDS[0]),
      ...bet(HANDS[0], "a"),
      player: "2C 3D 4H",
      banker: "KS 7S",
    };
    expect((await audit(table([{ ...row, player: "2C 3D" }, row]))).codes).toContain("player-should-draw");
  });

  it("are not found in two coups that only share a number and their point values", async () => {
    const rows = [1, 2, 3, 1, 2, 3].map((round) => ({ round, player: "9 0", banker: "2 3" }));
    expect((await audit(table(rows))).summary.coups).toBe(6);
  });

  it("keep to their own table", async () => {
    const at = (h) => ({ table: h.round % 2, round: Math.ceil(h.round / 2) });
    expectRead(
      await audit(
        jsonl([
          ...HANDS.map((h) => ({ ...hand(h), ...at(h) })),
          ...HANDS.map((h) => ({ ...at(h), ...bet(h, "a") })),
        ]),
      ),
      1,
    );
  });

  it("keep to the nearer hand, where round numbers come again", async () => {
    const round = (h) => ({ round: inShoe(h).round });
    expectRead(
      await audit(
        jsonl(
          HANDS.flatMap((h) => [
            { ...round(h), ...bet(h, "a") },
            { ...hand(h), ...round(h) },
          ]),
        ),
      ),
      1,
    );
  });

  it("are not guessed at, where a bet could be on either of two hands", async () => {
    const hands = makeHands(80).map((h) => ({ ...hand(h), round: inShoe(h).round }));
    const { findings } = await audit(jsonl([...hands, { round: 3, ...bet(HANDS[2], "a") }]));
    expect(places(findings)).toEqual([[81, "unreadable-row"]]);
  });

  it("that disagree about a card are judged apart, with a note", async () => {
    const rows = ["a", "b"].flatMap((user) => makeHands(5).map((h) => ({ ...hand(h), ...bet(h, user) })));
    rows[6].player = rows[6].player.replace(/[SHDC]/, (suit) => (suit === "S" ? "H" : "S"));
    const { summary, reading } = await audit(table(rows));
    expect(summary.coups).toBe(6);
    expect(reading.notes.join()).toMatch(/round id of an earlier hand.*line 8/);
  });

  it("are joined up to the limit, and reported past it", { tags: ["sweep"] }, async () => {
    const [h] = makeHands(1);
    const count = HELD_LIMITS.coups + 3_000;
    const hands = Array.from({ length: count }, (_, round) => ({ ...hand(h), round, ...bet(h, "a") }));
    const late = [count - HELD_LIMITS.coups, 0].map((round) => ({ round, ...bet(h, "b") }));
    const { findings, records } = await audit(
      table([...hands.toSpliced(1_000, 0, { round: 1, ...bet(h, "b") }), ...late]),
    );
    expect(records[count - HELD_LIMITS.coups].bets).toHaveLength(2);
    expect(places(findings)).toEqual([[count + 4, "unreadable-row"]]);
  });
});
