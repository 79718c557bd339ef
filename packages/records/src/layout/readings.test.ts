import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { auditWith, questionOf } from "../../../../test/support/answers.js";
import { audit, places } from "../../../../test/support/audit.js";
import { csv, jsonl, makeHands } from "../../../../test/support/records.js";
import { points } from "../../../../test/support/rules.js";
import { parseMapping } from "./mapping.js";

const sample = (name) => readFileSync(new URL(`../../../../test/records/${name}`, import.meta.url));
const HANDS = makeHands(60, { faultEvery: 7 });
const FEW = HANDS.slice(0, 6);

const rank = (card) => "A23456789TJQK".indexOf(card[0]);
const aceLast = (card) => (rank(card) + 12) % 13;
const suit = (card) => "SHDC".indexOf(card[1]);
const values = ({ player, banker }) => [player.map(points), banker.map(points)];
const dealt = ({ player, banker }) =>
  [player[0], banker[0], player[1], banker[1], player[2], banker[2]].filter(Boolean);
const three = (cards, write, none) => [0, 1, 2].map((at) => (cards[at] ? write(cards[at]) : none));
const totals = (h) => ({ playerTotal: h.playerTotal, bankerTotal: h.bankerTotal });
const table = (rows) => csv([Object.keys(rows[0]), ...rows.map(Object.values)]);
const coupsAndCodes = ({ findings }) => findings.map(({ coup, code }) => [coup, code]);

function expectRead(result, hands) {
  expect(result.records.map(values)).toEqual(hands.map(values));
  expect(coupsAndCodes(result)).toEqual(
    hands.flatMap((h, index) => (h.isFaulty ? [[index + 1, "player-should-draw"]] : [])),
  );
}

function expectBase(result) {
  expect(coupsAndCodes(result)).toEqual([[4, "banker-should-stand"]]);
  expect(result.summary.outcomes).toEqual({ player: 2, banker: 3, tie: 1 });
}

const CODES = {
  "ace-11": (card) => (card[0] === "A" ? 11 : points(card) || 10),
  "ranks-0": rank,
  "ranks-0-ace-last": aceLast,
  "ranks-1-ace-last": (card) => aceLast(card) + 1,
  "deck-0": (card) => 13 * suit(card) + rank(card),
  "deck-1": (card) => 13 * suit(card) + rank(card) + 1,
  "deck-0-ace-last": (card) => 13 * suit(card) + aceLast(card),
  "deck-1-ace-last": (card) => 13 * suit(card) + aceLast(card) + 1,
  "deck-0-by-rank": (card) => 4 * rank(card) + suit(card),
  "deck-1-by-rank": (card) => 4 * rank(card) + suit(card) + 1,
  "deck-0-by-rank-ace-last": (card) => 4 * aceLast(card) + suit(card),
  "deck-1-by-rank-ace-last": (card) => 4 * aceLast(card) + suit(card) + 1,
  "shoe-0": (card) => 52 * (rank(card) % 8) + 13 * suit(card) + rank(card),
  hundreds: (card) => 100 * (suit(card) + 1) + rank(card) + 1,
  sixteens: (card) => 16 * suit(card) + rank(card) + 1,
  "rank-then-suit": (card) => 10 * (rank(card) + 1) + suit(card) + 1,
};
const inCode = (write) => (h) => ({ playerCards: h.player.map(write), bankerCards: h.banker.map(write) });

describe("the sample records", () => {
  it.each(["hand-after-hand.csv", "cards-0-to-51.json"])("%s", async (name) =>
    expectBase(await audit(sample(name))),
  );

  it("pair-named-first.csv", async () => {
    expect(
      places((await audit(sample("pair-named-first.csv"))).findings).filter(
        ([, code]) => code === "wrong-winner",
      ),
    ).toEqual([[5, "wrong-winner"]]);
  });

  it("suit-times-100.json asks whose hand is first, since the tableau favours the wrong one", async () => {
    const file = sample("suit-times-100.json");
    const { offers } = await questionOf(file);
    const flags = offers.find((offer) => offer.includes("banker-first"));
    expect(offers).toHaveLength(2);
    const result = await auditWith(file, `${flags} --word 1001=banker --map payout=winOrLoss`);
    expectBase(result);
    expect(result.records[0].banker).toEqual(["K?", "6?"]);
    expect(result.records.map(({ bets }) => bets[0].net)).toEqual([-2000, 1900, 0, 1900, -2000, 1900]);
  });
});

describe.each(Object.entries(CODES))("cards in the code %s", { tags: "sweep" }, (code, write) => {
  // In a few coups, an ace or two read as jacks cannot be told from a slip.
  it.each((code === "ace-11" ? [HANDS] : [HANDS, FEW]).map((hands) => [hands.length, hands]))(
    "are read where %i coups' totals confirm it",
    async (_, hands) => {
      expectRead(await audit(jsonl(hands.map((h) => ({ ...inCode(write)(h), ...totals(h) })))), hands);
    },
  );

  it("are read where winners confirm it, and the report says so", async () => {
    const result = await audit(table(HANDS.map((h) => ({ ...inCode(write)(h), winner: h.winner }))));
    expectRead(result, HANDS);
    expect(result.reading.notes.join()).toContain(`--numbers ${code}.`);
  });
});

describe("a code", () => {
  const write = CODES["deck-1"];

  it("with nothing to confirm it is asked about, and the first offer reads it", async () => {
    const file = jsonl(HANDS.map(inCode(write)));
    expectRead(await auditWith(file, (await questionOf(file)).offers[0]), HANDS);
  });

  it("may fill a missing third place with 0", async () => {
    const hand = (cards) => three(cards, write, 0).join("-");
    expectRead(
      await audit(
        jsonl(
          HANDS.map((h) => ({ poker: { banker: hand(h.banker), player: hand(h.player) }, ...totals(h) })),
        ),
      ),
      HANDS,
    );
  });

  it("may fill it with a number that is no card", async () => {
    const hand = (cards) => three(cards, write, 255);
    expectRead(
      await audit(
        jsonl(HANDS.map((h) => ({ playerCards: hand(h.player), bankerCards: hand(h.banker), ...totals(h) }))),
      ),
      HANDS,
    );
  });

  it("is confirmed by winners that are in a code too", async () => {
    expectRead(
      await audit(
        jsonl(HANDS.map((h) => ({ ...inCode(write)(h), winner: h.winner.length + (h.winner < "c") }))),
      ),
      HANDS,
    );
  });

  it.each([
    ["hexadecimal", (card) => `0x${CODES.sixteens(card).toString(16)}`],
    [
      "Unicode's cards",
      (card) => String.fromCodePoint(0x1f0a1 + 16 * suit(card) + rank(card) + (rank(card) > 10)),
    ],
  ])("may be written in %s", async (_, spell) => {
    expectRead(await audit(table(HANDS.map((h) => ({ ...inCode(spell)(h), ...totals(h) })))), HANDS);
  });

  it("gives no suit and no court rank, so it accuses of no pair and no copies", async () => {
    // A ten and a king, the king of one suit ten times over.
    const rows = HANDS.slice(0, 10).map((h) => ({ shoe: 1, ...inCode(write)(h), ...totals(h) }));
    const kings = Array(10).fill({
      shoe: 1,
      playerCards: [10, 13],
      bankerCards: [9, 26],
      playerTotal: 0,
      bankerTotal: 9,
    });
    const { records, codes, reading } = await audit(jsonl([...rows, ...kings]));
    expect(records.at(-1)).toMatchObject({ player: ["0?", "0?"], banker: ["9?", "0?"] });
    expect(codes).not.toContain("too-many-copies");
    expect(reading.unchecked.map(({ message }) => message).join()).toContain("Suits and court ranks");
  });

  it("of the file's own is asked for, and read from a table", async () => {
    const own = (card) => `x${(7 * write(card)) % 53}`;
    const file = jsonl(HANDS.map((h) => ({ ...inCode(own)(h), ...totals(h) })));
    expect((await questionOf(file)).offers).toContain("--card CODE=CARD");
    const deck = new Set(HANDS.flatMap(dealt));
    const { records } = await auditWith(
      file,
      [...deck].map((card) => `--card ${own(card)}=${card}`).join(" "),
    );
    expect(records.map(dealt)).toEqual(HANDS.map(dealt));
  });

  it("in numbers that fit no known one is asked for, and accuses nobody", async () => {
    for (const own of [(card) => (7 * write(card)) % 53, (card) => ((5 * rank(card)) % 13) + 1]) {
      const { offers } = await questionOf(jsonl(HANDS.map((h) => ({ ...inCode(own)(h), ...totals(h) }))));
      expect(offers[0]).toBe("--card CODE=CARD");
    }
  });

  it("that the user gives is obeyed", async () => {
    const { codes } = await auditWith(sample("cards-0-to-51.json"), "--numbers deck-0-by-rank");
    expect(codes.filter((code) => code === "wrong-total").length).toBeGreaterThan(5);
  });
});

const ORDERS = {
  "Player's and then Banker's": (h) => [...h.player, ...h.banker].join(" "),
  "Banker's and then Player's": (h) => [...h.banker, ...h.player].join(" "),
  "two each, and then the draws": (h) =>
    [...h.player.slice(0, 2), ...h.banker.slice(0, 2), ...dealt(h).slice(4)].join(),
  "three places each": (h) =>
    [h.player, h.banker].flatMap((cards) =>
      three(cards, (card) => card[1] + String(rank(card) + 1).padStart(2, "0"), ""),
    ),
  "in braces": (h) => [h.banker, h.player].map((cards) => `{${three(cards, CODES.hundreds, -1)}}`).join(),
  "with dots, and a semicolon between": (h) =>
    [h.banker, h.player].map((cards) => cards.map((card) => `${card[1]}.${rank(card) + 1}`)).join(";"),
  "with a star between": (h) =>
    [h.player, h.banker].map((cards) => cards.map((card) => `${card[1]}.${rank(card) + 1}`)).join("*"),
  "as two lists": (h) => [h.banker, h.player],
};

describe.each(Object.entries(ORDERS))("both hands in one field, %s", (_, write) => {
  it.each(["cards", "gameResult"])("are shared out by the totals, under %s", async (name) => {
    expectRead(await audit(jsonl(HANDS.map((h) => ({ [name]: write(h), ...totals(h) })))), HANDS);
  });

  it("are asked about with no calls, and the first offer reads them", async () => {
    const sound = makeHands(60);
    const file = jsonl(sound.map((h) => ({ cards: write(h) })));
    expect((await auditWith(file, (await questionOf(file)).offers[0])).records.map(values)).toEqual(
      sound.map(values),
    );
  });
});

describe("which side is which", () => {
  it("is taken from the winners where no name says", async () => {
    expectRead(
      await audit(
        table(HANDS.map((h) => ({ left: h.banker.join(" "), right: h.player.join(" "), winner: h.winner }))),
      ),
      HANDS,
    );
  });

  it("is asked where the totals go against the names", async () => {
    const file = table(
      HANDS.map((h) => ({
        player: h.banker.join(" "),
        banker: h.player.join(" "),
        ...totals(h),
        winner: h.winner,
      })),
    );
    const { offers } = await questionOf(file);
    expectRead(await auditWith(file, offers[0]), HANDS);
    expect((await auditWith(file, offers[1])).codes).toContain("wrong-total");
  });

  it("is not doubted for an engine that calls every loser the winner", async () => {
    const other = { player: "banker", banker: "player", tie: "tie" };
    const { codes } = await audit(
      table(HANDS.map((h) => ({ ...inCode(String)(h), winner: other[h.winner] }))),
    );
    expect(codes.filter((code) => code === "wrong-winner")).toHaveLength(
      HANDS.filter((h) => h.winner !== "tie").length,
    );
  });
});

describe("flags for who drew", () => {
  const row = (h, write, none) => ({
    ...Object.fromEntries(
      ["player", "banker"].flatMap((side) =>
        three(h[side], write, none).map((card, at) => [`${side}_${at + 1}`, card]),
      ),
    ),
    player_drew: h.player.length === 3,
    banker_drew: Number(h.banker.length === 3),
  });

  it("settle a third card of 0, and leave no draw unchecked", async () => {
    const result = await audit(table(HANDS.map((h) => row(h, points, 0))));
    expectRead(result, HANDS);
    expect(result.reading.unchecked.map(({ what }) => what)).not.toContain("draws");
  });

  it("leave out a card that was made ready and not drawn", async () => {
    expectRead(await audit(table(HANDS.map((h) => ({ ...row(h, String, "5C"), ...totals(h) })))), HANDS);
  });

  it("are reported where they go against a card", async () => {
    const at = HANDS.findIndex((h) => h.player.length === 2);
    const rows = HANDS.map((h) => row(h, points, 0));
    const { findings } = await audit(table(rows.with(at, { ...rows[at], player_3: 4 })));
    expect(findings.find(({ line }) => line === at + 2).message).toContain("marked as standing");
  });

  it("are reported where one says that a hand of two cards drew, and the hand is still judged", async () => {
    const rows = HANDS.map((h) => ({
      ...inCode(String)(h),
      playerDrew: h.player.length === 3 || h.isFaulty,
    }));
    const { findings } = await audit(jsonl(rows));
    const lines = HANDS.filter(({ isFaulty }) => isFaulty).map(({ round }) => round);
    expect(places(findings)).toEqual(
      lines.flatMap((line) => [
        [line, "player-should-draw"],
        [line, "unreadable-row"],
      ]),
    );
  });

  it("are not needed where the totals show that six cards were only made ready", async () => {
    const sound = makeHands(60);
    const result = await audit(
      jsonl(sound.map((h) => ({ cards: [...dealt(h), "3C", "4C"].slice(0, 6), ...totals(h) }))),
    );
    expectRead(result, sound);
    expect(result.reading.unchecked.map(({ what }) => what)).toContain("draws");
  });
});

describe("winners", () => {
  const coded = (hands, code) => table(hands.map((h) => ({ ...inCode(String)(h), result: code(h) })));
  const digit = (h) => ({ banker: 1, player: 2, tie: 3 })[h.winner];

  it("in digits are read by the cards, and a wrong one is found", async () => {
    const sound = makeHands(60);
    const { findings, reading } = await audit(
      coded(sound, (h) => (h.round === 9 ? (digit(h) % 3) + 1 : digit(h))),
    );
    expect(places(findings)).toEqual([[10, "wrong-winner"]]);
    expect(reading.notes.join()).toContain('"1" for Banker, "2" for Player, "3" for a tie');
  });

  it("with a code for each pair as well are asked about, and the offer reads them", async () => {
    const file = coded(HANDS, (h) => digit(h) + (h.round % 2) * 4).replace("result", "winner");
    expectRead(await auditWith(file, (await questionOf(file)).offers[0]), HANDS);
  });

  it.each([
    ["Player Pair, Banker wins", "banker"],
    ["Banker Pair Player Win", "player"],
    ["Player wins, Banker Pair", "player"],
    ["Banker Pair; Player Pair; Tie", "tie"],
    ["闲对,庄", "banker"],
    ["Player loses, Banker wins", "banker"],
    ["Banker 8 beats Player 2", "banker"],
    ["Banker (natural 8)", "banker"],
    [["PlayerPair", "Banker"], "banker"],
    ["Player Natural, Banker", "banker"],
    ["Banker wins no pair", "banker"],
    ["Player Pair", undefined],
    ["Player wins, Banker wins", undefined],
  ])("%j calls %s", async (result, winner) => {
    const hand = { player: "9H KD", banker: "2C 3S" };
    const { records } = await audit(
      jsonl([
        { ...hand, result },
        { ...hand, result: "Player" },
      ]),
    );
    expect(records[0].winner).toBe(winner);
  });
});

describe("a fault is no reason for another reading", () => {
  const WRITERS = [
    inCode((card) => rank(card) + 1),
    inCode(points),
    inCode(CODES["deck-0"]),
    (h) => ({ cards: dealt(h).map((card) => rank(card) + 1) }),
    (h) => ({ cards: [...h.player, ...h.banker] }),
    (h) => ({ cardlist: `${h.banker};${h.player}` }),
  ];
  const files = (count) =>
    fc.tuple(
      fc.constantFrom(...WRITERS),
      fc.nat().map((seed) => makeHands(count, { seed })),
    );

  it("when a third of an engine's coups are wrong", { tags: "sweep" }, () =>
    fc.assert(
      fc.asyncProperty(files(30), async ([write, hands]) => {
        const isWrong = (h) => h.round % 3 === 0;
        const spoil = (h) => ({
          playerTotal: (h.playerTotal + 1) % 10,
          winner: h.winner === "player" ? "banker" : "player",
        });
        const { findings } = await audit(
          jsonl(
            hands.map((h) => ({ ...write(h), ...totals(h), winner: h.winner, ...(isWrong(h) && spoil(h)) })),
          ),
        );
        expect([...new Set(findings.map(({ coup }) => coup))]).toEqual(
          hands.filter(isWrong).map(({ round }) => round),
        );
      }),
      { seed: 14, numRuns: 40 },
    ),
  );

  it("when one cell of a small file is wrong", { tags: "sweep" }, () =>
    fc.assert(
      fc.asyncProperty(
        files(6),
        fc.nat(5),
        fc.integer({ min: 1, max: 9 }),
        async ([write, hands], at, by) => {
          const rows = hands.map((h) => ({ ...write(h), ...totals(h), winner: h.winner }));
          rows[at].bankerTotal = (rows[at].bankerTotal + by) % 10;
          // Six coups with few draws may leave the order of a list open, slip or no slip.
          const found = await audit(jsonl(rows)).then(
            ({ findings }) => places(findings),
            (error) => error,
          );
          fc.pre(!("cards" in rows[0] && found.code === "ambiguous"));
          expect(found).toEqual([[at + 1, "wrong-total"]]);
        },
      ),
      { seed: 14, numRuns: 100 },
    ),
  );

  it.each([
    [(card) => rank(card) + 1, 0],
    [(card) => rank(card) + 1, 40],
    [CODES["deck-0"], 77],
  ])("when one card is no card (%#)", async (write, slip) => {
    const rows = makeHands(6).map((h) => ({ ...inCode(write)(h), ...totals(h) }));
    rows[2].playerCards[0] = slip;
    expect(places((await audit(jsonl(rows))).findings)).toEqual([[3, "unreadable-row"]]);
  });
});

it("reads a file again by the mapping that it was read with", async () => {
  const file = jsonl(
    HANDS.map((h) => ({
      gameResult: ORDERS["in braces"](h),
      ...totals(h),
      winner: "abc"[["player", "banker", "tie"].indexOf(h.winner)] + 1,
    })),
  );
  const first = await audit(file);
  const again = await audit(file, parseMapping(JSON.stringify(first.reading.mapping)).value);
  expectRead(again, HANDS);
  expect(again.records).toEqual(first.records);
});
