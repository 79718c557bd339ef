// What this run reads and writes. Every read and write is claimed here, so no command can replace its own input.
import { fstatSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { InputError } from "@baccarat/text";
import { displayName } from "./file-error.js";

/** Paths as they were typed, by each identity of their file. */
type Claims = Map<string, string>;

const inputs: Claims = new Map();
const outputs: Claims = new Map();
const written: Claims = new Map();

/** What a file is known by under any name or link. Devices and pipes have none, since they can be shared. */
function identitiesOf(path: string): string[] {
  try {
    const stats =
      path === "-" ? fstatSync(0, { bigint: true }) : statSync(path, { bigint: true, throwIfNoEntry: false });
    if (!stats) return [join(realpathSync.native(dirname(path)), basename(path))];
    if (!stats.isFile()) return [];
    const inode = `${stats.dev}:${stats.ino}`;
    return path === "-" ? [inode] : [inode, realpathSync.native(path)];
  } catch {
    // What cannot be looked at is left for reading or writing to report.
    return [];
  }
}

function claim(claims: Claims, path: string, identities = identitiesOf(path)): void {
  for (const identity of identities) claims.set(identity, path);
}

function holderOf(claims: Claims, identities: readonly string[]): string | undefined {
  return identities.map((identity) => claims.get(identity)).find((path) => path !== undefined);
}

function replacesInput(output: string, input: string): InputError {
  const what = output === input ? "" : ` (${displayName(input)})`;
  return new InputError(
    "file",
    `${output} is an input of this command${what}. Give the output another name.`,
  );
}

/** `-` is standard input, which may be a file too. */
export function claimInput(path: string): void {
  const identities = identitiesOf(path);
  // A run may read back what it has written.
  if (holderOf(written, identities) !== undefined) return;
  claim(inputs, path, identities);
  const output = holderOf(outputs, identities);
  if (output !== undefined) throw replacesInput(output, path);
}

/** For an input that has been read whole, and that the user may ask to have brought up to date. */
export function releaseInput(path: string): void {
  for (const identity of identitiesOf(path)) inputs.delete(identity);
}

/** Each of these files is to get an output of its own. */
export function claimOutputs(paths: readonly string[]): void {
  const together: Claims = new Map();
  for (const path of paths) {
    const identities = identitiesOf(path);
    const input = holderOf(inputs, identities);
    if (input !== undefined) throw replacesInput(path, input);
    const other = holderOf(together, identities) ?? holderOf(written, identities);
    if (other !== undefined)
      throw new InputError(
        "file",
        `Two outputs, ${other} and ${path}, are the same file. Give each its own.`,
      );
    for (const claims of [together, outputs]) claim(claims, path, identities);
  }
}

export function claimWritten(path: string): void {
  claim(written, path);
}
