import { createSigner, type Signer } from "@baccarat/engine";
import { parseKey } from "@baccarat/engine/tools";
import { Option } from "commander";
import { reading } from "../io/file-error.js";
import { readText } from "../io/read.js";

const readKey = (path: string) => reading(path, () => parseKey(readText(path, 1_000_000, "A key file")));

export function signOption(): Option {
  return new Option("--sign <key-file>", 'sign the log with this private key (see "baccarat keygen")');
}

export function loadSigner(path: string | undefined): Signer | undefined {
  return path === undefined ? undefined : createSigner(readKey(path));
}

export function loadPublicKey(keyOrPath: string): string {
  return /^[0-9a-f]{64}$/i.test(keyOrPath) ? parseKey(keyOrPath) : readKey(keyOrPath);
}
