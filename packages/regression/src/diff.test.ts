import { describe, expect, it } from "vitest";
import { startRecorder } from "../../engine/src/judge/recorded-log.js";
import { createSigner, openTable, resolveRules } from "../../library/src/index.js";
import { ComparableEvents } from "./comparable-events.js";
import { diffLogs } from "./diff.js";

// Player wins, Banker wins, Player wins.
const CARDS = "9H 2C KD 3S  2C 9H 3S KD  8H 2C KD 3S";
const AT = "2026-03-01T22:00:00Z";
const bet = (seat, on, stake) => ({ type: "bet", seat, on, stake });
const deal = { type: "deal" };
const GAME = [bet(1, "banker", 2000), bet(2, "tie", 100), deal, bet(1, "banker", 2000), deal, deal];

function play(commands = GAME, options = { cards: CARDS }) {
  const table = openTable(options);
  for (const command of [
    { type: "join", seat: 1 },
    { type: "join", seat: 2 },
    ...commands,
    { type: "close" },
  ])
    table.send(command);
  return table.log();
}
const diff = (one, other) => diffLogs(new ComparableEvents(one, {}), new ComparableEvents(other, {}));

describe("diff", () => {
  it("looks past times, ids, signatures, the order of bets and the kind of shoe", () => {
    const stamped = [GAME[1], GAME[0], ...GAME.slice(2)].map((command) => ({
      ...command,
      at: AT,
      commandId: "c",
    }));
    const signer = createSigner("11".repeat(32));
    expect(diff(play(), play(stamped, { cards: CARDS, table: "T", signer }))).toMatchObject({
      same: true,
      coup: null,
    });

    const seeded = play(GAME, { seed: "one" });
    const cards = [...seeded.matchAll(/"card":"(..)"/g)].map(([, card]) => card);
    expect(diff(seeded, play(GAME, { cards })).same).toBe(true);
    expect(diff(seeded, play(GAME, { seed: "one", sealed: true })).same).toBe(true);
  });

  const voiding = { type: "void-coup", coup: 1, by: "Pit", reason: "Camera", at: AT };
  it.each([
    ["a suit", play(GAME, { cards: CARDS.replace("8H", "8S") }), 3, 0n],
    ["a stake", play(GAME.with(3, bet(1, "banker", 4000))), 2, 1900n],
    ["a payout", play(GAME, { cards: CARDS, rules: "ez" }), 2, 100n],
    ["the holder", play(GAME.toSpliced(3, 0, { type: "leave", seat: 2 })), 2, 0n],
    ["a refusal", play(GAME.toSpliced(5, 0, bet(9, "tie", 1))), 3, 0n],
    ["a later void", play([...GAME, voiding]), 1, 2000n],
    ["an early end", play(GAME.slice(0, -1)), 3, 0n],
    ["the unit of money", play(GAME, { cards: CARDS, rules: { minorDigits: 1 } }), 1, -900n],
  ])("finds %s, either way round", (_, other, coup, difference) => {
    const [forth, back] = [diff(play(), other), diff(other, play())];
    expect([forth.same, forth.coup, forth.seats[0].difference]).toEqual([false, coup, difference]);
    expect([back.same, back.coup, back.seats[0].difference]).toEqual([false, coup, -difference]);
  });

  it("never calls a damaged log the same, even as itself", () => {
    const damaged = play().replace(/"hash":"./, '"hash":"x');
    const cutShort = play().trim().split("\n").slice(0, -2);
    for (const log of [damaged, cutShort])
      expect([diff(log, log).same, diff(play(), log).same]).toEqual([false, false]);
  });

  it("compares a hand dealt elsewhere with one of our own", () => {
    const recorded = (net) => {
      const lines = [];
      const recorder = startRecorder(resolveRules(), {}, (line) => lines.push(line));
      recorder.hand({
        player: ["9H", "KD"],
        banker: ["2C", "3S"],
        bets: [{ seat: 1, on: "banker", stake: 2000, net }],
      });
      recorder.close();
      return lines;
    };
    const own = play([GAME[0], deal]);
    expect(diff(own, recorded(-2000)).same).toBe(true);
    expect(diff(own, recorded(0))).toMatchObject({ coup: 1, seats: [{ difference: 2000n }] });
  });
});

it("tells apart the bettors of a record that names them but gives no seats", () => {
  const record = (winner, loser) => {
    const lines = [];
    const recorder = startRecorder(resolveRules(), { name: "accounts" }, (line) => lines.push(line));
    const bets = [
      { seat: 1, player: winner, on: "player", stake: 100, net: 100 },
      { seat: 1, player: loser, on: "banker", stake: 100, net: -100 },
    ];
    recorder.hand({ player: ["9H", "KD"], banker: ["2C", "3S"], bets });
    recorder.close();
    return lines;
  };
  expect(diff(record("A", "B"), record("B", "A"))).toMatchObject({
    same: false,
    seats: [
      { player: "A", difference: -200n },
      { player: "B", difference: 200n },
    ],
  });
});
