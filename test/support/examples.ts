import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { expect } from "vitest";

/** A page's fenced blocks, each as `[whole, info, body]`. */
export const blocksOf = (text) => [...text.matchAll(/^```(.*)\n([\s\S]*?)^```$/gm)];

/**
 * Runs blocks in order, in a project that has installed baccarat. `sh`: each command must exit 0, or as its
 * "# exits N" says. `js`: run as a module. Any block marked `file=NAME` is saved instead. `text output`: each
 * line must have been printed. Programs in `folders` come before the system's.
 */
export function runExamples(blocks, cwd, folders = []) {
  const PATH = [join(cwd, "node_modules/.bin"), ...folders, process.env.PATH].join(delimiter);
  const env = { PATH, HOME: cwd, NO_COLOR: "1", CI: "true" };
  let printed = "";
  const run = (command, status) => {
    const result = spawnSync("bash", ["-c", command], { cwd, env, input: "", encoding: "utf8" });
    printed += result.stdout + result.stderr;
    expect(result.status, `${command}\n${result.stdout}${result.stderr}`).toBe(status);
  };
  for (const [, info, body] of blocks) {
    const file = /file=(\S+)/.exec(info)?.[1];
    if (file) {
      mkdirSync(dirname(join(cwd, file)), { recursive: true });
      writeFileSync(join(cwd, file), body);
    } else if (info === "js") {
      printed = "";
      writeFileSync(join(cwd, "example.mjs"), body);
      run("node example.mjs", 0);
    } else if (info === "sh") {
      printed = "";
      const commands = body
        .replaceAll("\\\n", " ")
        .split("\n")
        .filter((line) => /^[^#]/.test(line));
      for (const command of commands) run(command, Number(/# exits (\d)/.exec(command)?.[1] ?? 0));
    } else if (info === "text output") {
      for (const line of body.split("\n").filter((shown) => shown.trim() !== "..."))
        expect(printed).toContain(line.trim());
    }
  }
}
