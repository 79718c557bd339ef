import { spawnSync } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { describe, expect, it } from "vitest";
import { BIN, ROOT, workspace } from "./support/cli.js";

const { path } = workspace();
const pages = ["README.md", ...readdirSync(join(ROOT, "docs")).map((name) => `docs/${name}`)].filter((name) =>
  name.endsWith(".md"),
);

/** A project that has installed baccarat and vitest, with the examples beside it. */
function projectFor(page) {
  const folder = path(page.replaceAll("/", "-"));
  mkdirSync(join(folder, "node_modules/.bin"), { recursive: true });
  cpSync(join(ROOT, "examples"), join(folder, "examples"), { recursive: true });
  writeFileSync(join(folder, "package.json"), '{"type":"module"}');
  symlinkSync(ROOT, join(folder, "node_modules/baccarat"));
  for (const name of ["vitest", "baccarat-engine"])
    symlinkSync(join(ROOT, "node_modules", name), join(folder, "node_modules", name));
  symlinkSync(BIN, join(folder, "node_modules/.bin/baccarat"));
  symlinkSync(join(ROOT, "node_modules/vitest/vitest.mjs"), join(folder, "node_modules/.bin/vitest"));
  return folder;
}

// Blocks run in the order of the page. `sh`: each command must exit 0, or as its "# exits N" says. `js`: run as
// a module. Any block marked `file=NAME` is saved instead. `text output`: each line must have been printed.
describe.each(pages)("%s", (page) => {
  const text = readFileSync(join(ROOT, page), "utf8");
  const blocks = [...text.matchAll(/^```(.*)\n([\s\S]*?)^```$/gm)];

  it("links only to files that exist", () => {
    const links = [...text.matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, link]) => link);
    expect(links.filter((link) => !existsSync(join(ROOT, dirname(page), link)))).toEqual([]);
  });

  if (!blocks.some(([, info]) => info === "sh" || info === "js")) return;
  it("has examples that work", () => {
    const cwd = projectFor(page);
    const PATH = `${join(cwd, "node_modules/.bin")}${delimiter}${process.env.PATH}`;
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
  });
});
