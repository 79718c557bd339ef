import { PRESETS, verifyLog } from "@baccarat/engine";
import { expect, it } from "vitest";
import { openRecords } from "../containers/open.js";
import { Audit } from "./audit.js";
import { shoeLogOf } from "./shoe-log.js";

async function cut(rows, coup, whole = 5) {
  const mapping = { columns: {} };
  const text = `Table,Shoe,Player,Banker,Winner\n${rows.join("\n")}`;
  const { items } = await openRecords([new TextEncoder().encode(text)], mapping);
  return shoeLogOf(new Audit(mapping, PRESETS["punto-banco"]), items, { coup, name: "long.csv", whole });
}

// Eight decks hold eight of each card, so the ninth of these in a shoe is one too many.
const hands = (count, table, shoe) => Array(count).fill(`${table},${shoe},9H KD,2C 3S,Player`);

it("keeps a finding that rests on the rest of its shoe, and the coup's number in the source", async () => {
  const { lines, coup } = await cut([...hands(4, "A", 1), ...hands(9, "A", 2), ...hands(3, "A", 3)], 13);
  const { coups, problems } = verifyLog(lines);
  expect([coup, coups]).toEqual([9, 9]);
  expect(problems[0]).toMatchObject({ code: "too-many-copies", coup: 9, sourceCoup: 13 });
});

it("leaves out other tables, and then claims no numbers in the source", async () => {
  const rows = hands(9, "A", 1).flatMap((row, place) => [row, ...hands(1, "B", place)]);
  const { lines, coup } = await cut(rows, 17);
  const { coups, problems } = verifyLog(lines);
  expect([coup, coups, problems[0].code, problems[0].sourceCoup]).toEqual([
    9,
    9,
    "too-many-copies",
    undefined,
  ]);
});

it("does not cut a short record", async () => {
  expect(await cut(hands(5, "A", 1), 2)).toBeUndefined();
});
