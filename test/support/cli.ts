import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll } from "vitest";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const BIN = join(ROOT, "packages/replay-cli/dist/bin.js");

export const jsonLines = (text) =>
  text
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));

/** A folder that lasts for one test file, and the built command, run inside it. Call it at the top of the file. */
export function workspace() {
  const folder = mkdtempSync(join(tmpdir(), "baccarat-"));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  const baccarat = (args, { input = "", env = {} } = {}) => {
    const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, ...args], {
      cwd: folder,
      input,
      encoding: "utf8",
      maxBuffer: 1 << 28,
      // Extra certificates would be read at every start, and the command opens no connection.
      env: { ...process.env, NODE_EXTRA_CA_CERTS: undefined, FORCE_COLOR: "0", ...env },
    });
    return { status, stdout, stderr };
  };
  return { folder, baccarat, path: (...names) => join(folder, ...names) };
}
