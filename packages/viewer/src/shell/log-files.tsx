import { BadInput } from "@baccarat/engine";
import { describeError, english } from "@baccarat/text";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { useReveal } from "../browser/reveal.js";
import { loadNamedLog } from "./home-page.js";
import { logTextOf } from "./log-text.js";
import { currentLog, idOf, type LogToOpen, openLog } from "./open-log.js";
import { route } from "./route.js";
import { createStore, useStore } from "./store.js";

/** A new object each time, so that the same words are brought into view again. */
const complaint = createStore<{ readonly text: string } | undefined>(undefined);

function complain(sentences: readonly string[]): void {
  complaint.set(sentences.length ? { text: sentences.join(" ") } : undefined);
}

function refusal(name: string, error: unknown): string {
  const why =
    error instanceof BadInput
      ? describeError(english, error)
      : "It cannot be read, or is damaged. Copy it again.";
  return `${name} was not opened. ${why}`;
}

/** Opens the file, at the step of a link that was waiting for it. Returns what the user should be told. */
async function openFile(file: File): Promise<string[]> {
  const text = await logTextOf(file);
  const { log: linked, ...at } = Object.fromEntries(route.get().params);
  const isAwaited =
    route.get().view === "replay" && (linked ? linked !== currentLog.get()?.id() : !currentLog.get());
  const isAnother = isAwaited && !!linked && linked !== idOf(text);
  openLog({ name: file.name, text }, isAwaited && !isAnother ? at : {});
  return isAnother
    ? [`${file.name} is not the log that the link was made for, so it opens at its start.`]
    : [];
}

async function openFiles([file, ...others]: readonly File[]): Promise<void> {
  if (!file) return;
  const told = await openFile(file).catch((error) => {
    const shown = document.querySelector(".replay") && currentLog.get();
    return [refusal(file.name, error), ...(shown ? [`What is shown below is still ${shown.name}.`] : [])];
  });
  const left = others.map(({ name }) => name).join(", ");
  complain(left ? [...told, `One log is opened at a time. Not opened: ${left}.`] : told);
}

function unpack(base64: string): Promise<string> {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let place = 0; place < bytes.length; place++) bytes[place] = binary.charCodeAt(place);
  // No Blob here: one travels to the browser's own process and back, which delays the first coup.
  const zipped = new Response(bytes).body as ReadableStream<BufferSource>;
  return new Response(zipped.pipeThrough(new DecompressionStream("gzip"))).text();
}

/** The log that `baccarat view` put in the page, if there is one. */
export async function embeddedLog(): Promise<LogToOpen | undefined> {
  try {
    await loadNamedLog();
    const json = document.getElementById("log")?.textContent;
    if (!json) return undefined;
    const { gzip, ...log } = JSON.parse(json) as Omit<LogToOpen, "text"> & { gzip: string[] };
    return { ...log, text: (await Promise.all(gzip.map(unpack))).join("\n") };
  } catch (error) {
    complain([refusal("The log in this page", error)]);
    return undefined;
  }
}

export function LogPicker({ primary }: { primary?: boolean }): VNode {
  const pick = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    void openFiles([...(input.files ?? [])]);
    // Otherwise picking the same file again, after it has grown, would do nothing.
    input.value = "";
  };
  return (
    <label class={`button ${primary ? "primary" : ""}`}>
      Open a log
      <input type="file" class="sr-only" onChange={pick} />
    </label>
  );
}

/** Opens a file that is dropped anywhere on the page, and says why when a file is no log. */
export function DropTarget(): VNode {
  const message = useStore(complaint);
  const notice = useReveal<HTMLParagraphElement>(message);
  const [isOver, setOver] = useState(false);
  useLayoutEffect(() => {
    const onDrag = (event: DragEvent) => {
      const isForField = (event.target as Element).matches?.("input[type=file]");
      if (!event.dataTransfer?.types.includes("Files") || isForField) return setOver(false);
      event.preventDefault();
      setOver(event.type === "dragover");
      if (event.type === "drop") void openFiles([...event.dataTransfer.files]);
    };
    for (const type of ["dragover", "dragleave", "drop"] as const) addEventListener(type, onDrag);
    route.listeners.add(() => complaint.set(undefined));
  }, []);
  return (
    <>
      {isOver && <p class="drop-hint">Drop a log to step through it</p>}
      {message && (
        <p ref={notice} class="notice bad complaint" role="alert">
          {message.text}
        </p>
      )}
    </>
  );
}
