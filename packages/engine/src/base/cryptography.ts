import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, randomBytes, utf8ToBytes } from "@noble/hashes/utils.js";

/** Texts go in as UTF-8, and digests come out as lower-case hex. */
export interface Hashing {
  sha256(text: string): string;
  hmacSha256(key: string, message: string): string;
}

/** Runs anywhere. In Node, `nodeCryptography` gives the same results several times faster. */
export const portableHashing: Hashing = {
  sha256: (text) => bytesToHex(sha256(utf8ToBytes(text))),
  hmacSha256: (key, message) => bytesToHex(hmac(sha256, utf8ToBytes(key), utf8ToBytes(message))),
};

/** 256 bits from the system's secure generator, as hex. */
export function randomSeed(): string {
  return bytesToHex(randomBytes(32));
}
