import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { byTheSheet, worth } from "../../../../test/support/rules.js";
import { judgeHand, resolveRules } from "../../../library/src/index.js";
import { parseCards } from "../../../text/src/read/cards.js";
import { DECK } from "../cards/card.js";
import { Auditor } from "./auditor.js";

const hand = (player, banker, { order, next, exposed, ...more } = {}) => ({
  player: parseCards(player),
  banker: parseCards(banker),
  order: order && parseCards(order),
  next: next && parseCards(next),
  exposed: exposed && parseCards(exposed),
  ...more,
});
const judge = (record, rules = "punto-banco") => judgeHand(record, resolveRules(rules));
const codes = ({ findings }) => findings.map(({ code }) => code);
const bet = (on, stake, net) => ({ seat: 1, on, stake, net });

describe("the draws", () => {
  it.each(["punto-banco", "early-tie"])("agree with the rule sheet in every position of %s", (name) => {
    const ruleset = resolveRules(name);
    const wrong = [];
    for (let position = 0; position < 4000; position++) {
      const [p, b, fifth] = [position % 10, Math.floor(position / 10) % 10, Math.floor(position / 100) % 10];
      const [playerDrew, bankerDrew] = [1, 2].map((bit) => Boolean(Math.floor(position / 1000) & bit));
      const shoe = [worth(p), worth(b, "H"), "QS", "QH", worth(fifth, "D"), "4C"];
      const rest = shoe.slice(4);
      const player = [shoe[0], shoe[2], ...(playerDrew ? [rest.shift()] : [])];
      const banker = [shoe[1], shoe[3], ...(bankerDrew ? [rest.shift()] : [])];
      const sheet = byTheSheet(shoe, ruleset.earlyTie);
      const [dealt, needed] = [player.length + banker.length, sheet.player.length + sheet.banker.length];
      const side = player.length !== sheet.player.length ? "player" : "banker";
      const isRight = side === "banker" && banker.length === sheet.banker.length;
      const fault = `${side}-should-${sheet[side].length === 3 ? "draw" : "stand"}`;
      const expected = {
        codes: isRight ? [] : [p >= 8 || b >= 8 ? "drew-on-natural" : fault],
        right: needed > dealt ? null : [sheet.player, sheet.banker, sheet.winner],
        setAside: shoe.slice(needed, dealt),
      };
      const judgement = judgeHand({ player, banker }, ruleset);
      const { right, remedy } = judgement;
      const found = {
        codes: codes(judgement),
        right: right && [right.player, right.banker, right.winner],
        setAside: remedy.setAside,
      };
      if (JSON.stringify(found) !== JSON.stringify(expected)) wrong.push({ player, banker, found, expected });
    }
    expect(wrong.slice(0, 3)).toEqual([]);
  });

  it("are put right from a known order, however the cards were laid", () => {
    const shoes = fc.array(fc.constantFrom(...DECK), { minLength: 8, maxLength: 8 });
    const layouts = shoes.chain((shoe) =>
      fc.tuple(fc.constant(shoe), fc.shuffledSubarray(shoe, { minLength: 2 }), fc.nat(4)),
    );
    fc.assert(
      fc.property(layouts, ([order, laid, cut]) => {
        const judgement = judge({ player: laid.slice(0, cut), banker: laid.slice(cut), order });
        expect(judgement.right).toMatchObject(byTheSheet(order));
        const onTable = judgement.steps.flatMap(({ card }) => card ?? []);
        expect(onTable.toSorted()).toEqual(laid.toSorted());
      }),
      { seed: 4, numRuns: 1000 },
    );
  });
});

describe("a misdeal", () => {
  const KINDS = {
    "extra-card": hand("7S KD 2H", "5C KC"),
    "missing-card": hand("7S KD", "5C KC", { next: "2H" }),
    "exposed-card": hand("7S KD", "5C KC 2H", { exposed: "2H" }),
    "out-of-order": hand("5C KD 2H", "7S KC", { order: "7S 5C KD KC 2H" }),
  };
  describe.each(Object.keys(KINDS))("of the kind %s", (kind) => {
    it.each(Object.keys(KINDS))("is voided only by its own setting, when %s is set to void", (setting) => {
      const bets = [bet("tie", 500, -500)];
      const judgement = judge({ ...KINDS[kind], bets }, { misdeals: { [setting]: "void" } });
      expect(judgement).toMatchObject({ stands: false, misdeal: { kind } });
      expect(judgement).toMatchObject(
        setting === kind
          ? {
              remedy: { action: "void" },
              right: null,
              claims: [{ result: "void", owed: 0, difference: 500 }],
            }
          : {
              remedy: { action: "reconstruct", setAside: [] },
              right: { player: ["7S", "KD"], banker: ["5C", "KC", "2H"], winner: "tie" },
              claims: [{ result: "win", owed: 4000, difference: 4500 }],
            },
      );
    });
  });

  it("voids the coup when a card that is needed cannot be known", () => {
    expect(judge(hand("2S KD", "4C KC 5H")).remedy).toMatchObject({ action: "void", lacks: "banker" });
  });

  it("sets aside only cards that were on the table, though a later card looks the same", () => {
    expect(judge(hand("7 K", "5 K", { next: "2 7 K" })).remedy.setAside).toEqual([]);
    expect(judge(hand("9 K 9", "5 K", { next: "9" })).remedy.setAside).toEqual(["9?"]);
  });

  it("is not made of an order that is given with fewer or more suits than the hands", () => {
    expect(judge(hand("9H 9S", "2C 3S", { order: "9 2 9 3" })).stands).toBe(true);
    expect(judge(hand("9 K", "2 3", { order: "9H 2C KD 3S" })).stands).toBe(true);
    expect(judge({ ...hand("9H KD", "2C 3S"), order: ["9?", "2?", "0?", "3?"] }).stands).toBe(true);
    expect(codes(judge(hand("9H 9S", "2C 3S", { order: "9S 2C 9H 3S" })))).toEqual(["out-of-order"]);
  });

  it("is named first when it came first", () => {
    const early = hand("7S KD 2H", "5C KC 3D", { order: "7S 5C KD KC 3D 2H" });
    expect(codes(judge(early))).toEqual(["player-should-stand", "out-of-order"]);
    const late = hand("2S KD 2H", "7C KC 3D", { order: "2S 7C KD KC 3D 2H" });
    expect(codes(judge(late))).toEqual(["out-of-order", "banker-should-stand"]);
  });

  it("counts a fourth card as an extra card, also after another fault", () => {
    expect(judge(hand("2S KD 3H 4H", "7C KC"))).toMatchObject({
      findings: [{ code: "too-many-cards" }],
      remedy: { setAside: ["4H"] },
    });
    const both = hand("2S KD 3H 4H", "2C KC");
    expect(codes(judge(both))).toEqual(["banker-should-draw", "too-many-cards"]);
    expect(judge(both).right.banker).toEqual(["2C", "KC", "4H"]);
    expect(judge(both, { misdeals: { "extra-card": "void" } }).right).toBeNull();
  });

  it("that leaves a hand short is void, unless the order is known", () => {
    expect(judge(hand("9H", "2C 3S", { next: "KD" })).right).toBeNull();
    const known = judge(hand("9H", "2C 3S", { order: "9H 2C KD 3S" }));
    expect(codes(known)).toEqual(["too-few-cards"]);
    expect(known.right).toMatchObject({ player: ["9H", "KD"], winner: "player" });
  });
});

describe("the call and the money", () => {
  it("reports a wrong call once, and owes what the cards give", () => {
    const bets = [bet("player", 5000, -5000), bet("banker", 2500, 2375)];
    const judgement = judge(
      hand("9H KD", "2C 3S", { winner: "banker", bankerTotal: 5, playerTotal: 4, bets }),
    );
    expect(codes(judgement)).toEqual(["wrong-total", "wrong-winner"]);
    expect(judgement.claims.map(({ difference }) => difference)).toEqual([10000, -4875]);
  });

  it.each([
    ["punto-banco", "7S KD", "7C KC", "banker", 0],
    ["punto-banco", "7S KD", "8C KC", "banker", 950],
    ["early-tie", "3S KD", "3C KC", "tie", 5005],
    ["ez", "6S KD", "3C KC 4H", "banker", 0],
    ["ez", "6S KD", "3C KC 4H", "dragon-7", 40040],
    ["ez", "3S KD 5H", "7C KC", "panda-8", 25025],
    ["no-commission", "3S KD 2H", "6C KC", "banker", 500],
    ["no-commission", "3S KD 2H", "6C KC", "lucky-6", 12012],
    ["punto-banco", "TS KD 9H", "7C KC", "player-pair", -1001],
    ["punto-banco", "4S 4S", "7C KC", "perfect-pair", 25025],
    ["punto-banco", "4 4", "7 K", "either-pair", 5005],
    ["punto-banco", "4 5", "7 K", "perfect-pair", -1001],
    ["punto-banco", "2S KD 7H", "5C KC 6D", "player-bonus", 10010],
    ["punto-banco", "4S 4D", "7C KC", "small", 1501],
  ])(
    "under %s, %s against %s settles 10.01 on %s at %i and no other sum",
    (rules, player, banker, on, net) => {
      const paying = (paid) => judge(hand(player, banker, { bets: [bet(on, 1001, paid)] }), rules);
      expect(paying(net)).toMatchObject({ stands: true, claims: [{ owed: net, difference: 0 }] });
      expect(paying(net - 1)).toMatchObject({
        findings: [{ code: "wrong-payout" }],
        claims: [{ difference: 1 }],
      });
    },
  );

  it("leaves a payout unchecked when unknown suits or ranks would decide it", () => {
    const zeros = { player: ["0?", "0?", "9?"], banker: ["7?", "0?"], bets: [bet("player-pair", 100, 1100)] };
    for (const record of [hand("4 4", "7 K", { bets: [bet("perfect-pair", 100, 2500)] }), zeros])
      expect(judge(record)).toMatchObject({ stands: true, claims: [{ paid: null, difference: null }] });
  });

  it("names a bet that the table should have refused", () => {
    const bets = [bet("dragon-7", 500), bet("player", 499), bet("player", 500), bet("tie", 901)];
    const { findings } = judge(hand("9H KD", "2C 3S", { bets }), { limits: { min: 500, max: 900 } });
    expect(findings.map(({ code, bet }) => [code, bet])).toEqual([
      ["bet-not-offered", 0],
      ["outside-limits", 1],
      ["outside-limits", 3],
    ]);
  });
});

describe("a run of hands", () => {
  const run = (decks, records) => {
    const auditor = new Auditor(resolveRules({ decks }));
    return records.map((record) => codes(auditor.judge(record).judgement).length);
  };
  const at = (table, shoe) => hand("9H KD", "2C 3S", { table, shoe });

  it("counts copies for each table's shoe, and starts again with a new one", () => {
    expect(run(2, [at("a", "1"), at("b", "1"), at("a", "1"), at("a", "1"), at("a", "2")])).toEqual([
      0, 0, 0, 4, 0,
    ]);
  });

  it("counts bare ranks, and tens that are given only as zeros", () => {
    expect(run(1, [hand("9 9", "9 9H", { shoe: "1" }), hand("9 K", "2 3", { shoe: "1" })])).toEqual([0, 1]);
    const zeros = { player: ["0?", "0?", "0?"], banker: ["0?", "0?", "0?"], shoe: "1" };
    expect(run(1, [zeros, zeros, zeros])).toEqual([0, 0, 2]);
  });

  it("counts only within a coup where shoes are not marked", () => {
    expect(run(1, [at(), at(), hand("9H 9H", "2C 3S")])).toEqual([0, 0, 1]);
  });
});
