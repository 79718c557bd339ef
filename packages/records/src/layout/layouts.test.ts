import { createMultibyteEncoder } from "@exodus/bytes/multi-byte.js";
import { describe, expect, it } from "vitest";
import { audit } from "../../../../test/support/audit.js";
import { csv, jsonl, makeHands, netOf, xlsx } from "../../../../test/support/records.js";
import { points } from "../../../../test/support/rules.js";

const HANDS = makeHands(120, { faultEvery: 7 });

const rank = (card) => card[0].replace("T", "10");
const number = (card) => "A23456789TJQK".indexOf(card[0]) + 1;
const symbol = (card) => rank(card) + "♠♥♦♣"["SHDC".indexOf(card[1])];
const suit = (card) => ({ S: "Spades", H: "Hearts", D: "Diamonds", C: "Clubs" })[card[1]];
const word = (card) =>
  `${{ A: "Ace", T: "Ten", J: "Jack", Q: "Queen", K: "King" }[card[0]] ?? card[0]} of ${suit(card)}`;
const title = (text) => text[0].toUpperCase() + text.slice(1);
const letter = (text) => text[0].toUpperCase();
const both = (h, write) => [write(h.player), write(h.banker)];
const spaced = (h) => both(h, (cards) => cards.join(" "));
const spread = (h, write = String, none = "") =>
  both(h, (cards) => [0, 1, 2].map((at) => (cards[at] ? write(cards[at]) : none))).flat();
const dealt = ({ player, banker }) => [player[0], banker[0], player[1], banker[1], player[2], banker[2]];
const table = (header, row, separator = ",") => csv([header.split("|"), ...HANDS.map(row)], separator);
const pretty = (value) => JSON.stringify(value, null, 2);
const core = ({ player, banker }) => ({ player, banker });
const inShoes = (write) =>
  [1, 2, 3].map((shoe) =>
    write(
      HANDS.filter((h) => h.shoe === shoe),
      shoe,
    ),
  );
const euros = (amount) => `${amount.toLocaleString("de-DE", { minimumFractionDigits: 2 })} €`;
const dollars = (amount) =>
  amount < 0 ? `($${(-amount).toLocaleString("en-US")})` : `$${amount.toLocaleString("en-US")}`;
const CHINESE = { player: "闲", banker: "庄", tie: "和" };
const SIX = "P1|P2|P3|B1|B2|B3";

// Each layout says what must be read from it: `cards` (or only `ranks` or `points`), and any of `totals`,
// `winner`, `shoe`, `round`, `bet` and `second` (a further 5 on Tie).
const LAYOUTS = {
  "cells with spaces": ["cards winner", table("player|banker|winner", (h) => [...spaced(h), h.winner])],
  "no separator": [
    "cards winner",
    table("P|B|Result", (h) => [...both(h, (cards) => cards.join("")), letter(h.winner)]),
  ],
  "lower case, 10, no separator": [
    "cards",
    table("punto|banco", (h) =>
      both(h, (cards) => cards.map((card) => rank(card) + card[1].toLowerCase()).join("")),
    ),
  ],
  "suit first": [
    "cards",
    table("PlayerCards|BankerCards", (h) =>
      both(h, (cards) => cards.map((card) => card[1] + number(card)).join(",")),
    ),
  ],
  "bare ranks with dashes": [
    "ranks",
    table("Player|Bank", (h) => both(h, (cards) => cards.map(rank).join("-"))),
  ],
  "bare ranks run together": [
    "ranks",
    table("player|banker", (h) => both(h, (cards) => cards.map(rank).join(""))),
  ],
  "point values run together": [
    "points",
    table("player_cards|banker_cards", (h) => both(h, (cards) => cards.map(points).join(""))),
  ],
  "point values with commas": [
    "points totals",
    table(
      "player|house|player_points|house_points",
      (h) => [...both(h, (cards) => cards.map(points).join(",")), h.playerTotal, h.bankerTotal],
      ";",
    ),
  ],
  symbols: [
    "cards winner",
    table("Player Hand|Banker Hand|Outcome", (h) => [
      ...both(h, (cards) => cards.map(symbol).join(", ")),
      h.winner === "tie" ? "It's a tie!" : `${title(h.winner)} wins!`,
    ]),
  ],
  words: [
    "cards",
    table("player hand|dealer hand", (h) => both(h, (cards) => cards.map(word).join(" and ")), "\t"),
  ],
  "a total after the cards": [
    "cards totals",
    table("player|banker", (h) => [
      `${h.player.join(" ")} (${h.playerTotal})`,
      `${h.banker.join(" ")} = ${h.bankerTotal}`,
    ]),
  ],
  "Python lists": [
    "cards",
    table("|player_hand|banker_hand", (h) => [
      h.round,
      ...both(h, (cards) => `[${cards.map((card) => `'${card}'`).join(", ")}]`),
    ]),
  ],
  "Python tuples": [
    "cards",
    table("player_hand|banker_hand", (h) =>
      both(h, (cards) => `[${cards.map((card) => `('${rank(card)}', '${suit(card)}')`).join(", ")}]`),
    ),
  ],
  "Python objects without quotes": [
    "cards",
    table("player_hand|banker_hand", (h) => both(h, (cards) => `[${cards.map(word).join(", ")}]`)),
  ],
  "Python dictionaries with muddled keys": [
    "cards",
    table("player_hand|banker_hand", (h) =>
      both(
        h,
        (cards) =>
          `[${cards.map((card) => `{'value': '${rank(card)}', 'rank': '${suit(card)}'}`).join(", ")}]`,
      ),
    ),
  ],
  "JSON in a cell": [
    "ranks",
    table("playerhand|bankerhand", (h) => both(h, (cards) => JSON.stringify(cards.map(number)))),
  ],
  "a column for each card": [
    "cards totals winner",
    table(`${SIX}|P Total|B Total|Win`, (h) => [
      ...spread(h),
      h.playerTotal,
      h.bankerTotal,
      letter(h.winner),
    ]),
  ],
  "columns in deal order": ["cards", table("P1|B1|P2|B2|P3|B3", dealt)],
  "columns counted from 0": [
    "cards",
    table("player_0|player_1|player_2|banker_0|banker_1|banker_2", (h) => spread(h, String, "None")),
  ],
  ordinals: [
    "ranks",
    table(
      ["Player", "Banker"]
        .flatMap((side) => ["First", "2nd", "Third"].map((place) => `${side} ${place} Card`))
        .join("|"),
      (h) => spread(h, rank, "-"),
    ),
  ],
  "ranks as floats with NaN": [
    "ranks",
    table("player_card_1|player_card_2|player_card_3|banker_card_1|banker_card_2|banker_card_3", (h) =>
      spread(h, (card) => `${number(card)}.0`, "NaN"),
    ),
  ],
  "floats with decimal commas": ["ranks", table(SIX, (h) => spread(h, (card) => `${number(card)},0`), ";")],
  "ranks with 0 for no card": ["ranks", table(SIX, (h) => spread(h, number, 0))],
  "point values with -1 for no card": [
    "points",
    table("pc1|pc2|pc3|bc1|bc2|bc3", (h) => spread(h, points, -1)),
  ],
  "point values with blanks": ["points", table(SIX, (h) => spread(h, points))],
  "tens for court cards": [
    "points shoe",
    table(`shoe|${SIX}`, (h) => [h.shoe, ...spread(h, (card) => points(card) || 10)]),
  ],
  "bare totals beside card columns": [
    "cards totals",
    table(`${SIX}|Player|Banker`, (h) => [...spread(h), h.playerTotal, h.bankerTotal]),
  ],
  "rank and suit apart": [
    "cards",
    table(
      SIX.split("|")
        .flatMap((card) => [`${card}_rank`, `${card}_suit`])
        .join("|"),
      (h) => spread(h).flatMap((card) => (card ? [rank(card), suit(card)] : ["", ""])),
    ),
  ],
  "cards beside their values": [
    "cards",
    table(
      SIX.split("|")
        .flatMap((card) => [card, `${card}_value`])
        .join("|"),
      (h) => spread(h).flatMap((card) => [card, card && points(card)]),
    ),
  ],
  Chinese: [
    "cards totals winner shoe round",
    table("靴号|局号|闲1|闲2|闲3|庄1|庄2|庄3|闲点数|庄点数|结果", (h) => [
      h.shoe,
      h.round,
      ...spread(h),
      h.playerTotal,
      h.bankerTotal,
      CHINESE[h.winner],
    ]),
  ],
  French: [
    "cards winner round bet",
    table(
      "Coup|Joueur|Banque|Résultat|Pari type|Mise|Gain",
      (h) => [
        h.round,
        ...spaced(h),
        { player: "Joueur", banker: "Banque", tie: "Égalité" }[h.winner],
        h.on,
        euros(h.stake),
        euros(h.net),
      ],
      ";",
    ),
  ],
  "two cards and a third": [
    "cards",
    table("player_initial|player_third|banker_initial|banker_draw", (h) =>
      both(h, (cards) => [cards.slice(0, 2).join(" "), cards[2]]).flat(),
    ),
  ],
  "a whole hand and its third again": [
    "cards",
    table("player_hand|player_third_card|banker_hand|banker_third_card", (h) =>
      both(h, (cards) => [cards.join(" "), cards[2]]).flat(),
    ),
  ],
  "first and final hands": [
    "cards totals",
    table(
      "player_initial_hand|player_final_hand|banker_initial_hand|banker_final_hand|player_initial_total|player_total|banker_initial_total|banker_total|player_drew|player_card_count",
      (h) => [
        ...both(h, (cards) => [cards.slice(0, 2).join(" "), cards.join(" ")]).flat(),
        0,
        h.playerTotal,
        0,
        h.bankerTotal,
        h.player.length - 2,
        h.player.length,
      ],
    ),
  ],
  "one field in deal order": [
    "cards totals",
    table("cards|player_total|banker_total", (h) => [
      dealt(h)
        .map((card, at) => card ?? (h.isFaulty && at === 4 ? "None" : ""))
        .join(" "),
      h.playerTotal,
      h.bankerTotal,
    ]),
  ],
  "six columns in deal order": ["cards", table("card1|card2|card3|card4|card5|card6", dealt)],
  "a row for each side": [
    "cards totals winner round",
    csv([
      ["round", "side", "cards", "total", "winner"],
      ...HANDS.flatMap((h) =>
        ["player", "banker"].map((side) => [h.round, side, h[side].join(" "), h[`${side}Total`], h.winner]),
      ),
    ]),
  ],
  "a row for each card": [
    "cards round",
    csv([
      ["hand_id", "card_no", "hand", "rank", "suit"],
      ...HANDS.flatMap((h) =>
        dealt(h).flatMap((card, at) =>
          card ? [[h.round, at + 1, at % 2 ? "B" : "P", rank(card), suit(card)]] : [],
        ),
      ),
    ]),
  ],
  "rows of other events": [
    "cards",
    csv([
      ["event", "round", "player", "banker"],
      ...HANDS.flatMap((h) => [
        ["login", h.round],
        ["hand", h.round, ...spaced(h)],
      ]),
    ]),
  ],
  "the house's result beside the bettor's": [
    "cards bet winner",
    table("player|banker|W|bet_code|stake|house_net|payout", (h) => [
      ...spaced(h),
      letter(h.winner),
      `BAC_${title(h.on)}`,
      h.stake,
      -h.net,
      h.net + h.stake,
    ]),
  ],
  GBK: [
    "cards winner",
    Buffer.from(
      createMultibyteEncoder("gbk")(
        table("闲家牌|庄家牌|结果", (h) => [
          ...both(h, (cards) =>
            cards
              .map((card) => ({ S: "黑桃", H: "红桃", D: "方块", C: "梅花" })[card[1]] + rank(card))
              .join(" "),
          ),
          CHINESE[h.winner],
        ]),
      ),
    ),
  ],
  "a repeated name": ["cards", table("Player|Player|Player|Banker|Banker|Banker", (h) => spread(h))],
  "merged header cells": ["cards winner", table("Player|||Banker|||Winner", (h) => [...spread(h), h.winner])],
  "a header of two rows": [
    "cards totals winner",
    csv([
      ["Player", "", "", "", "Banker", "", "", "", "Winner"],
      ["Card 1", "Card 2", "Card 3", "Total", "Card 1", "Card 2", "Card 3", "Total"],
      ...HANDS.map((h) => [
        ...spread(h).slice(0, 3),
        h.playerTotal,
        ...spread(h).slice(3),
        h.bankerTotal,
        h.winner,
      ]),
    ]),
  ],
  "people as player and dealer": [
    "cards bet",
    table("player|dealer|player_cards|banker_cards|bet|amount|profit", (h) => [
      1000 + (h.round % 9),
      "Jack",
      ...spaced(h),
      h.on,
      h.stake,
      h.net,
    ]),
  ],
  "winners as flags": [
    "cards winner",
    table("player|banker|player_win|banker_win|tie", (h) => [
      ...spaced(h),
      ...["player", "banker", "tie"].map((side) => Number(h.winner === side)),
    ]),
  ],
  "a result that is the bet's": [
    "cards bet",
    table("player|banker|bet_on|stake|result|payout|balance", (h) => [
      ...spaced(h),
      letter(h.on),
      h.stake,
      h.net > 0 ? "win" : h.net < 0 ? "lose" : "push",
      h.net + h.stake,
      5000,
    ]),
  ],
  "a winner beside a prediction": [
    "cards winner",
    table("player|banker|predicted_winner|previous_result|winner", (h) => [
      ...spaced(h),
      "Banker",
      "Player",
      h.winner,
    ]),
  ],
  "dollars and brackets": [
    "cards bet",
    table("Player|Banker|Bet Type|Bet Amount ($)|Win/Loss", (h) => [
      ...spaced(h),
      title(h.on),
      dollars(h.stake),
      dollars(h.net),
    ]),
  ],
  cents: [
    "cards bet",
    table("player|banker|side|stake_cents|net_cents", (h) => [
      ...spaced(h),
      h.on,
      h.stake * 100,
      h.net * 100,
    ]),
  ],
  "a commission column": [
    "cards bet",
    table("player|banker|bet|wager|commission|net", (h) => [
      ...spaced(h),
      h.on,
      h.stake,
      ...(h.on === "banker" && h.net > 0 ? [h.stake / 20, h.stake] : [0, h.net]),
    ]),
  ],
  "a stake column for each bet": [
    "cards bet",
    table(
      "player_cards|banker_cards|player_bet|banker_bet|tie_bet|player_payout|banker_payout|tie_payout",
      (h) => [
        ...spaced(h),
        ...[h.stake, h.net].flatMap((amount) =>
          ["player", "banker", "tie"].map((on) => (on === h.on ? amount : 0)),
        ),
      ],
    ),
  ],
  "one payout for several stakes": [
    "cards bet second",
    table("player|banker|bet|stake|side_bet|side_bet_amount|total_payout", (h) => [
      ...spaced(h),
      h.on,
      h.stake,
      "Tie",
      5,
      h.net + h.stake + netOf("tie", 5, h.winner) + 5,
    ]),
  ],
  "a row for each bet": [
    "cards round bet second",
    csv([
      ["round", "player", "banker", "seat", "bet", "stake", "net"],
      ...HANDS.flatMap((h) => [
        [h.round, ...spaced(h), 1, h.on, h.stake, h.net],
        [h.round, ...spaced(h), 2, "tie", 5, netOf("tie", 5, h.winner)],
      ]),
    ]),
  ],
  "further bets under an empty hand": [
    "cards bet second",
    csv([
      ["game_id", "player", "banker", "bet", "stake", "net"],
      ...HANDS.flatMap((h) => [
        [`G${h.round}`, ...spaced(h), h.on, h.stake, h.net],
        ["", "", "", "tie", 5, netOf("tie", 5, h.winner)],
      ]),
    ]),
  ],
  "bets written in a cell": [
    "cards bet second",
    table("player|banker|bets|net", (h) => [
      ...spaced(h),
      `${h.on} ${h.stake}; Tie: 5`,
      h.net + netOf("tie", 5, h.winner),
    ]),
  ],
  "titles, repeated headers and a footer": [
    "cards shoe round",
    `Baccarat: Player vs Banker\nExported,2026-03-01\n\n${inShoes((hands, shoe) => `Shoe number ${shoe}\n${csv([["Shoe #", "Hand #", "Player", "Banker"], ...hands.map((h) => [h.shoe, h.round, ...spaced(h)])])},,,\n`).join("")}Total,120,,\n`,
  ],
  "stray spaces and Windows line ends": [
    "cards winner",
    `\ufeff PLAYER , BANKER , WINNER \r\n${HANDS.map((h) => ` "${h.player.join(", ")}" , "${h.banker.join(", ")}" , ${h.winner.toUpperCase()} \r\n\r\n`).join("")}`,
  ],
  "UTF-16 with tabs": [
    "cards",
    Buffer.from(
      `\ufeff${table("Player|Banker", (h) => both(h, (cards) => cards.map(symbol).join(" ")), "\t")}`,
      "utf16le",
    ),
  ],
  "Windows-1252": [
    "cards winner",
    Buffer.from(
      table(
        "Joueur|Banquier|Résultat",
        (h) => [...spaced(h), h.winner === "tie" ? "Égalité" : h.winner],
        ";",
      ),
      "latin1",
    ),
  ],
  "JSON with card objects": [
    "cards totals",
    pretty(
      HANDS.map((h) =>
        Object.fromEntries(
          ["player", "banker"].map((side) => [
            side,
            {
              cards: h[side].map((card, id) => ({
                id,
                rank: rank(card),
                suit: card[1],
                value: points(card),
              })),
              total: h[`${side}Total`],
            },
          ]),
        ),
      ),
    ),
  ],
  "JSON with numbered ranks": [
    "cards",
    JSON.stringify({
      data: {
        results: HANDS.map((h) => ({
          hands: Object.fromEntries(
            ["player", "banker"].map((side) => [
              side,
              h[side].map((card) => ({ s: suit(card), r: number(card) })),
            ]),
          ),
        })),
      },
    }),
  ],
  "JSON with a third-card field": [
    "cards",
    jsonl(
      HANDS.map((h) => ({
        playerCards: h.player.slice(0, 2),
        playerThirdCard: h.player[2] && { rank: h.player[2][0], suit: h.player[2][1] },
        bankerCards: h.banker.slice(0, 2),
        bankerThirdCard: h.banker[2] ?? null,
      })),
    ),
  ],
  "JSON with padded lists": [
    "points",
    jsonl(HANDS.map((h) => ({ p: spread(h, points, null).slice(0, 3), b: spread(h, points, -1).slice(3) }))),
  ],
  "JSON hands as a list of sides": [
    "cards totals",
    jsonl(
      HANDS.map((h) => ({
        hands: ["banker", "player"].map((side) => ({ side, cards: h[side], score: h[`${side}Total`] })),
      })),
    ),
  ],
  "JSON cards that name their side": [
    "cards",
    jsonl(
      HANDS.map((h) => ({
        cards: dealt(h).flatMap((card, at) => (card ? [{ to: at % 2 ? "Banker" : "Player", card }] : [])),
      })),
    ),
  ],
  "JSON in shoes with ids": [
    "cards shoe",
    pretty({
      num_shoes: 3,
      shoes: inShoes((hands, id) => ({ id, burn: ["2C", "3C", "4C", "5C"], hands: hands.map(core) })),
    }),
  ],
  "JSON in shoes without ids": ["cards shoe", pretty({ shoes: inShoes((hands) => hands.map(core)) })],
  "JSON keyed by round": [
    "cards round",
    pretty({ rounds: Object.fromEntries(HANDS.map((h) => [h.round, core(h)])) }),
  ],
  "JSON as a table": [
    "cards winner",
    pretty({
      columns: ["player", "banker", "winner"],
      data: HANDS.map((h) => [h.player, h.banker, h.winner]),
    }),
  ],
  "JSON by columns": [
    "cards winner",
    JSON.stringify(
      Object.fromEntries(["player", "banker", "winner"].map((key) => [key, { ...HANDS.map((h) => h[key]) }])),
    ),
  ],
  "JSON by columns as lists": [
    "cards winner",
    JSON.stringify(
      Object.fromEntries(["player", "banker", "winner"].map((key) => [key, HANDS.map((h) => h[key])])),
    ),
  ],
  "JSON values one after another": ["cards", HANDS.map((h) => pretty(core(h))).join("\n")],
  "JSON with a list of bets": [
    "cards winner bet second",
    jsonl(
      HANDS.map((h) => ({
        ...core(h),
        result: { winner: h.winner },
        bets: [
          { player: "Ann", type: h.on, amount: h.stake, payout: h.net },
          { player: "Bo", type: "TIE", amount: 5, payout: netOf("tie", 5, h.winner) },
        ],
      })),
    ),
  ],
  "JSON with bets under seats": [
    "cards bet",
    jsonl(
      HANDS.map((h) => ({
        ...core(h),
        seats: [{ seat: 3, wagers: [{ on: h.on, stake: h.stake, returned: h.net + h.stake }] }],
      })),
    ),
  ],
  "JSON with bets by name": [
    "cards bet",
    jsonl(HANDS.map((h) => ({ ...core(h), bets: { [h.on]: h.stake }, payouts: { [h.on]: h.net } }))),
  ],
  "JSON Lines among other entries": [
    "cards winner round",
    jsonl(
      HANDS.flatMap((h) => [
        { type: "join", player: "Jack" },
        { type: "hand", payload: { round: h.round, ...core(h), winner: h.winner } },
        { type: "burn", cards: ["2C", "3C", "4C", "5C"] },
        "ping",
      ]),
    ),
  ],
  "JSON Lines with bets before their hand": [
    "cards bet",
    jsonl(
      HANDS.flatMap((h) => [
        { event: "bet", round: h.round, bet: h.on, stake: h.stake, net: h.net },
        { event: "deal", round: h.round, ...core(h) },
      ]),
    ),
  ],
  "JSON Lines that change their names": [
    "cards winner",
    jsonl(
      HANDS.map((h) =>
        h.round < 60
          ? { ...core(h), winner: h.winner }
          : { punto: h.player, banco: h.banker, result: h.winner },
      ),
    ),
  ],
  "a workbook of several sheets": [
    "ranks winner",
    xlsx({
      Notes: [["Exported for the audit"], ["Hands", 120]],
      ...Object.fromEntries(
        inShoes((hands, shoe) => [
          `Night ${shoe}`,
          [
            ["Table 4"],
            [],
            [...SIX.split("|"), "Winner"],
            ...hands.map((h) => [...spread(h, number, null).map((cell) => cell ?? undefined), h.winner]),
          ],
        ]),
      ),
    }),
  ],
};

const READINGS = {
  cards: (h) => [h.player, h.banker],
  ranks: (h) => both(h, (cards) => cards.map(rank)),
  points: (h) => both(h, (cards) => cards.map(points)),
  totals: (h) => [h.playerTotal, h.bankerTotal],
  winner: (h) => h.winner,
  shoe: (h) => String(h.shoe),
  round: (h) => String(h.round),
};

describe("layouts that need no flags", { tags: "sweep" }, () => {
  it.each(Object.entries(LAYOUTS))("%s", async (_, [wanted, contents]) => {
    const { records, findings } = await audit(contents);
    const kinds = wanted.split(" ");
    for (const read of kinds.flatMap((kind) => READINGS[kind] ?? []))
      expect(records.map(read)).toEqual(HANDS.map(read));
    const betsOf = (h) => [
      ...(kinds.includes("bet") ? [[h.on, h.stake * 100, h.net * 100]] : []),
      ...(kinds.includes("second") ? [["tie", 500, netOf("tie", 500, h.winner)]] : []),
    ];
    expect(records.map(({ bets }) => bets.map(({ on, stake, net }) => [on, stake, net]))).toEqual(
      HANDS.map(betsOf),
    );
    const faulty = HANDS.filter(({ isFaulty }) => isFaulty);
    expect(faulty.length).toBeGreaterThan(3);
    expect(findings.map(({ coup, code }) => [coup, code])).toEqual(
      faulty.map(({ round }) => [round, "player-should-draw"]),
    );
  });
});
