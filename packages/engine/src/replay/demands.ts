import { type Cryptography, parseKey } from "../base/signatures.js";
import { type Link, signedText } from "../log/chain.js";
import type { Header } from "../log/events.js";
import { parseReceipt } from "../log/receipt.js";
import { type Rules, resolveRules, rulesetDifferences } from "../rules/house-rules.js";
import type { Ruleset } from "../rules/ruleset.js";
import type { Difference } from "./difference.js";
import type { Established, Problem } from "./verdict.js";

export interface DemandOptions {
  /** The Ed25519 key, in hex, that must have signed the log. */
  readonly publicKey?: string;
  /** A receipt that the log must hold. */
  readonly receipt?: string;
  /** The rules that the log must have been dealt under. Without it, the log's own are taken. */
  readonly rules?: Rules;
}

export interface MissingReceipt {
  readonly problem: Problem;
  /** What that leaves of the chain. */
  readonly chain: Established;
}

/** What the verifier brings from outside the log, and holds it to. */
export class Demands {
  readonly publicKey: string | undefined;
  readonly receipt: Link | undefined;
  /** The event at which the log was found to hold the receipt. */
  receiptHeldAt: number | undefined;
  readonly #ruleset: Ruleset | undefined;
  readonly #cryptography: Cryptography;
  #signer: string | undefined;

  constructor({ publicKey, receipt, rules }: DemandOptions, cryptography: Cryptography) {
    this.publicKey = publicKey === undefined ? undefined : parseKey(publicKey);
    this.receipt = receipt === undefined ? undefined : parseReceipt(receipt);
    this.#ruleset = rules === undefined ? undefined : resolveRules(rules);
    this.#cryptography = cryptography;
  }

  unmetBy(header: Header): Difference | undefined {
    this.#signer = header.publicKey;
    if (this.publicKey && header.publicKey !== this.publicKey) {
      return header.publicKey
        ? {
            aspect: "signature",
            code: "wrong-signer",
            message: `The log names another key than the one you gave: ${header.publicKey}.`,
          }
        : { aspect: "signature", code: "not-signed", message: "You gave a key, but the log is not signed." };
    }
    const changed = this.#ruleset ? rulesetDifferences(this.#ruleset, header.ruleset) : [];
    if (changed.length === 0) return undefined;
    return {
      aspect: "rules",
      code: "wrong-ruleset",
      message: `The log's ruleset differs from the one you gave in: ${changed.join(", ")}.`,
    };
  }

  /** Shown the newest link, and its event's number, after each command. */
  seeLink(head: Link | null, seq: number): void {
    const { receipt } = this;
    if (!receipt || head?.hash !== receipt.hash || head.log !== receipt.log || head.coup !== receipt.coup)
      return;
    if (!receipt.signature || this.#isSigned(receipt)) this.receiptHeldAt ??= seq;
  }

  /** Asked once the whole log has been found right, up to `lastLine`. */
  missingReceipt(head: Link | null, lastLine: number): MissingReceipt | undefined {
    const { receipt } = this;
    if (!receipt || this.receiptHeldAt !== undefined) return undefined;
    const problem = (line: number, coup: number | null, why: string): Problem => ({
      line,
      coup,
      code: "receipt-not-held",
      message: `The log does not hold the receipt for coup ${receipt.coup}. ${why}`,
    });
    // A log is known by its opening, so that is where another log's receipt parts from it.
    if (receipt.log !== head?.log) {
      const why = "The receipt is for another log, or this one was changed from its opening.";
      const message =
        "The hashes match the lines, but the receipt names another log. Check that they belong together.";
      return { problem: problem(1, null, why), chain: { status: "unchecked", message } };
    }
    const why = this.#isSigned(receipt)
      ? "The table signed that receipt for this log, so the log has since been changed or cut short."
      : "The log has since been changed or cut short, or the receipt is miscopied.";
    return {
      problem: problem(lastLine, receipt.coup, why),
      chain: { status: "failed", message: "The hashes match the lines, but none of them is the receipt's." },
    };
  }

  #isSigned(receipt: Link): boolean {
    const { signature } = receipt;
    return (
      !!signature &&
      !!this.#signer &&
      this.#cryptography.verifySignature(this.#signer, signedText(receipt), signature)
    );
  }
}
