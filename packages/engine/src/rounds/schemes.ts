import { portableHashing } from "../base/cryptography.js";
import type { Card } from "../cards/card.js";

/** How one site turns its seeds into a round. Logs name their scheme, so a released one never changes. */
export interface Scheme {
  /** What the house shows of a server seed before play, in lower-case hex. */
  commitment(serverSeed: string): string;
  /** Six cards, in the order that they reach the hands: Player, Banker, Player, Banker, then third cards. */
  cards(serverSeed: string, clientSeed: string, nonce: number): Card[];
}

const STAKE_DECK = [..."23456789TJQKA"].flatMap((rank) => [..."DHSC"].map((suit) => (rank + suit) as Card));
/** It draws both of Player's cards before Banker's. */
const STAKE_DRAWS = [0, 2, 1, 3, 4, 5];

const stake: Scheme = {
  commitment: (serverSeed) => portableHashing.sha256(serverSeed),
  cards(serverSeed, clientSeed, nonce) {
    const hex = portableHashing.hmacSha256(serverSeed, `${clientSeed}:${nonce}:0`);
    return STAKE_DRAWS.map((draw) => {
      const fraction = Number.parseInt(hex.slice(8 * draw, 8 * draw + 8), 16) / 2 ** 32;
      return STAKE_DECK[Math.floor(fraction * STAKE_DECK.length)] as Card;
    });
  },
};

export const SCHEME_NAMES = ["stake"] as const;
export type SchemeName = (typeof SCHEME_NAMES)[number];
export const DEFAULT_SCHEME: SchemeName = "stake";

export const SCHEMES: Readonly<Record<SchemeName, Scheme>> = { stake };
