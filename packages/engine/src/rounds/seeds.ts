import { BadInput } from "../base/bad-input.js";
import { LIMITS } from "../base/limits.js";
import { DEFAULT_SCHEME, SCHEME_NAMES, SCHEMES, type SchemeName } from "./schemes.js";

/** What an online round is derived from. A seed is text, in which every space and capital counts. */
export interface RoundSeeds {
  readonly scheme?: SchemeName;
  /** Left out until the house reveals it. */
  readonly serverSeed?: string;
  readonly clientSeed?: string;
  /** Counts the bets on one pair of seeds, from 0. */
  readonly nonce: number;
  /** The hash of the server seed that the house showed before play. */
  readonly commitment?: string;
}

export type SoundSeeds = RoundSeeds & { readonly scheme: SchemeName };

export type RoundInputFact =
  | { readonly code: "unknown-scheme"; readonly schemes: readonly string[] }
  | { readonly code: "bad-round-seed" | "bad-nonce"; readonly most: number }
  /** `isSeed`: it is the server seed, whose hash was given as the seed. */
  | { readonly code: "bad-commitment"; readonly length: number; readonly isSeed: boolean };

const refuse = (fact: RoundInputFact) => new BadInput(fact);
const asDigest = (text: string) => text.trim().toLowerCase();

export function soundScheme(name: string = DEFAULT_SCHEME): SchemeName {
  const scheme = SCHEME_NAMES.find((known) => known === String(name).trim().toLowerCase());
  if (scheme) return scheme;
  throw refuse({ code: "unknown-scheme", schemes: SCHEME_NAMES });
}

export function soundSeed(seed: string): string {
  // Half a character has no UTF-8 form, so two different texts would hash alike.
  if (typeof seed === "string" && seed && seed.length <= LIMITS.textLength && !/\p{Surrogate}/u.test(seed))
    return seed;
  throw refuse({ code: "bad-round-seed", most: LIMITS.textLength });
}

export function soundNonce(nonce: number): number {
  if (Number.isInteger(nonce) && nonce >= 0 && nonce <= LIMITS.nonce) return nonce;
  throw refuse({ code: "bad-nonce", most: LIMITS.nonce });
}

/** Whether `digest` is the commitment to `serverSeed`, whatever its letter case and the spaces round it. */
export function commitsTo(digest: string, serverSeed: string, scheme: SchemeName = DEFAULT_SCHEME): boolean {
  return SCHEMES[scheme].commitment(serverSeed) === asDigest(digest);
}

/** A commitment in lower case. The other seeds only help to say what is wrong with one. */
export function soundCommitment(text: string, { serverSeed, scheme }: Partial<RoundSeeds> = {}): string {
  const digest = asDigest(String(text));
  if (/^[0-9a-f]{64}$/.test(digest)) return digest;
  const isSeed = serverSeed !== undefined && commitsTo(serverSeed, String(text), scheme);
  throw refuse({ code: "bad-commitment", length: digest.length, isSeed });
}

/** Seeds as a log holds them. */
export function soundSeeds({
  scheme: name,
  serverSeed,
  clientSeed,
  nonce,
  commitment,
}: RoundSeeds): SoundSeeds {
  const scheme = soundScheme(name);
  return {
    scheme,
    serverSeed: serverSeed === undefined ? undefined : soundSeed(serverSeed),
    clientSeed: clientSeed === undefined ? undefined : soundSeed(clientSeed),
    nonce: soundNonce(nonce),
    commitment: commitment === undefined ? undefined : soundCommitment(commitment, { serverSeed, scheme }),
  };
}

/** Whether a seed begins or ends with a space, which is more often a slip in copying than meant. */
export function isPadded({ serverSeed, clientSeed }: RoundSeeds): boolean {
  return serverSeed !== serverSeed?.trim() || clientSeed !== clientSeed?.trim();
}
