import type { VerifyOptions } from "@baccarat/engine";
import { nodeCryptography } from "@baccarat/node";
import type { Command } from "commander";
import { loadPublicKey } from "./keys.js";

export interface VerifyingFlags {
  readonly live?: boolean;
  readonly publicKey?: string;
}

/** The flags of every command that reads a log, since each verifies what it reads. */
export function addVerifyingOptions(command: Command): Command {
  return command
    .option("--live", "accept a log whose table has not closed")
    .option("--public-key <hex|file>", "require the log to be signed by this key");
}

export function verifyOptionsOf({ live, publicKey }: VerifyingFlags): VerifyOptions {
  return {
    live,
    publicKey: publicKey === undefined ? undefined : loadPublicKey(publicKey),
    cryptography: nodeCryptography,
  };
}
