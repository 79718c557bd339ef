import { readFileSync } from "node:fs";
import Ajv from "ajv/dist/2020.js";
import { expect, it } from "vitest";
import { eventsOf, rechain, textOf } from "../../../../test/support/forge.js";
import { dealt, EVENTFUL } from "../../../../test/support/logs.js";
import { createSigner, openTable } from "../../../library/src/index.js";
import { writeEvent } from "./canonical.js";
import { logJsonSchema } from "./events.js";

const SCHEMA = new URL("../../../../docs/log.schema.json", import.meta.url);
const table = openTable({ signer: createSigner("07".repeat(32)), sealed: true, seed: "events" });
for (const command of EVENTFUL) table.send(command);
const standing = {
  seats: [{ seat: 1 }, { seat: 2 }],
  bets: ["player", "banker", "tie"].map((on) => ({ seat: 1, on, stake: 333 })),
};
const logs = [
  table.log(),
  dealt({ ...standing, seed: '"<\u2028', rules: "early-tie" }),
  dealt({ ...standing, cards: "2 3 4" }),
];

it("writes every event as canonical JSON, chained as the docs say", () => {
  for (const log of logs) {
    const events = eventsOf(log);
    expect(textOf(rechain(events))).toBe(log);
    expect(events.map((event) => `${writeEvent(event)}\n`).join("")).toBe(log);
  }
});

it("publishes the schema that the engine reads by", async () => {
  await expect(`${JSON.stringify(logJsonSchema(), null, 2)}\n`).toMatchFileSnapshot(SCHEMA.pathname);
});

it("writes only what an outside validator finds in the published schema", { tags: "sweep" }, () => {
  const isValid = new Ajv({ validateFormats: false }).compile(JSON.parse(readFileSync(SCHEMA, "utf8")));
  expect(logs.flatMap(eventsOf).filter((event) => !isValid(event))).toEqual([]);
  expect(isValid({ seq: 1, type: "card.dealt", hand: "player", card: "1X" })).toBe(false);
});
