import { type Case, type CaseSource, withCoups } from "@baccarat/cases";
import { canonicalJson } from "@baccarat/engine";
import type { OpenFile } from "../files/open-file.js";
import { createFiles } from "../files/open-files.js";
import type { Page } from "../shell/page.js";
import { readingOf, sourceOfFile } from "./sources.js";
import { createCase } from "./state.js";

interface Amended extends Pick<OpenFile, "name" | "amended"> {
  readonly text: string;
  readonly isPartial: boolean;
}

/**
 * Puts an amended log in the place of the file that it was made from, and has the page's cases follow it. Unless
 * the log holds its every byte, that file stays open too if a case names it, or if not all of it was judged.
 */
export async function takeAmended(
  page: Page,
  old: OpenFile,
  { text, isPartial, ...log }: Amended,
): Promise<OpenFile> {
  const [files, { current, aside }] = [page.state(createFiles), page.state(createCase)];
  const isOld = (source: CaseSource) => source.sha256 === old.sha256 || source.name === old.name;
  const isNamed = [current.get(), ...aside.get()].some((whole) => whole.files.some(isOld));
  // Decoding drops a byte-order mark, which the sizes then show.
  const before = old.kind === "log" ? await old.blob.text() : "";
  const hasGrown = text.startsWith(before) && new Blob([before]).size === old.blob.size;
  const given = { ...log, blob: new Blob([text]), settings: {} };
  const file =
    !hasGrown && (isNamed || isPartial)
      ? ((await files.add([given])).files[0] as OpenFile)
      : await files.replace(old.id, given);
  if (!isNamed) return file;

  const latest = await sourceOfFile(file, []);
  // A record that a case reads in another way may number its coups otherwise.
  const isFollowed = (source: CaseSource) =>
    source.sha256 === old.sha256 &&
    (old.kind === "log" || canonicalJson({ ...source, ...readingOf(old) }) === canonicalJson(source));
  // The hash of the evidence as it came is kept. That of a log between two rulings need not be.
  const update = (source: CaseSource): CaseSource => {
    if (!hasGrown || !isOld(source)) return source;
    if (!isFollowed(source)) return { ...source, name: file.name };
    return old.amended
      ? { ...source, ...latest, coups: source.coups }
      : { ...source, name: file.name, text: source.text ?? latest.text };
  };
  const follow = (whole: Case): Case =>
    whole.files
      .filter(isFollowed)
      .map(({ coups }) => ({ ...latest, coups }))
      .reduce(withCoups, { ...whole, files: whole.files.map(update) });
  current.update(follow);
  aside.update((cases) => cases.map(follow));
  return file;
}
