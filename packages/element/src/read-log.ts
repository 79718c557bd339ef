import { type Cryptography, portableHashing, Timeline, type Verdict } from "@baccarat/engine";
import { nextTask } from "@baccarat/ui";
import type { Settings } from "./settings.js";
import { isWeakKey } from "./weak-key.js";

const SLICE_MS = 8;
const EVENTS_PER_BITE = 20;

type Signed = Parameters<Cryptography["verifySignature"]>;

const bytesOf = (hex: string) => Uint8Array.from(hex.match(/../g) ?? [], (pair) => Number.parseInt(pair, 16));

/** None where the browser cannot tell: an old one, or a page that is not served securely. */
async function isSigned(...[publicKey, message, signature]: Signed): Promise<boolean | undefined> {
  if (isWeakKey(bytesOf(publicKey))) return false;
  try {
    const key = await crypto.subtle.importKey("raw", bytesOf(publicKey), "Ed25519", false, ["verify"]);
    return await crypto.subtle.verify("Ed25519", key, bytesOf(signature), new TextEncoder().encode(message));
  } catch (error) {
    return (error as Error).name === "DataError" ? false : undefined;
  }
}

function withoutSignature(verdict: Verdict): Verdict {
  if (verdict.established.signature.status === "failed") return verdict;
  const signature = { status: "unchecked", grounds: [{ code: "signatures-unread" }] } as const;
  return {
    ...verdict,
    unchecked: [...new Set([...verdict.unchecked, "signature" as const])],
    established: { ...verdict.established, signature },
  };
}

/**
 * Reads and verifies a whole log, a slice at a time. The browser checks signatures only asynchronously, so they
 * are taken on trust for one reading and then checked, and the log is read again if one was bad.
 */
export async function readLog(
  text: string,
  { publicKey, live }: Settings,
  signal: AbortSignal,
): Promise<Timeline> {
  const bad = new Set<string>();
  for (;;) {
    const trusted: Signed[] = [];
    const verifySignature = (...signed: Signed) => !bad.has(signed.join()) && trusted.push(signed) > 0;
    const timeline = new Timeline(text, {
      publicKey,
      live,
      signatures: "every",
      cryptography: { ...portableHashing, verifySignature },
    });
    while (!timeline.verdict) {
      await nextTask();
      signal.throwIfAborted();
      const deadline = performance.now() + SLICE_MS;
      while (timeline.read(EVENTS_PER_BITE) && performance.now() < deadline);
    }
    const known = bad.size;
    for (const signed of trusted) {
      const answer = await isSigned(...signed);
      signal.throwIfAborted();
      if (answer === false) bad.add(signed.join());
      else if (!answer) timeline.verdict = withoutSignature(timeline.verdict);
    }
    if (bad.size === known) return timeline;
  }
}
