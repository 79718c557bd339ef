import { createCase } from "../case/state.js";
import { openInReplay } from "../files/file-log.js";
import { createFiles } from "../files/open-files.js";
import { createLogs } from "../shell/open-log.js";
import type { Page } from "../shell/page.js";

export interface LaterLog {
  readonly name: string;
  open(coup: number): void;
}

/** The log that goes on with rulings after this link, among the open files or held by the case. */
export function laterLogOf(page: Page, hash: string): LaterLog | undefined {
  const file = page.state(createFiles).list.value.find(({ amended }) => amended?.after.includes(hash));
  if (file) return { name: file.name, open: (coup) => void openInReplay(page, file, { coup }) };
  const goesOn = (log: string) => log.slice(0, log.trimEnd().lastIndexOf("\n")).includes(hash);
  const { files } = page.state(createCase).current.get();
  const { name, text } = files.findLast((source) => source.text && goesOn(source.text)) ?? {};
  if (!name || !text) return undefined;
  return { name, open: (coup) => page.state(createLogs).open({ name, text }, { coup }) };
}
