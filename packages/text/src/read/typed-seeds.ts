import {
  BadInput,
  type InputFact,
  type RoundSeeds,
  soundCommitment,
  soundNonce,
  soundScheme,
  soundSeed,
} from "@baccarat/engine";
import { type Message, type MessageKey, message } from "../translator.js";
import { narrowed } from "./full-width.js";

export const SEED_FIELDS = ["serverSeed", "clientSeed", "nonce", "commitment", "scheme"] as const;
export type SeedField = (typeof SEED_FIELDS)[number];
export type TypedSeeds = { readonly [Field in SeedField]?: string };

export interface ReadSeeds {
  /** Whether anything says that it is an online round. A scheme alone does not. */
  readonly isGiven: boolean;
  /** All that could be read. */
  readonly parts: Partial<RoundSeeds>;
  /** None while there are mistakes, or it has no nonce. */
  readonly seeds?: RoundSeeds;
  readonly mistakes: readonly { readonly field: SeedField; readonly message: Message }[];
}

/** `12`, `12.0` as a data frame writes it, or `1,204` as a site shows it. Anything else is NaN. */
function readNonce(text: string): number {
  const digits = /^#?(\d+|[1-9]\d{0,2}(?:,\d{3})+)(?:\.0{1,2})?$/.exec(narrowed(text).trim())?.[1];
  return Number(digits?.replaceAll(",", ""));
}

/** The seeds of an online round, as typed or as a file has them. A seed is taken exactly as it stands. */
export function readTypedSeeds(
  typed: TypedSeeds,
  needed: readonly ("serverSeed" | "clientSeed" | "nonce")[] = ["serverSeed", "clientSeed", "nonce"],
): ReadSeeds {
  const mistakes: { field: SeedField; message: Message }[] = [];
  const has = (field: SeedField) => !!(field.endsWith("Seed") ? typed[field] : typed[field]?.trim());
  function read<Value>(field: SeedField, sound: (text: string) => Value): Value | undefined {
    try {
      return has(field) ? sound(typed[field] as string) : undefined;
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      const fact: InputFact = error.fact;
      mistakes.push({ field, message: { messageKey: `error.${fact.code}` as MessageKey, values: fact } });
      return undefined;
    }
  }
  const isGiven = SEED_FIELDS.some((field) => field !== "scheme" && has(field));
  const [scheme, serverSeed] = [read("scheme", soundScheme), read("serverSeed", soundSeed)];
  const parts = {
    scheme,
    serverSeed,
    clientSeed: read("clientSeed", soundSeed),
    nonce: read("nonce", (text) => soundNonce(readNonce(text))),
    commitment: read("commitment", (text) => soundCommitment(text, { serverSeed, scheme })),
  };
  for (const field of isGiven ? needed : [])
    if (!has(field)) mistakes.push({ field, message: message(`typed.needs.${field}`) });
  const isWhole = parts.nonce !== undefined && mistakes.length === 0;
  return { isGiven, parts, seeds: isWhole ? (parts as RoundSeeds) : undefined, mistakes };
}
