import { BadInput } from "@baccarat/engine";
import { describeError, type Translator } from "@baccarat/text";
import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { useReveal } from "../browser/reveal.js";
import { unpack } from "../browser/unpack.js";
import { loadNamedLog } from "./home-page.js";
import { logTextOf } from "./log-text.js";
import { createLogs, idOf, type LogToOpen } from "./open-log.js";
import { type Page, usePage } from "./page.js";

/** Why a file was not opened. It is a new object each time, so that the same words are brought into view again. */
function createComplaint({ route }: Page) {
  const complaint = signal<{ readonly text: string }>();
  // It is about the place where it was made.
  route.subscribe(() => {
    complaint.value = undefined;
  });
  return complaint;
}

function complain(page: Page, ...sentences: (string | false | undefined)[]): void {
  const text = page.t.paragraph(...sentences);
  page.state(createComplaint).value = text ? { text } : undefined;
}

const whyUnread = (t: Translator, error: unknown) =>
  error instanceof BadInput ? describeError(t, error) : t("open.damaged");

/** Opens the file, at the step of a link that was waiting for it. Returns what the user should be told. */
async function openFile(page: Page, file: File): Promise<string[]> {
  const text = await logTextOf(file);
  const { current, open } = page.state(createLogs);
  const { view, params } = page.route.value;
  const { log: linked, ...at } = Object.fromEntries(params);
  const isAwaited = view === "replay" && (linked ? linked !== current.value?.id() : !current.value);
  const isAnother = isAwaited && !!linked && linked !== idOf(text);
  open({ name: file.name, text }, isAwaited && !isAnother ? at : {});
  return isAnother ? [page.t("open.notLinked", { name: file.name })] : [];
}

async function openFiles(page: Page, [file, ...others]: readonly File[]): Promise<void> {
  if (!file) return;
  const { t } = page;
  const told = await openFile(page, file).catch((error) => {
    const shown = document.querySelector(".replay.fills-page")
      ? page.state(createLogs).current.value
      : undefined;
    return [
      t("open.refused", { name: file.name }),
      whyUnread(t, error),
      shown && t("open.stillShown", { name: shown.name }),
    ];
  });
  const names = t.list(others.map(({ name }) => name));
  complain(page, ...told, others.length > 0 && t("open.oneAtATime", { names }));
}

/** The log that `baccarat view` put in the page, if there is one. */
export async function embeddedLog(page: Page): Promise<LogToOpen | undefined> {
  try {
    await loadNamedLog();
    const json = document.getElementById("log")?.textContent;
    if (!json) return undefined;
    const { gzip, ...log } = JSON.parse(json) as Omit<LogToOpen, "text"> & { gzip: string[] };
    return { ...log, text: (await Promise.all(gzip.map(unpack))).join("\n") };
  } catch (error) {
    complain(page, page.t("open.ownRefused"), whyUnread(page.t, error));
    return undefined;
  }
}

export function LogPicker({ primary }: { primary?: boolean }): VNode {
  const page = usePage();
  const pick = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    void openFiles(page, [...(input.files ?? [])]);
    // Otherwise picking the same file again, after it has grown, would do nothing.
    input.value = "";
  };
  return (
    <label class={`button ${primary ? "primary" : ""}`}>
      {page.t("open.pick")}
      <input type="file" class="sr-only" onChange={pick} />
    </label>
  );
}

/** Opens a file that is dropped anywhere on the page, and says why when a file is no log. */
export function DropTarget(): VNode {
  const page = usePage();
  const complaint = page.state(createComplaint).value;
  const notice = useReveal<HTMLParagraphElement>(complaint);
  const [isOver, setOver] = useState(false);
  useLayoutEffect(() => {
    const onDrag = (event: DragEvent) => {
      const isForField = (event.target as Element).matches?.("input[type=file]");
      if (!event.dataTransfer?.types.includes("Files") || isForField) return setOver(false);
      event.preventDefault();
      setOver(event.type === "dragover");
      if (event.type === "drop") void openFiles(page, [...event.dataTransfer.files]);
    };
    for (const type of ["dragover", "dragleave", "drop"] as const) page.listen(type, onDrag);
  }, []);
  return (
    <>
      {isOver && <p class="drop-hint">{page.t("open.drop")}</p>}
      {complaint && (
        <p ref={notice} class="notice bad complaint" role="alert">
          {complaint.text}
        </p>
      )}
    </>
  );
}
