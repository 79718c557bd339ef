import { describe, expect, it } from "vitest";
import { audit, owed, places, unchecked } from "../../../../test/support/audit.js";
import { BANKER, file, NOTHING_LEFT, PLAYER, TIE } from "../../../../test/support/money-files.js";
import { jsonl } from "../../../../test/support/records.js";

describe("commission that is taken at once", () => {
  it.each([
    ["before", "100,5", "-100,", []],
    ["after", "95,5", "-100,0", []],
    ["before", "100,4", "-100,", [[2, "wrong-payout"]]],
    ["before", "100,5", "-100,-5", [[4, "wrong-payout"]]],
  ])("with payouts %s it: %s and %s", async (when, win, loss, findings) => {
    const other = when === "before" ? "200,10" : "190,10";
    const rows = [
      `${BANKER},Banker,100,${win}`,
      `${BANKER},Banker,200,${other}`,
      `${PLAYER},Banker,100,${loss}`,
    ];
    const result = await audit(file("Bet,Stake,Net,Commission", ...rows));
    expect([places(result.findings), result.reading.left]).toEqual([findings, NOTHING_LEFT]);
  });

  it("is taken off a return, on a win and on a loss", async () => {
    const rows = [`${BANKER},Banker,100,200,5`, `${PLAYER},Banker,100,0,5`, `${TIE},Banker,100,100,`];
    const result = await audit(file("Bet,Stake,Return,Commission", ...rows));
    expect([places(result.findings), owed(result)]).toEqual([[[3, "wrong-payout"]], [500, 0]]);
  });

  it("falls on the Banker bet alone in a row of several", async () => {
    const header = "Player Bet,Player Net,Banker Bet,Banker Net,Commission";
    const result = await audit(file(header, `${BANKER},50,-50,100,100,5`, `${PLAYER},50,50,100,-100,`));
    expect([result.codes, result.reading.left]).toEqual([[], NOTHING_LEFT]);
  });

  it("is listed where it is a rebate that right payouts do not show", async () => {
    const rows = [
      `${BANKER},Banker,100,95,0.80`,
      `${PLAYER},Banker,100,-100,0.80`,
      `${PLAYER},Player,200,200,1.60`,
    ];
    const result = await audit(file("Bet,Stake,Net,Commission", ...rows));
    expect([result.codes, unchecked(result)]).toEqual([[], expect.stringContaining('3.20 in "Commission"')]);
  });
});

describe("commission that is collected at the end of the shoe", () => {
  const rules = { extends: "punto-banco", commission: "end-of-shoe" };
  const HEADER = "Shoe,Round,Seat,Bet,Stake,Net,Commission";
  const wins = (marks = ["", ""]) => [
    `${BANKER},1,1,1,Banker,100,100,${marks[0]}`,
    `2D 3H,8H KS,Banker,1,2,1,Banker,250,250,${marks[1]}`,
  ];
  const next = `${PLAYER},2,1,1,Player,10,10,`;
  const layouts = {
    "in the commission column of a row of its own": (sum) =>
      file(HEADER, ...wins(), `,,,1,,1,,,,${sum}`, next),
    "on a row with a round of its own": (sum) => file(HEADER, ...wins(), `,,,1,3,1,,,,${sum}`, next),
    "as a bet called Commission": (sum) =>
      file("Shoe,Round,Seat,Bet,Stake,Net,Memo", ...wins(), `,,,1,,1,Commission,,-${sum},`, next),
    "beside a mark for each win": (sum) => file(HEADER, ...wins([5, 12.5]), `,,,1,,1,,,,${sum}`, next),
    "on the last win": (sum) => file(HEADER, ...wins(["", sum]), next),
    "as an entry of JSON Lines": (sum) =>
      jsonl([
        ...[100, 250].map((stake, round) => ({
          shoe: 1,
          round,
          player: "2C 3S",
          banker: "9H KD",
          bets: [{ seat: 1, on: "banker", stake, net: stake }],
        })),
        { shoe: 1, seat: 1, commission: sum },
      ]),
  };
  it.each(Object.entries(layouts))("%s", async (_, write) => {
    const [right, wrong] = [await audit(write(17.5), { rules }), await audit(write(25), { rules })];
    expect([right.codes, right.reading.left]).toEqual([[], NOTHING_LEFT]);
    expect([wrong.codes, owed(wrong)]).toEqual([["wrong-commission"], [750, 0]]);
  });

  it("is unchecked while the record shows no collection", async () => {
    const result = await audit(file(HEADER, ...wins()), { rules });
    expect([result.codes, unchecked(result)]).toEqual([
      [],
      expect.stringMatching(/fallen due.*Money: 17.50/),
    ]);
  });

  it("takes a running sum of marks for no collection", async () => {
    const result = await audit(file(HEADER, ...wins([5, 17.5]), next), { rules });
    expect([result.codes, unchecked(result)]).toEqual([[], expect.stringContaining("running sum of marked")]);
  });

  it.each([
    ["Commission Owed", ["5", "17.5"]],
    ["Commission Marked", ["5", "12.5"]],
  ])("is not taken from a column called %s", async (name, marks) => {
    const result = await audit(file(HEADER.replace("Commission", name), ...wins(marks), next), { rules });
    expect([result.codes, unchecked(result)]).toEqual([[], expect.stringContaining(`"${name}": not read`)]);
  });

  it("is listed, with the rule to give, under rules that take it at once", async () => {
    const result = await audit(file(HEADER, next, ",,,2,,1,,,,25"));
    expect(unchecked(result)).toMatch(/"end-of-shoe".* 25.00 in "Commission"/);
  });
});
