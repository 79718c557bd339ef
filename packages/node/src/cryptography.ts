import { createHmac, createPublicKey, hash, type KeyObject, verify } from "node:crypto";
import type { Cryptography } from "@baccarat/engine";

let lastKey: { hex: string; key: KeyObject } | undefined;

function keyOf(hex: string): KeyObject {
  if (lastKey?.hex !== hex) {
    const x = Buffer.from(hex, "hex").toString("base64url");
    lastKey = { hex, key: createPublicKey({ format: "jwk", key: { kty: "OKP", crv: "Ed25519", x } }) };
  }
  return lastKey.key;
}

/** The same results as the engine's portable default, from OpenSSL, several times faster. */
export const nodeCryptography: Cryptography = {
  sha256: (text) => hash("sha256", text),
  hmacSha256: (key, message) => createHmac("sha256", key).update(message).digest("hex"),
  verifySignature: (publicKey, message, signature) =>
    verify(null, Buffer.from(message), keyOf(publicKey), Buffer.from(signature, "hex")),
};
