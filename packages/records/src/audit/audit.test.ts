import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { auditing } from "../../../../test/support/audit.js";
import { csv, jsonl, makeHands, xlsx } from "../../../../test/support/records.js";
import { points } from "../../../../test/support/rules.js";
import { startRecorder } from "../../../engine/src/judge/recorded-log.js";
import { verifyLog } from "../../../library/src/index.js";
import { recordingJudge } from "../../../replay-cli/src/records/recording-judge.js";
import { InputError } from "../../../text/src/input-error.js";

const audit = auditing();
const HANDS = makeHands(60);
const lines = (...rows) => `${rows.join("\n")}\n`;
const table = (header, row) =>
  csv([header.split(","), ...HANDS.map((h) => [h.player.join(" "), h.banker.join(" "), ...row(h)])]);
const places = (findings) => findings.map(({ line, code }) => [line, code]);

// Player wins with a natural, Banker wins with a natural, and a tie of sevens.
const [PLAYER, BANKER, TIE] = ["9H KD,2C 3S", "2C 3S,9H KD", "7H KD,7C QS"];

describe("an ambiguous file names the cause, and the setting settles it", () => {
  const zeros = csv([
    ["P1", "P2", "P3", "B1", "B2", "B3"],
    ...HANDS.map((h) =>
      [h.player, h.banker].flatMap((cards) => [0, 1, 2].map((at) => (cards[at] ? points(cards[at]) : 0))),
    ),
  ]);
  it.each([
    [
      "unnamed hands",
      table("left,right", () => []),
      "--map player=left --map banker=right",
      { columns: { player: ["left"], banker: ["right"] } },
    ],
    [
      "no header",
      table("a,b", () => []).replace("a,b\n", ""),
      "--map 'player=#1' --map 'banker=#2'",
      { columns: { player: ["#1"], banker: ["#2"] } },
    ],
    [
      "unnamed hands in JSON",
      JSON.stringify({ all: HANDS.map((h) => ({ x: h.player.join(" "), y: h.banker })) }),
      "--map player=x",
      { columns: { player: ["x"], banker: ["y"] } },
    ],
    ["a third card of 0", zeros, "--third-zero either", { thirdZero: "either" }],
    [
      "winners as codes",
      table("player,banker,winner", (h) => [["player", "banker", "tie"].indexOf(h.winner)]),
      "--word 0=player",
      { words: { 0: "player", 1: "banker", 2: "tie" } },
    ],
    [
      "third cards under a strange name",
      csv([
        ["player", "banker", "zusatz"],
        ...HANDS.map((h) => [h.player.slice(0, 2).join(" "), h.banker.join(" "), h.player[2]]),
      ]),
      "--map player=player,zusatz",
      { columns: { player: ["player,zusatz"] } },
    ],
    [
      "two winners",
      table("player,banker,result,outcome", (h) => [h.winner, h.on]),
      "--map winner=result",
      { columns: { winner: ["result"] } },
    ],
    [
      "sides under a strange name",
      table("player,banker,foo", (h) => [h.winner]),
      "--map winner=foo",
      { columns: { winner: ["foo"] } },
    ],
    [
      "stakes on no bet",
      table("player,banker,stake,net", (h) => [10, { player: 10, banker: -10, tie: 0 }[h.winner]]),
      "--map stake.banker=stake",
      { columns: { "stake.player": ["stake"] } },
    ],
    [
      "1.250",
      table("player,banker,bet,stake", () => ["player", "1.250"]),
      "--decimal comma",
      { decimal: "comma" },
    ],
    [
      "a net that holds the stake",
      table("player,banker,bet,stake,net", (h) => [h.on, h.stake, h.net + h.stake]),
      "--payout return",
      { payout: "return" },
    ],
    [
      "returns beside losses",
      table("player,banker,bet,stake,payout", (h) => [h.on, h.stake, h.net < 0 ? h.net : h.net + h.stake]),
      "--payout return-or-loss",
      { payout: "return-or-loss" },
    ],
  ])("%s", async (_, contents, flag, settings) => {
    await expect(audit(contents)).rejects.toThrow(flag);
    const { records, findings } = await audit(contents, settings);
    expect([records.length, findings]).toEqual([HANDS.length, []]);
  });

  it.each([
    ["ranks from 0", (card) => "A23456789TJQK".indexOf(card[0]), "zeros beside 11"],
    [
      "places in a deck",
      (card) => "A23456789TJQK".indexOf(card[0]) + 13 * "SHDC".indexOf(card[1]),
      /past 14|not a hand/,
    ],
  ])("does not read %s as ranks", async (_, write, cause) => {
    const file = jsonl(
      HANDS.map((h) => ({ player_cards: h.player.map(write), banker_cards: h.banker.map(write) })),
    );
    await expect(audit(file)).rejects.toThrow(cause);
  });
});

describe("a file with no hands is never clean", () => {
  it.each([
    "",
    "\n\n",
    "player,banker\n",
    "[]",
    '{"rounds":[]}',
    "a,b\n1,2\n",
    "player,banker\nZZ,YY\n",
    "winner\nP\nB\n",
    '{"a":1}\n{"a":2}\n',
    "player,banker,winner\n,,P\n",
  ])("%j", async (contents) => {
    await expect(audit(contents)).rejects.toThrow(InputError);
  });
});

describe("a bad row is a finding, on its real line", () => {
  it.each([
    "9H ZZ,2C 3S,P",
    "9H KD,,P",
    ",,P",
    '"9H KD,2C 3S,P',
    "9H,KD,2C,3S,P",
    "this is not a hand",
    "xx,yy,Player",
    "9H 15,2C 3S,P",
    `${"9H ".repeat(9)},2C 3S,P`,
  ])("%s", async (row) => {
    const { findings, summary } = await audit(
      lines("A title", "", "player,banker,winner", `"9H\nKD",2C 3S,P`, "", row, `${PLAYER},B`, `${PLAYER},P`),
    );
    expect(places(findings)).toEqual([
      [7, "unreadable-row"],
      [8, "wrong-winner"],
    ]);
    expect(summary.coups).toBe(3);
  });

  it("still judges a hand whose bet or winner cannot be read", async () => {
    const header = "player,banker,winner,bet,stake,net";
    const { findings } = await audit(
      lines(
        header,
        `${PLAYER},P,P,10,10`,
        `${PLAYER},B,Super 9,10,-10`,
        `${PLAYER},huh,P,10,10`,
        `${PLAYER},P,P,ten,10`,
        `${PLAYER},P,P,1e30,10`,
      ),
    );
    expect(places(findings)).toEqual([
      [3, "wrong-winner"],
      ...[3, 4, 5, 6].map((line) => [line, "unreadable-row"]),
    ]);
  });

  it("in JSON and JSON Lines", async () => {
    const sound = { player: "9H KD", banker: "2C 3S" };
    const entries = [sound, { player: "ZZ", banker: "YY" }, { player: ["9H", "KD"] }, sound];
    const unreadable = (...numbers) => numbers.map((line) => [line, "unreadable-row"]);
    expect(places((await audit(JSON.stringify(entries, null, 1))).findings)).toEqual(unreadable(6, 10));
    expect(places((await audit(`{"play\n\n${jsonl(entries)}`)).findings)).toEqual(unreadable(1, 4, 5));
  });

  it("in a workbook, with its sheet", async () => {
    const rows = [[], ["Title"], [], ["Player", "Banker"], ["9H KD", "2C 3S"], [], ["9H KD 2C", "2C 3S"]];
    const { findings } = await audit(xlsx({ One: rows.slice(0, 5), Two: rows }));
    expect(findings).toMatchObject([{ sheet: "Two", line: 7, coup: 3, code: "drew-on-natural" }]);
  });

  it("on the row of the bet, where a coup has several", async () => {
    const { findings } = await audit(
      lines("round,player,banker,bet,stake,net", `1,${TIE},tie,10,80`, `1,${TIE},banker,10,-10`),
    );
    expect(findings).toMatchObject([{ line: 3, coup: 1, code: "wrong-payout", underpaid: 1000 }]);
  });
});

describe("money", () => {
  it("counts what is owed once, by the remedy", async () => {
    // Player's natural 9 won, but drew to 1 and lost to Banker's 5. The Banker bet was also paid without commission.
    const { codes, summary } = await audit(
      lines(
        "round,player,banker,bet,stake,net",
        "1,9H KD 2S,2C 3S,player,10,-10",
        "1,9H KD 2S,2C 3S,banker,100,100",
      ),
    );
    expect(codes).toEqual(["drew-on-natural", "wrong-payout"]);
    expect(summary.money).toEqual({
      bets: 2,
      underpaid: { bets: 1, amount: 2000 },
      overpaid: { bets: 1, amount: 20000 },
    });
    expect(summary.cells).toMatchObject([{ cell: "natural", faults: 1, reached: 1 }]);
  });

  it("leaves a 0 unchecked where payouts are winnings, and checks it where they are returns", async () => {
    const file = (win) =>
      lines("player,banker,bet,stake,payout", `${PLAYER},P,10,${win}`, `${BANKER},P,10,0`, `${TIE},P,10,0`);
    const winnings = await audit(file(10));
    expect(winnings.codes).toEqual([]);
    expect(winnings.reading.unchecked).toContainEqual(expect.objectContaining({ what: "payouts", count: 2 }));
    expect(places((await audit(file(20))).findings)).toEqual([[4, "wrong-payout"]]);
  });

  it("is not steered by a commission that is always missing", async () => {
    const { codes } = await audit(
      table("player,banker,bet,stake,payout", (h) => [
        "banker",
        100,
        { banker: 200, tie: 100, player: 0 }[h.winner],
      ]),
    );
    expect(codes).toEqual(HANDS.filter(({ winner }) => winner === "banker").map(() => "wrong-payout"));
  });

  it("allows a payout finer than a cent", async () => {
    expect((await audit(lines("player,banker,bet,stake,net", `${BANKER},B,12.5,11.875`))).codes).toEqual([]);
  });

  it("finds bets that first appear after the sample", async () => {
    const hand = { player: ["9H", "KD"], banker: ["2C", "3S"] };
    const { findings } = await audit(
      jsonl([...Array(2500).fill(hand), { ...hand, bet: "player", stake: 10, net: -10 }]),
    );
    expect(places(findings)).toEqual([[2501, "wrong-payout"]]);
  });
});

describe("shoes", () => {
  const run = (header, mark) =>
    audit(
      lines(
        `${header},player,banker`,
        ...Array.from(
          { length: 10 },
          (_, index) => `${mark(index)},9H ${"TJQK"[index % 4]}D,${["2C 3S", "3C 2S"][index % 2]}`,
        ),
      ),
    );
  it.each([
    ["one shoe", "shoe", () => 1, 2],
    ["a mark on the first row only", "shoe", (index) => (index ? "" : 1), 2],
    ["a number that each game uses", "game,shoe", (index) => `${index < 5 ? 1 : 2},1`, 0],
    ["rounds that start again", "round,shoe", (index) => `${1 + (index % 5)},1`, 0],
    ["two tables", "table,shoe", (index) => `${index % 2},1`, 0],
    ["the file's own count of decks", "decks,shoe", () => "6,1", 4],
    ["a count of shoes", "num_shoes", () => 1, 0],
  ])("%s", async (_, header, mark, count) => {
    expect((await run(header, mark)).codes).toEqual(Array(count).fill("too-many-copies"));
  });
});

describe("times", () => {
  it.each([
    ["2026-03-14 21:04:05", "2026-03-14T21:04:05"],
    ["2026-03-14T21:04:05.250+0800", "2026-03-14T21:04:05.250+08:00"],
    ["14.03.2026 21:04", "2026-03-14T21:04:00"],
    ["3/14/26 9:04 PM", "2026-03-14T21:04:00"],
    ["14-Mar-2026 21:04:05 UTC", "2026-03-14T21:04:05Z"],
    ["2026年3月14日 21:04", "2026-03-14T21:04:00"],
    ["1773522245", "2026-03-14T21:04:05Z"],
    ["46095.5", "2026-03-14T12:00:00"],
    ["03/04/2026 21:04", undefined],
    ["2026-02-30 21:04", undefined],
  ])("%s", async (text, at) => {
    const { records, reading } = await audit(lines("time,player,banker", `${text},${PLAYER}`));
    expect(records[0].at).toBe(at);
    expect(reading.notes.join().includes("could not be read")).toBe(at === undefined);
  });
});

describe("seeded fuzzing", () => {
  const few = makeHands(8, { faultEvery: 3 });
  const flat = few.map((h) => ({
    time: "2026-03-14 21:04:05",
    shoe: 1,
    round: h.round,
    player: h.player.join(" "),
    banker: h.banker.join(" "),
    player_total: h.playerTotal,
    winner: h.winner,
    seat: 2,
    bet: h.on,
    stake: h.stake,
    payout: h.net,
  }));
  const nested = few.map((h) => ({
    round: h.round,
    player: { cards: h.player },
    banker: { cards: h.banker },
    bets: [{ user: "Ann", on: h.on, stake: h.stake, net: h.net }],
  }));
  const numRuns = Number(process.env.BACCARAT_FUZZ_RUNS ?? 150);

  /** It is refused in words, or its log is sound and holds exactly the faults that the audit found. */
  async function holds(contents) {
    const log = [];
    let recorder: ReturnType<typeof startRecorder>;
    const recording = (ruleset) => {
      recorder = startRecorder(ruleset, { name: "fuzz" }, (line) => log.push(line));
      return recordingJudge(recorder);
    };
    const result = await audit(contents, {}, recording).catch(
      (error) => expect(error).toBeInstanceOf(InputError) && undefined,
    );
    if (!result) return;
    recorder.close();
    expect(result.summary.coups).toBeGreaterThan(0);
    expect(verifyLog(log).problems.map(({ code }) => code)).toEqual(result.codes);
  }

  it("damaged bytes", () => {
    const files = [
      csv([Object.keys(flat[0]), ...flat.map(Object.values)]),
      jsonl(nested),
      JSON.stringify({ shoes: [{ hands: nested }] }, null, 1),
      xlsx({ One: [Object.keys(flat[0]), ...flat.map(Object.values)] }),
    ];
    const edit = fc.tuple(
      fc.nat(),
      fc.nat(6),
      fc.oneof(
        fc.constantFrom('"', ",", "\n", "[", "{", "-", "0", "99999999999999999999", "\\ud800"),
        fc.string({ unit: "binary", maxLength: 3 }),
      ),
    );
    const damage = (bytes, [at, cut, text]) =>
      Buffer.concat([
        bytes.subarray(0, at % bytes.length),
        Buffer.from(text),
        bytes.subarray((at % bytes.length) + cut),
      ]);
    return fc.assert(
      fc.asyncProperty(
        fc.constantFrom(...files),
        fc.array(fc.noBias(edit), { minLength: 1, maxLength: 5 }),
        (file, edits) => holds(edits.reduce(damage, Buffer.from(file))),
      ),
      { seed: 4, numRuns },
    );
  });

  it("any value in any field", () => {
    const keys = [
      ...Object.keys(flat[0]),
      "bets",
      "table",
      "dealer",
      "user",
      "decks",
      "commission",
      "tie_bet",
      "player_third",
      "__proto__",
    ];
    const value = fc.oneof(
      fc.jsonValue({ maxDepth: 2 }),
      fc.constantFrom("\ud800", "x".repeat(3000), -0, 1e300, 15, "-0", 0.001, "9999-99-99"),
    );
    const edits = fc.array(fc.tuple(fc.nat(7), fc.constantFrom(...keys), value), {
      minLength: 1,
      maxLength: 6,
    });
    const change = (rows, [at, key, value]) => rows.with(at, { ...rows[at], [key]: value });
    return fc.assert(
      fc.asyncProperty(edits, (list) => holds(jsonl(list.reduce(change, flat)))),
      { seed: 4, numRuns },
    );
  });

  it("a changed card is never passed in silence", () => {
    const junk = fc.stringMatching(/^[E-GIL-MPRU-WYZ!@%]{1,3}$/);
    return fc.assert(
      fc.asyncProperty(fc.nat(59), junk, async (at, text) => {
        const rows = HANDS.map((h, index) => [
          index === at ? `${text} ${h.player[1]}` : h.player.join(" "),
          h.banker.join(" "),
        ]);
        expect(places((await audit(csv([["player", "banker"], ...rows]))).findings)).toEqual([
          [at + 2, "unreadable-row"],
        ]);
      }),
      { seed: 4, numRuns: 30 },
    );
  });
});
