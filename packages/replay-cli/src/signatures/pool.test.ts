import { expect, it } from "vitest";
import { newSigner } from "../../../../test/support/signed.js";
import { signaturePool } from "./pool.js";
import { SignatureQueue, SLOTS } from "./queue.js";
import { verifyWithSodium } from "./sodium.js";

const [{ publicKey, sign }, other] = [newSigner(), newSigner()];

it("takes a thread's yes only for the very same question", () => {
  let worker: SignatureQueue | undefined;
  const { foresee, cryptography } = signaturePool(({ memory }) => {
    worker = new SignatureQueue(memory);
  });
  const good = sign("a");
  // These are never asked about, as when a log fails first.
  while (!worker) foresee(publicKey, "a", good);
  foresee(publicKey, "b", good);
  const checked = [];
  while (worker.checkNext((...question) => checked.push(question) && verifyWithSodium(...question)));
  expect(checked.slice(-2)).toEqual(["a", "b"].map((message) => [publicKey, message, good]));
  const questions = [
    [other.publicKey, "a", good],
    [publicKey, "c", good],
    [publicKey, "a", other.sign("a")],
    [publicKey, "a", good],
    [publicKey, "b", good],
  ];
  expect(questions.map((one) => cryptography.verifySignature(...one))).toEqual([
    false,
    false,
    false,
    true,
    false,
  ]);
});

it("answers by itself when no thread does", () => {
  const { foresee, cryptography } = signaturePool(() => {});
  const questions = ["a", "b", "c"].map((message) => [publicKey, message, sign(message.replace("b", "x"))]);
  for (const question of questions) foresee(...question);
  expect(questions.map((question) => cryptography.verifySignature(...question))).toEqual([true, false, true]);
});

it("does not credit a slow thread's yes to the signature that has since taken its slot", () => {
  const queue = new SignatureQueue();
  const first = queue.add(publicKey, "a", sign("a"));
  queue.checkNext(() => {
    for (let count = 0; count < SLOTS; count++) queue.add(publicKey, "b", "00".repeat(64));
    return true;
  });
  expect(queue.isGood(first + SLOTS)).toBe(false);
});

it("has libsodium refuse a key for which anyone can sign", () => {
  const identity = `01${"00".repeat(31)}`;
  expect(verifyWithSodium(identity, "a", identity + "00".repeat(32))).toBe(false);
});
