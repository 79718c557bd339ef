import { expect, it } from "vitest";
import { EVENTFUL, TIME } from "../../../../test/support/logs.js";
import { bet, logOf, PLAYER_WINS } from "../../../../test/support/recorded.js";
import { coupSeenBy, judgementOf, openTable, PRESETS, readCoups } from "../index.js";

const RULES = PRESETS["punto-banco"];
const textOf = (coup) => JSON.stringify({ ...coup, ruleset: null, names: [...coup.names] });
const typesOf = (events) =>
  events.map(({ type }) => type).filter((type) => /^(bet|seat|command)\./.test(type));

function coupsOf(commands, options = {}) {
  const table = openTable({ seed: "the secret seed", ...options });
  for (const command of commands) table.send(command);
  return [...readCoups(table.log(), {}, { live: true })];
}
const recorded = (records, rules = RULES) => [...readCoups(logOf(records, rules))];

it("keeps a seat's own events and the cards, and nothing of other seats or of the shoe", () => {
  const [first, second] = coupsOf(EVENTFUL, { sealed: true });
  const seen = coupSeenBy(first, { seat: 2 });
  expect(typesOf(seen.events)).toEqual([
    "seat.joined",
    "bet.placed",
    "bet.placed",
    "bet.withdrawn",
    "bet.settled",
  ]);
  expect(seen.events.filter(({ type }) => type === "card.dealt")).toEqual(
    first.events.filter(({ type }) => type === "card.dealt"),
  );
  expect(seen.amendments.map(({ type }) => type)).toEqual(["settlement.corrected", "bet.adjusted"]);
  expect(textOf(seen)).not.toMatch(/P-1|"seat":[15]|1111|幸运|secret|hash|commitment|turned|"c1"/);
  expect(coupSeenBy(first, { player: "p-1" }).amendments).toEqual([]);
  expect(coupSeenBy(second, { seat: 2 }).amendments.map(({ type }) => type)).toEqual(["coup.voided"]);
  const holderFor = (seat) =>
    coupSeenBy(first, { seat }).events.find(({ type }) => type === "coup.started").holder;
  expect([holderFor(2), holderFor(5)]).toEqual([2, 0]);
});

it("parts two people who had one seat before a coup", () => {
  const [, coup] = coupsOf([
    { type: "join", seat: 1, player: "Early", bankroll: 77_700 },
    { type: "bet", seat: 1, on: "tie", stake: 900 },
    { type: "deal" },
    { type: "bet", seat: 1, on: "tie", stake: 333 },
    { type: "join", seat: 1, player: "Pushy" },
    { type: "leave", seat: 1 },
    { type: "join", seat: 1, player: "Late" },
    { type: "correct-settlement", coup: 1, seat: 1, on: "tie", net: 0, by: "pit", reason: "x", at: TIME },
    { type: "bet", seat: 1, on: "player", stake: 500 },
    { type: "deal" },
    { type: "void-coup", coup: 2, by: "pit", reason: "EARLY called out, nearly late", at: TIME },
  ]);
  for (const patron of [{ seat: 1 }, { player: "Late" }]) {
    const seen = coupSeenBy(coup, patron);
    expect(typesOf(seen.events)).toEqual(["seat.joined", "bet.placed", "bet.settled"]);
    expect(textOf(seen)).not.toMatch(/Early|Pushy|333|900/);
    expect(seen.amendments[0]).toMatchObject({ by: "pit", reason: "…" });
  }
  const early = coupSeenBy(coup, { player: "Early" });
  expect(typesOf(early.events)).toEqual(["bet.placed", "seat.left"]);
  expect(textOf(early)).not.toMatch(/late"|500/i);
});

it("parts bettors by id in a record from elsewhere, and refuses a seat that they share", () => {
  const bets = [bet("player", 100, 90, { player: "ann" }), bet("tie", 700, 700, { player: "ANN" })];
  const [coup] = recorded([{ reason: "bob,12,??" }, { ...PLAYER_WINS, bets }]);
  const seen = coupSeenBy(coup, { player: "ann" });
  expect(textOf(seen)).not.toMatch(/ANN|700|bob/);
  expect(judgementOf(seen).findings).toMatchObject([{ code: "wrong-payout", paid: 90, bet: 0 }]);
  expect(typesOf(coupSeenBy(coup, { player: "Ann" }).events)).toEqual([]);
  expect(() => coupSeenBy(coup, { seat: 1 })).toThrow("shared-seat");
});

it("keeps only the unseen cards and the seeds that a finding rests on", () => {
  const seeds = { scheme: "stake", serverSeed: "server secret", clientSeed: "c", nonce: 1 };
  const [short, whole, bySeeds, againstSeeds] = recorded([
    { player: ["7H", "KD"], banker: ["5C", "KS"], next: ["4D", "9S", "8S"] },
    { ...PLAYER_WINS, next: ["4D"] },
    { cardless: true, player: [], banker: [], seeds },
    { ...PLAYER_WINS, seeds: { ...seeds, nonce: 2 } },
  ]).map((coup) => coupSeenBy(coup, { seat: 1 }));
  expect(judgementOf(short).right.banker).toEqual(["5C", "KS", "4D"]);
  expect(textOf(short)).not.toMatch(/9S|8S/);
  expect(textOf(whole)).not.toMatch(/4D/);
  expect(textOf(bySeeds)).not.toMatch(/secret/);
  expect(judgementOf(againstSeeds).findings[0].code).toBe("wrong-cards");
});
