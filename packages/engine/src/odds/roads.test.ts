import { expect, it } from "vitest";
import { reference } from "../../../../test/support/data.js";
import { parseResults } from "../../../text/src/read/calls.js";
import { beadOf, roadLetters, roadsOf } from "./roads.js";

const roads = (results) => roadsOf(parseResults(results));
const places = (cells) => cells.map(({ column, row }) => `${column},${row}`).join(" ");

it.each(reference("roads"))("draws '$results'", (expected) => {
  const { next: _, ...drawn } = roadLetters(roads(expected.results));
  expect(drawn).toEqual(expected);
});

it.each(reference("roads"))("foresees each mark of '$results', one result before it", (expected) => {
  const foreseen = { bigEye: "", small: "", cockroach: "" };
  for (const [played, result] of [...expected.results].entries()) {
    if (result === "T") continue;
    const { next } = roadLetters(roads(expected.results.slice(0, played)));
    for (const [road, mark] of Object.entries(next[result === "B" ? "banker" : "player"]))
      foreseen[road] += mark;
  }
  expect(expected).toMatchObject(foreseen);
});

it("foresees no mark on a road that would not have begun", () => {
  const none = { bigEye: null, small: null, cockroach: null };
  for (const results of ["", "TT", "TBBB"])
    expect(roads(results).next).toEqual({ banker: none, player: none });
  expect(roads("BBPT").next).toEqual({
    banker: { ...none, bigEye: "blue" },
    player: { ...none, bigEye: "red" },
  });
});

it("fills the bead plate down six rows", () => {
  expect(places(roads("BPTBPTB").beadPlate)).toBe("0,0 0,1 0,2 0,3 0,4 0,5 1,0");
});

it("turns a streak right at the bottom or at another streak, and keeps it on that row", () => {
  expect(places(roads("BBBBBBB PPPPPPP").bigRoad)).toBe(
    "0,0 0,1 0,2 0,3 0,4 0,5 1,5 1,0 1,1 1,2 1,3 1,4 2,4 3,4",
  );
});

it("never puts two marks in one cell, even when tails fill every row", () => {
  const cells = roads(`${"B".repeat(14)}${"P".repeat(14)}`.repeat(6)).bigRoad;
  expect(new Set(places(cells).split(" ")).size).toBe(168);
});

it("marks a tie on the cell before it, and opening ties on the first", () => {
  expect(roads("TTBTPP").bigRoad.map(({ winner, ties }) => [winner, ties])).toEqual([
    ["banker", 3],
    ["player", 0],
    ["player", 0],
  ]);
});

it("marks pairs by rank, and leaves no bead for a void coup", () => {
  const coup = { coup: 1, player: ["2S", "2D", "5S"], banker: ["TH", "KC"] };
  expect(beadOf({ ...coup, winner: "player" })).toMatchObject({ playerPair: true, bankerPair: false });
  expect(beadOf({ ...coup, winner: null })).toBeUndefined();
});
