// Firefox keeps storage by path, so every run is shown through one page. Each log is a script beside it, which
// the page's address names, so that a reload shows the same log. The page's side is in shell/home-page.ts.
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { InputError } from "@baccarat/text";
import { fileError } from "./file-error.js";
import { statOf } from "./stat.js";
import { writeOutput } from "./write.js";

/** In the home folder and not hidden, since a snap's browser can read nothing else. */
export const HOME_FOLDER = "baccarat-viewer";
export const DAYS_KEPT = 7;
const HOME_PAGE = "index.html";
const HOME_MARK = '<meta name="generator" content="baccarat view">';
const LOG_FILE = /^[\da-f]{32}\.(html|js)$/;

const intoHead = (page: string, tag: string) => page.replace("<title>", () => `${tag}\n<title>`);

function removeOldLogs(folder: string): void {
  const oldest = Date.now() - DAYS_KEPT * 24 * 60 * 60 * 1000;
  for (const name of readdirSync(folder).filter((one) => LOG_FILE.test(one))) {
    const path = join(folder, name);
    if (Number(statOf(path)?.mtimeMs) < oldest) rmSync(path, { force: true });
  }
}

/**
 * Writes the home page and, given a log, that log's files. `log.page` is a whole page that holds `log.json`.
 * Returns the file to open.
 */
export async function writeHomePage(viewer: string, log?: { json: string; page: string }): Promise<string> {
  const folder = join(homedir(), HOME_FOLDER);
  const home = join(folder, HOME_PAGE);
  const write = (output: string, text: string) => writeOutput({ output, force: true }, text, 0o600);
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    if (statOf(home) && !readFileSync(home, "utf8").includes(HOME_MARK))
      throw new InputError("file", `${home} was not written by this command.`);
    removeOldLogs(folder);
  } catch (error) {
    throw fileError(error, folder);
  }
  // Only this copy of the page may load a script, and only at the request of its own.
  await write(home, intoHead(viewer, HOME_MARK).replace("script-src ", "$&'strict-dynamic' "));
  if (!log) return home;

  const id = createHash("sha256").update(log.json).digest("hex").slice(0, 32);
  const script = `document.getElementById("log").textContent = ${JSON.stringify(log.json)};\n`;
  await write(join(folder, `${id}.js`), script);
  // Openers drop the query of a file's address, so the browser is given a page that forwards it.
  const forward = `<meta id="home" data-from="/${HOME_FOLDER}/${id}.html" data-to="${HOME_PAGE}?log=${id}">`;
  const page = join(folder, `${id}.html`);
  await write(page, intoHead(log.page, forward));
  return page;
}
