import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build, transform } from "esbuild";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

/** The words that the page shows until its script runs. */
async function staticWords() {
  const { code } = await transform(readFileSync(here("../text/src/en/page.ts")), { loader: "ts" });
  const { PAGE_MESSAGES } = await import(`data:text/javascript,${encodeURIComponent(code)}`);
  return { name: PAGE_MESSAGES["page.name"], needsScript: PAGE_MESSAGES["page.needsScript"] };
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
