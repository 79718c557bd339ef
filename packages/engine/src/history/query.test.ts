import { expect, it } from "vitest";
import { sendAll } from "../../../../test/support/logs.js";
import { openTable, replayLog } from "../../../library/src/index.js";

const table = openTable({ seed: "find", table: "T-9", dealer: "D-1" });
sendAll(
  table,
  { type: "deal", round: "R-1", at: "2026-03-01T21:00:00+08:00" },
  { type: "join", seat: 4, player: "P-4" },
  { type: "deal", round: "R-2", at: "2026-03-01T21:04:40+08:00", dealer: "D-2" },
  { type: "deal", round: "R-3", at: "2026-03-02T21:06:00+08:00" },
  { type: "close" },
);

it.each([
  [{ from: 2 }, [2, 3]],
  [{ round: "r-2" }, [2]],
  [{ table: "T-9", dealer: "D-2" }, [2, 3]],
  [{ table: "T-8" }, []],
  [{ player: "P-4" }, [2, 3]],
  [{ at: "2026-03-01 21:05" }, [2]],
  [{ at: "2026/3/1 9:01 pm" }, [1]],
  [{ at: "2026-03-01T13:01Z" }, [1]],
  [{ at: "2026-03-01 13:01" }, []],
  [{ at: "21:05" }, [2, 3]],
  [{ at: "21:05", dealer: "D-1" }, [1]],
])("finds %j", (query, coups) => {
  expect(replayLog(table.log(), query).coups.map(({ coup }) => coup)).toEqual(coups);
});
