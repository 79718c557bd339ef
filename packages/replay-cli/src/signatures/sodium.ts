/// <reference path="./sodium-native.d.ts" />
import sodium from "sodium-native";

/**
 * Twice as fast as OpenSSL. It refuses weak keys, as the engine does, but also a few signatures that the engine
 * takes, so only its yes is final.
 */
export function verifyWithSodium(publicKey: string, message: string, signature: string): boolean {
  return sodium.crypto_sign_verify_detached(
    Buffer.from(signature, "hex"),
    Buffer.from(message),
    Buffer.from(publicKey, "hex"),
  );
}
