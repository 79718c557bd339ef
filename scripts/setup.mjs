// Installs and builds, skipping either when its inputs are unchanged. All output goes to standard error,
// so that `npm start -s` leaves standard output to the command.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const PNPM = "pnpm@10.34.10";

// pnpm's install runs `prepare`, which is this script.
if (process.env.BACCARAT_SETTING_UP) process.exit(0);
process.chdir(fileURLToPath(new URL("..", import.meta.url)));

const filesIn = (folder) =>
  readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    if (entry.name === "node_modules" || entry.name === "dist" || entry.name.endsWith(".test.ts")) return [];
    const path = join(folder, entry.name);
    return entry.isDirectory() ? filesIn(path) : [path];
  });

function runUnlessDone(command, inputs, stamp) {
  const hash = createHash("sha256");
  for (const path of inputs) hash.update(path).update(readFileSync(path));
  const digest = hash.digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === digest) return;

  // `npm -s` would silence pnpm's errors, and an outer `npm install -g` or `--omit=dev` would change its work.
  const outerSetting = /^(npm_config_(loglevel|global|prefix|omit|production|dry_run)|NODE_ENV)$/i;
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !outerSetting.test(name)));
  const { status } = spawnSync(command, {
    shell: true,
    stdio: ["ignore", 2, 2],
    env: { ...env, BACCARAT_SETTING_UP: "1" },
  });
  if (status !== 0) {
    console.error(`Set-up failed at: ${command}`);
    process.exit(2);
  }
  writeFileSync(stamp, digest);
}

const manifests = ["package.json", "pnpm-lock.yaml", "pnpm-workspace.yaml"];
runUnlessDone(`npx --yes ${PNPM} install --frozen-lockfile`, manifests, "node_modules/.installed");
runUnlessDone(
  "node scripts/build.mjs",
  [...manifests, "tsconfig.json", ...filesIn("scripts"), ...filesIn("packages")],
  "packages/replay-cli/dist/.built",
);
