import type { Cryptography } from "../base/signatures.js";
import { Chain, type Link, signedText } from "../log/chain.js";
import type { Cursor } from "../log/read.js";
import { type LinkAhead, LinksAhead } from "./links-ahead.js";

export interface SignatureOptions {
  /**
   * With `last`, a link's signature is left unchecked where a later, good one vouches for its line through the
   * chain. That is several times faster, and the verdict says so.
   */
  readonly signatures?: "every" | "last";
}

export interface SignaturePlan extends SignatureOptions {
  /** A coup whose own signatures are checked in any case, because one is to be handed out. */
  readonly signedCoup?: number;
  /** Hears of signatures a while before they are asked about, so that other threads can start on them. */
  readonly foresee?: (publicKey: string, message: string, signature: string) => void;
}

/** How many links are read ahead at a time. */
const STRETCH = 128;
const SIGNATURE = /^[0-9a-f]{128}$/;

/**
 * Says whether each link of a log is signed. It looks ahead and never puts a check off, so a fault is met at
 * its own line, and no link passes before a signature has vouched for it.
 */
export class SignatureCheck {
  /** Whether any link has passed on the strength of a later one. */
  hasRested = false;
  readonly #publicKey: string;
  readonly #cursor: Cursor;
  readonly #cryptography: Cryptography;
  readonly #plan: SignaturePlan;
  /** The places up to which lines have been looked at, and are vouched for. */
  #seenUntil = 0;
  #vouchedUntil = 0;

  constructor(publicKey: string, cursor: Cursor, cryptography: Cryptography, plan: SignaturePlan) {
    this.#publicKey = publicKey;
    this.#cursor = cursor;
    this.#cryptography = cryptography;
    this.#plan = plan;
  }

  /** `link` is the one on the cursor's line, whose hash has been found right. */
  passes(link: Link, signature: string): boolean {
    const { place } = this.#cursor;
    if (place >= this.#seenUntil) this.#lookAhead(link);
    if (place >= this.#vouchedUntil || link.coup === this.#plan.signedCoup)
      return this.#verify(link, signature);
    this.hasRested = true;
    return true;
  }

  #verify(link: Link, signature: string): boolean {
    return this.#cryptography.verifySignature(this.#publicKey, signedText(link), signature);
  }

  #lookAhead(link: Link): void {
    const { signatures, foresee } = this.#plan;
    if (signatures !== "last" && !foresee) return;
    const links = new LinksAhead(this.#cursor, link);
    if (signatures === "last") {
      const last = this.#lastChained(links);
      if (last && SIGNATURE.test(last.signature) && this.#verify(last, last.signature))
        this.#vouchedUntil = last.place;
    } else {
      for (let count = 0; count < STRETCH; count++) {
        const next = links.next();
        if (!next) break;
        if (SIGNATURE.test(next.signature)) foresee?.(this.#publicKey, signedText(next), next.signature);
      }
    }
    this.#seenUntil = links.place;
  }

  /** The furthest link of the stretch whose hash covers the cursor's line, by way of each link between. */
  #lastChained(links: LinksAhead): LinkAhead | undefined {
    const chain = new Chain();
    let last: LinkAhead | undefined;
    for (let count = 0, place = this.#cursor.place; count < STRETCH; count++) {
      const next = links.next();
      if (!next) break;
      for (; place < next.place; place++) chain.add(this.#cursor.textAt(place) as string);
      if (this.#cryptography.sha256(chain.takeBlock()) !== next.hash) break;
      last = next;
    }
    return last;
  }
}
