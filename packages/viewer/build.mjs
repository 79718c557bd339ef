import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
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

async function bundle(entry) {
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
  const output = (extension) => outputFiles.find(({ path }) => path.endsWith(extension))?.text.trim();
  return { script: output(".js"), style: output(".css"), metafile };
}

const allow = ({ script }) => `'sha256-${createHash("sha256").update(script).digest("base64")}'`;

/**
 * The viewer as one page, which may run its own scripts and nothing else, and may fetch nothing.
 * `entry` is the path of the script that calls `start`.
 */
export async function buildPage({ entry = here("src/main.ts") } = {}) {
  const [program, unpacker] = await Promise.all([entry, here("src/unpack-program.ts")].map(bundle));
  const parts = {
    ...(await staticWords()),
    packed: gzipSync(program.script, { level: 9 }).toString("base64"),
    script: unpacker.script,
    style: program.style,
    hashes: [unpacker, program].map(allow).join(" "),
  };
  const html = readFileSync(here("src/page.html"), "utf8").replace(
    /(?:\/\*)?@(packed|script|style|hashes|name|needsScript)@(?:\*\/)?/g,
    (_, name) => parts[name],
  );
  return { html, metafile: program.metafile };
}
