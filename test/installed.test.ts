// Installs the package outside the checkout, as a user would. It needs the npm registry and takes a minute, so
// it runs in CI, or with BACCARAT_INSTALL_TESTS=1.
import { execSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { ROOT, workspace } from "./support/cli.js";

const { path } = workspace();
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) =>
      !/^(npm_(package|lifecycle|command|config_(local_prefix|loglevel))|INIT_CWD|NODE_ENV)/.test(name),
  ),
);
const sh = (command, cwd) => execSync(command, { cwd, env, encoding: "utf8", stdio: "pipe" });

const PROGRAM = `
import { type LogEvent, openDurableTable, openTable, verifyLog } from "baccarat";
import { fileStore } from "baccarat/node";
import { storeChecks } from "baccarat/testing";

const table = openTable({ seed: "demo" });
const events: readonly LogEvent[] = table.send({ type: "deal" }).events;
// @ts-expect-error: the types know which bets there are.
table.send({ type: "bet", seat: 1, on: "bonker", stake: 1 });
table.send({ type: "close" });
await (await openDurableTable(fileStore("durable.jsonl"))).release();
const winner = events.find((event) => event.type === "coup.decided")?.winner;
console.log(winner, verifyLog(table.log()).ok, typeof storeChecks);
`;

describe.skipIf(!process.env.CI && !process.env.BACCARAT_INSTALL_TESTS)("installed", () => {
  const source = path("source");

  // A copy of the work tree, since packing and installing run the build, which other tests are using.
  beforeAll(() => {
    const isSource = (file) => !/(^|[\\/])(node_modules|dist|\.git)$/.test(file);
    cpSync(ROOT, source, { recursive: true, filter: isSource });
    sh(
      "git init -q && git add -A && git -c user.name=test -c user.email=test@example.com commit -qm test",
      source,
    );
  });

  it.each([
    ["a local git URL", () => `git+file://${source}`],
    ["a packed tarball", () => join(source, sh("npm pack --silent", source).trim().split("\n").at(-1))],
  ])(
    "from %s, deals, verifies, writes a page and imports with its types",
    { timeout: 900_000 },
    (name, specifier) => {
      const app = path(name.replaceAll(" ", "-"));
      mkdirSync(app);
      writeFileSync(join(app, "package.json"), '{"type":"module"}');
      sh(`npm install "${specifier()}"`, app);
      expect(readdirSync(join(app, "node_modules"))).not.toContain("vitest");

      const bin = "node_modules/.bin/baccarat";
      expect(
        sh(
          `${bin} deal --seed demo -o a.jsonl && ${bin} view a.jsonl -o a.html && ${bin} verify a.jsonl`,
          app,
        ),
      ).toContain("verified, 83 coups");
      expect(readFileSync(join(app, "a.html"), "utf8")).toMatch(/^<!doctype html>/i);

      writeFileSync(join(app, "program.ts"), PROGRAM);
      sh(
        `"${join(ROOT, "node_modules/.bin/tsc")}" --strict --module nodenext --target es2023 program.ts`,
        app,
      );
      expect(sh("node program.js", app)).toBe("banker true function\n");
    },
  );
});
