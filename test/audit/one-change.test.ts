import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { audit } from "../support/audit.js";
import { csv, jsonl, makeHands, netOf, xlsx } from "../support/records.js";
import { points } from "../support/rules.js";

/** Sound coups with every figure that a layout could show, so that each can be changed alone. */
function coupsOf(seed) {
  let balance = 10_000;
  return makeHands(24, { seed }).map((hand) => {
    const { on, stake, net, winner } = hand;
    const sideNet = netOf("tie", 5, winner);
    const commission = on === "banker" && net > 0 ? stake - net : 0;
    balance += net;
    const sums = { staked: stake + 5, total: net + sideNet };
    return {
      ...hand,
      ...sums,
      back: net + stake,
      gross: net + commission,
      commission,
      side: 5,
      sideNet,
      balance,
    };
  });
}

const CALLS = ["Round", "Player Cards", "Banker Cards", "Player Total", "Banker Total", "Winner"];
const calls = (c) => [
  c.round,
  c.player.join(" "),
  c.banker.join(" "),
  c.playerTotal,
  c.bankerTotal,
  c.winner,
];
const rowsOf = (header, write) => (coups) => [[...CALLS, ...header.split(",")], ...coups.flatMap(write)];
const oneRow = (header, cells) => rowsOf(header, (c) => [[...calls(c), ...cells(c)]]);
const asCsv =
  (rows, separator = ",") =>
  (coups) =>
    csv(rows(coups), separator);
const sides = (c) => ({
  round: c.round,
  player: { cards: c.player, total: c.playerTotal },
  banker: { cards: c.banker, total: c.bankerTotal },
  winner: c.winner,
});
const spread = (c, amount) => ["player", "banker", "tie"].map((on) => (on === c.on ? amount : ""));
const comma = (amount) => amount.toFixed(2).replace(".", ",");
const coins = (amount) => (amount / 1e5).toFixed(8);

// Each layout, and the amounts that it shows.
const LAYOUTS = {
  "a net": ["stake net", asCsv(oneRow("Bet,Stake,Net", (c) => [c.on, c.stake, c.net]))],
  "a return, with decimal commas": [
    "stake back",
    asCsv(
      oneRow("Bet,Stake,Payout", (c) => [c.on, comma(c.stake), comma(c.back)]),
      ";",
    ),
  ],
  "a return beside a net": [
    "stake net back",
    asCsv(oneRow("Bet,Stake,Return,Net", (c) => [c.on, c.stake, c.back, c.net])),
  ],
  "commission apart": [
    "stake gross commission",
    asCsv(oneRow("Bet,Stake,Net,Commission", (c) => [c.on, c.stake, c.gross, c.commission])),
  ],
  "commission already off": [
    "stake net commission",
    asCsv(oneRow("Bet,Stake,Net,Commission", (c) => [c.on, c.stake, c.net, c.commission])),
  ],
  "a running balance": [
    "stake net balance",
    asCsv(oneRow("Bet,Stake,Net,Balance", (c) => [c.on, c.stake, c.net, c.balance])),
  ],
  coins: [
    "stake back",
    asCsv(oneRow("Bet,Stake,Payout,Currency", (c) => [c.on, coins(c.stake), coins(c.back), "BTC"])),
  ],
  "columns for each bet": [
    "stake net",
    asCsv(
      oneRow("Player Bet,Banker Bet,Tie Bet,Player Net,Banker Net,Tie Net", (c) => [
        ...spread(c, c.stake),
        ...spread(c, c.net),
      ]),
    ),
  ],
  "one payout for two bets": [
    "stake side total",
    asCsv(oneRow("Bet,Stake,Side Bet,Side Stake,Net", (c) => [c.on, c.stake, "Tie", c.side, c.total])),
  ],
  "a row for each bet": [
    "stake net side sideNet",
    asCsv(
      rowsOf("Seat,Bet,Stake,Net", (c) => [
        [...calls(c), 1, c.on, c.stake, c.net],
        [...CALLS.map(() => ""), 2, "tie", c.side, c.sideNet],
      ]),
    ),
  ],
  "a workbook": [
    "stake net",
    (coups) => xlsx({ Hands: oneRow("Bet,Stake,Net", (c) => [c.on, c.stake, c.net])(coups) }),
  ],
  "JSON with a round's sums": [
    "stake net side sideNet staked total",
    (coups) =>
      JSON.stringify(
        coups.map((c) => ({
          ...sides(c),
          stake: c.staked,
          net: c.total,
          bets: [
            { user: "Ann", on: c.on, stake: c.stake, net: c.net },
            { user: "Bo", on: "tie", stake: c.side, net: c.sideNet },
          ],
        })),
      ),
  ],
  "JSON Lines with bets apart": [
    "stake back",
    (coups) =>
      jsonl(coups.flatMap((c) => [{ round: c.round, bet: c.on, stake: c.stake, payout: c.back }, sides(c)])),
  ],
};

const RANKS = "A23456789T";
const WINNERS = ["player", "banker", "tie"];

/** A coup with one thing changed. `by` is from 1 to 9, and a card gets another value, as only values are called. */
function changed(coup, what, by, place) {
  const old = coup[what];
  if (what === "winner") return { ...coup, winner: WINNERS[(WINNERS.indexOf(old) + 1 + (by % 2)) % 3] };
  if (what.endsWith("Total")) return { ...coup, [what]: (old + by) % 10 };
  if (!Array.isArray(old))
    return { ...coup, [what]: Number((old + [0.02, 1, 700][place % 3] * by).toFixed(2)) };
  const at = place % old.length;
  return { ...coup, [what]: old.with(at, RANKS[(points(old[at]) + by + 9) % 10] + old[at][1]) };
}

describe.each(Object.entries(LAYOUTS))("%s", (_, [amounts, write]) => {
  const numRuns = Number(process.env.BACCARAT_FUZZ_RUNS ?? 40);
  const seeds = fc.integer({ min: 1, max: 5 });

  it("is judged whole when it is sound", async () => {
    for (const seed of [1, 2, 3, 4, 5]) {
      const { codes, reading, summary } = await audit(write(coupsOf(seed)));
      expect([codes, summary.coups, reading.left]).toEqual([[], 24, { rows: 0, amounts: 0 }]);
    }
  });

  it("reports a change to any one card, call or amount", () => {
    const parts = fc.constantFrom(
      "player",
      "banker",
      "playerTotal",
      "bankerTotal",
      "winner",
      ...amounts.split(" "),
    );
    const change = fc.tuple(seeds, fc.nat(23), parts, fc.integer({ min: 1, max: 9 }), fc.nat(5));
    return fc.assert(
      fc.asyncProperty(fc.noBias(change), async ([seed, at, what, by, place]) => {
        const coups = coupsOf(seed);
        const { findings, reading } = await audit(write(coups.with(at, changed(coups[at], what, by, place))));
        for (const { sum, judged, unjudged } of reading.accounts)
          expect(judged + unjudged).toBeCloseTo(sum, 6);
        // Any stake pushes for a net of 0, and any stake loses for a return of 0, so only its column's sum can show it.
        const isSilent = what === "stake" && (coups[at].net === 0 || coups[at].back === 0);
        if (isSilent) expect(reading.accounts).not.toEqual((await audit(write(coups))).reading.accounts);
        else expect(findings.length + reading.left.amounts).toBeGreaterThan(0);
        expect(findings.filter(({ coup }) => coup !== at + 1)).toEqual([]);
      }),
      { seed: 7, numRuns },
    );
  });
});
