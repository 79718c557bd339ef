import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

async function staticWords() {
  const { outputFiles } = await build({
    entryPoints: [here("src/static-words.ts")],
    write: false,
    bundle: true,
    format: "esm",
    external: ["crypto"],
  });
  const { STATIC_WORDS } = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
  return STATIC_WORDS;
}

/**
 * The viewer as one page, which may run its own script and nothing else, and may fetch nothing.
 * `entry` is the path of the script that calls `mount`.
 */
export async function buildPage({ entry = here("src/main.tsx") } = {}) {
  const { outputFiles, metafile } = await build({
    entryPoints: [entry],
    // An entry from elsewhere imports the same packages as the page does.
    nodePaths: [here("node_modules")],
    outdir: here("dist"),
    write: false,
    bundle: true,
    minify: true,
    charset: "utf8",
    format: "iife",
    target: ["chrome111", "firefox121", "safari16.4"],
    // seedrandom asks for Node's crypto, inside a `try`, only to seed itself; the engine always gives a seed.
    external: ["crypto"],
    alias: { "@stdlib/assert-has-generator-support": here("has-generators.cjs") },
    legalComments: "none",
    logLevel: "warning",
    metafile: true,
  });
  const output = (extension) => outputFiles.find(({ path }) => path.endsWith(extension)).text.trim();
  const script = output(".js");
  const parts = {
    ...(await staticWords()),
    script,
    style: output(".css"),
    hash: createHash("sha256").update(script).digest("base64"),
  };
  const html = readFileSync(here("src/page.html"), "utf8").replace(
    /(?:\/\*)?@(script|style|hash|name|needsScript)@(?:\*\/)?/g,
    (_, name) => parts[name],
  );
  return { html, metafile };
}
