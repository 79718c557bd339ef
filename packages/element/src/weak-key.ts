const P = 2n ** 255n - 19n;
const ORDER_EIGHT = 0x05fc536d880238b13933c6d305acdfd5f098eff289f4c345b027b2c28f95e826n;
/** The y of each Ed25519 point of small order. */
const SMALL_ORDER = [0n, 1n, P - 1n, ORDER_EIGHT, P - ORDER_EIGHT];

/** Anyone can sign for such a key, or it is not in its one spelling. The engine refuses it, and a browser may not. */
export function isWeakKey(key: Uint8Array): boolean {
  const y = key.reduceRight((sum, byte) => sum * 256n + BigInt(byte), 0n) % 2n ** 255n;
  return y >= P || SMALL_ORDER.includes(y);
}
