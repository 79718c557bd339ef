import { createHash } from "node:crypto";
import { ed25519 } from "@noble/curves/ed25519.js";
import { bytesToNumberLE, numberToBytesLE } from "@noble/curves/utils.js";
import { describe, expect, it } from "vitest";
import {
  createSigner,
  memoryStore,
  openDurableTable,
  openTable,
  restoreTable,
  verifyLog,
} from "../../../library/src/index.js";
import { nodeCryptography } from "../../../node/src/cryptography.js";
import { portableCryptography } from "./signatures.js";

const own = createSigner("11".repeat(32));
const { publicKey } = own;
const badSigner = expect.objectContaining({ name: "InputError", code: "bad-signer" });
const answers = (...args) =>
  [nodeCryptography, portableCryptography].map((one) => one.verifySignature(...args));

describe("Node's cryptography and the portable one", () => {
  const IDENTITY = `01${"00".repeat(31)}`;
  const ORDER_TWO = `ec${"ff".repeat(30)}7f`;

  it.each([IDENTITY, ORDER_TWO, "00".repeat(32), `ee${"ff".repeat(30)}7f`, `02${"00".repeat(31)}`])(
    "both refuse the key %s",
    (key) => {
      for (const message of "abcdefgh")
        expect(answers(key, message, IDENTITY + "00".repeat(32))).toEqual([false, false]);
    },
  );

  it("agree on a signature that holds only with the cofactor", () => {
    const { BASE, Fn } = ed25519.Point;
    const key = BASE.multiply(7n);
    const nonce = BASE.multiply(9n).add(ed25519.Point.fromHex(ORDER_TWO));
    const digest = createHash("sha512").update(nonce.toBytes()).update(key.toBytes()).update("a").digest();
    const scalar = numberToBytesLE((9n + bytesToNumberLE(digest) * 7n) % Fn.ORDER, 32);
    expect(answers(key.toHex(), "a", nonce.toHex() + Buffer.from(scalar).toString("hex"))).toEqual([
      true,
      true,
    ]);
  });
});

describe("a custom signer", () => {
  it("may write its hex in upper case", () => {
    const signer = { publicKey: publicKey.toUpperCase(), sign: (text) => own.sign(text).toUpperCase() };
    const table = restoreTable(openTable({ seed: "s", signer }).log(), { signer });
    table.send({ type: "close" });
    expect(verifyLog(table.log(), { publicKey }).established.signature.status).toBe("verified");
  });

  it.each([
    ["is async", async (text) => own.sign(text)],
    ["rejects", () => Promise.reject(new Error("offline"))],
    ["returns bytes", (text) => Buffer.from(own.sign(text), "hex")],
    ["returns nothing", () => undefined],
    ["holds another key", createSigner("22".repeat(32)).sign],
  ])("is refused before anything is written when it %s", async (_, sign) => {
    const signer = { publicKey, sign };
    expect(() => openTable({ signer })).toThrow(badSigner);
    const store = memoryStore();
    await expect(openDurableTable(store, { signer })).rejects.toEqual(badSigner);
    expect(await (await store.open()).readLines()).toEqual([]);
    const table = restoreTable(openTable({ seed: "s", signer: own }).log(), { signer });
    expect(() => table.send({ type: "deal" })).toThrow(badSigner);
  });

  it("that fails once halts a table, and costs a durable one only that command", async () => {
    let isBroken = false;
    const signer = { publicKey, sign: (text) => (isBroken ? "" : own.sign(text)) };
    const store = memoryStore();
    const [plain, durable] = [openTable({ signer }), await openDurableTable(store, { signer })];
    const before = plain.log();
    isBroken = true;
    expect(() => plain.send({ type: "deal" })).toThrow(badSigner);
    await expect(durable.send({ type: "deal" })).rejects.toEqual(badSigner);
    isBroken = false;
    expect(() => plain.send({ type: "close" })).toThrow("restore the table");
    expect(plain.log()).toBe(before);
    await durable.send({ type: "close" });
    await durable.release();
    expect(verifyLog(await (await store.open()).readLines(), { publicKey })).toMatchObject({
      ok: true,
      coups: 0,
    });
  });
});
