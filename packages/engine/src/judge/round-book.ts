import { bindingCoup, type RoundCheck, type RoundGap, roundGaps } from "../rounds/check.js";
import { SCHEMES } from "../rounds/schemes.js";
import type { Finding } from "./finding.js";
import { type MissingNonces, NONCE_LIMITS, NonceBook } from "./nonces.js";
import type { HandRecord } from "./record.js";

/** What the online rounds of a record came to, as a whole. */
export type RoundsNote =
  /** How many were derived from seeds that are not in doubt, and of those, how many had their cards match. */
  | {
      readonly code: "rounds-derived";
      readonly count: number;
      readonly matched: number;
      readonly committed: number;
    }
  | { readonly code: "rounds-unchecked"; readonly gap: RoundGap | "unpaired"; readonly count: number }
  /** So many are at fault that the seeds, the nonces or the scheme are likelier to be wrong than the rounds. */
  | { readonly code: "rounds-in-doubt"; readonly count: number }
  | ({ readonly code: "nonces-missing" } & MissingNonces)
  /** Those of further pairs of seeds. */
  | { readonly code: "more-nonces-missing"; readonly count: number; readonly pairs: number }
  | { readonly code: "nonces-forgotten"; readonly nonces: number; readonly pairs: number };

const PAIRS_NAMED = 20;
/** With the wrong seeds, more than half of all results and payouts differ. */
const DOUBTFUL = { rounds: 5, share: 0.3 };
const OF_RESULT: readonly Finding["code"][] = ["wrong-cards", "wrong-winner", "wrong-total", "wrong-payout"];

/** Follows the online rounds of a record. */
export class RoundBook {
  readonly #nonces = new NonceBook();
  readonly #derived = { count: 0, matched: 0, committed: 0 };
  #faulty = 0;
  readonly #gaps = new Map<RoundGap | "unpaired", number>();

  /** Gives what only the rounds before it show against a round. */
  add(record: HandRecord, round: RoundCheck, findings: readonly Finding[]): Finding[] {
    const { scheme, serverSeed, clientSeed, nonce, commitment } = round.seeds;
    for (const gap of roundGaps(round)) this.#count(gap);
    if (bindingCoup(round)) {
      const hasCards = round.shown === "cards" || round.shown === "ranks";
      this.#derived.count++;
      const isMatched = hasCards && round.differences.every(({ what }) => what !== "cards");
      if (isMatched) this.#derived.matched++;
      else if (findings.some(({ code }) => OF_RESULT.includes(code))) this.#faulty++;
      if (round.commitment === "holds") this.#derived.committed++;
    }
    const server = commitment ?? (serverSeed && SCHEMES[scheme].commitment(serverSeed));
    if (!server || !clientSeed) {
      this.#count("unpaired");
      return [];
    }
    const earlier = this.#nonces.add(record, server, clientSeed, nonce);
    return earlier === undefined ? [] : [{ code: "repeated-nonce", nonce, earlier: earlier || undefined }];
  }

  #count(gap: RoundGap | "unpaired"): void {
    this.#gaps.set(gap, (this.#gaps.get(gap) ?? 0) + 1);
  }

  notes(): RoundsNote[] {
    const notes: RoundsNote[] = this.#derived.count ? [{ code: "rounds-derived", ...this.#derived }] : [];
    if (this.#faulty >= Math.max(DOUBTFUL.rounds, DOUBTFUL.share * this.#derived.count))
      notes.push({ code: "rounds-in-doubt", count: this.#faulty });
    for (const [gap, count] of this.#gaps) notes.push({ code: "rounds-unchecked", gap, count });
    const more = { count: 0, pairs: -PAIRS_NAMED };
    for (const missing of this.#nonces.missing()) {
      if (++more.pairs > 0) more.count += missing.count;
      else notes.push({ code: "nonces-missing", ...missing });
    }
    if (more.count) notes.push({ code: "more-nonces-missing", ...more });
    if (this.#nonces.isFull) notes.push({ code: "nonces-forgotten", ...NONCE_LIMITS });
    return notes;
  }
}
