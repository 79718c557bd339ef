import { ed25519 } from "@noble/curves/ed25519.js";
import { bytesToHex, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { type Hashing, portableHashing } from "./cryptography.js";
import { InputError } from "./input-error.js";

/** Holds an Ed25519 private key. Keys and signatures are raw bytes in lower-case hex. */
export interface Signer {
  readonly publicKey: string;
  sign(message: string): string;
}

export interface Cryptography extends Hashing {
  verifySignature(publicKey: string, message: string, signature: string): boolean;
}

export const portableCryptography: Cryptography = {
  ...portableHashing,
  verifySignature: (publicKey, message, signature) =>
    ed25519.verify(hexToBytes(signature), utf8ToBytes(message), hexToBytes(publicKey), { zip215: false }),
};

export function parseKey(text: string): string {
  const key = text.trim().toLowerCase();
  if (/^[0-9a-f]{64}$/.test(key)) return key;
  throw new InputError("bad-key", "An Ed25519 key is 32 bytes, written as 64 hex digits.");
}

/** A signer for a private key of 64 hex digits, such as `randomSeed()` makes. */
export function createSigner(privateKey: string): Signer {
  const secret = hexToBytes(parseKey(privateKey));
  return {
    publicKey: bytesToHex(ed25519.getPublicKey(secret)),
    sign: (message) => bytesToHex(ed25519.sign(utf8ToBytes(message), secret)),
  };
}
