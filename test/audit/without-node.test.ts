import { readFileSync } from "node:fs";
import { createContext, runInContext } from "node:vm";
import { build } from "esbuild";
import { beforeAll, expect, it } from "vitest";
import { xlsx } from "../support/records.js";

const PAGE = `
  import { openRecords } from "@baccarat/records";
  import { english } from "@baccarat/text";
  globalThis.read = async (bytes) => {
    const chunks = bytes.map((byte) => Uint8Array.of(byte));
    const { description, items } = await openRecords(chunks, { columns: {} });
    return JSON.stringify([english.say(description), ...Array.from(items, ({ line, fields }) => [line, ...fields.values()])]);
  };`;

// Only what every browser has.
const context = createContext({ Blob, TextDecoder, TextEncoder, setTimeout });
const read = async (contents) => JSON.parse(await context.read([...Buffer.from(contents)]));

beforeAll(async () => {
  const { outputFiles } = await build({
    stdin: { contents: PAGE, resolveDir: "packages/replay-cli" },
    bundle: true,
    platform: "browser",
    write: false,
  });
  runInContext(outputFiles[0].text, context);
}, 60_000);

const HAND = ["9♥ K♦", "2♣ 3♠"];

it.each([
  ["CSV with semicolons, utf-8", `Player;Banker\r\n${HAND.join(";")}\r\n`],
  ["CSV with tabs, utf-16le", Buffer.from(`\uFEFFPlayer\tBanker\r\r\n${HAND.join("\t")}`, "utf16le")],
  ["JSON, utf-8", `[\n${JSON.stringify({ player: HAND[0], banker: HAND[1] })}\n]`],
  ["XML, utf-8", `<?xml version="1.0"?>\n<hand player="${HAND[0]}" banker="${HAND[1]}"/>`],
  ['xlsx, sheet "Hands"', xlsx({ Hands: [["Player", "Banker"], HAND] })],
])("reads %s without Node, a byte at a time", async (description, contents) => {
  expect(await read(contents)).toEqual([description, [2, ...HAND]]);
});

it("reads Parquet, and names another kind of file, without Node", async () => {
  expect(await read(readFileSync("test/records/hands.parquet"))).toHaveLength(7);
  await expect(read(readFileSync("test/records/hands.sqlite"))).rejects.toThrow("SQLite");
});
