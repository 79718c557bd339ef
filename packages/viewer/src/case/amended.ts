import { CASE_LIMITS, type Case, type CaseSource, withCoups } from "@baccarat/cases";
import { canonicalJson } from "@baccarat/engine";
import type { OpenFile } from "../files/open-file.js";
import { createFiles } from "../files/open-files.js";
import type { Page } from "../shell/page.js";
import { readingOf, sourceOfFile } from "./sources.js";
import { createCase } from "./state.js";

/**
 * Puts an amended log in the place of the file that it was made from, and has the page's cases follow it. A file
 * that a case names by its hash stays open too, unless the log still holds its every byte.
 */
export async function takeAmended(page: Page, old: OpenFile, name: string, text: string): Promise<OpenFile> {
  const [files, { current, aside }] = [page.state(createFiles), page.state(createCase)];
  const isOld = (source: CaseSource) => source.sha256 === old.sha256 || source.name === old.name;
  const amended = { name, blob: new Blob([text]), settings: {} };
  if (![current.get(), ...aside.get()].some((whole) => whole.files.some(isOld)))
    return files.replace(old.id, amended);

  // Decoding drops a byte-order mark, which the sizes then show.
  const before = old.kind === "log" ? await old.blob.text() : "";
  const hasGrown = text.startsWith(before) && new Blob([before]).size === old.blob.size;
  const file = hasGrown
    ? await files.replace(old.id, amended)
    : ((await files.add([amended])).files[0] as OpenFile);
  // A record that a case reads in another way may number its coups otherwise.
  const isReadAlike = (source: CaseSource) =>
    old.kind === "log" || canonicalJson({ ...source, ...readingOf(old) }) === canonicalJson(source);
  const follow = (whole: Case): Case => {
    const followed = whole.files.filter((source) => source.sha256 === old.sha256 && isReadAlike(source));
    const renamed = whole.files.map((source) => (hasGrown && isOld(source) ? { ...source, name } : source));
    return followed
      .filter((source) => !hasGrown || source.text)
      .map((source) => ({
        ...sourceOfFile(file, source.coups),
        text: source.text && text.length <= CASE_LIMITS.heldLog ? text : undefined,
      }))
      .reduce(withCoups, { ...whole, files: renamed });
  };
  current.update(follow);
  aside.update((cases) => cases.map(follow));
  return file;
}
