import { InputError } from "@baccarat/engine";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { loadNamedLog } from "./home-page.js";
import { logTextOf } from "./log-text.js";
import { currentLog, type OpenLog, openLog } from "./open-log.js";
import { route } from "./route.js";
import { createStore, useStore } from "./store.js";

const complaint = createStore<string | undefined>(undefined);

function complain(name: string, error: unknown): void {
  const why =
    error instanceof InputError ? error.message : "It cannot be read, or is damaged. Copy it again.";
  complaint.set(`${name} was not opened. ${why}`);
}

async function openFile(file: File | undefined): Promise<void> {
  if (!file) return;
  try {
    const text = await logTextOf(file);
    complaint.set(undefined);
    // A link to a step, followed without its log, still holds when the log arrives.
    openLog({ name: file.name, text }, currentLog.get() ? {} : Object.fromEntries(route.get().params));
  } catch (error) {
    complain(file.name, error);
  }
}

function unpack(base64: string): Promise<string> {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let place = 0; place < bytes.length; place++) bytes[place] = binary.charCodeAt(place);
  // No Blob here: one travels to the browser's own process and back, which delays the first coup.
  const zipped = new Response(bytes).body as ReadableStream<BufferSource>;
  return new Response(zipped.pipeThrough(new DecompressionStream("gzip"))).text();
}

/** Takes up the log that `baccarat view` put in the page, if there is one. */
export async function openEmbeddedLog(): Promise<void> {
  try {
    await loadNamedLog();
    const json = document.getElementById("log")?.textContent;
    if (!json) return;
    const { gzip, ...log } = JSON.parse(json) as Omit<OpenLog, "text"> & { gzip: string[] };
    currentLog.set({ ...log, text: (await Promise.all(gzip.map(unpack))).join("\n") });
  } catch (error) {
    complain("The log in this page", error);
  }
}

export function LogPicker({ primary }: { primary?: boolean }): VNode {
  const pick = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    void openFile(input.files?.[0]);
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
  const [isOver, setOver] = useState(false);
  useLayoutEffect(() => {
    const onDrag = (event: DragEvent) => {
      const isForField = (event.target as Element).matches?.("input[type=file]");
      if (!event.dataTransfer?.types.includes("Files") || isForField) return setOver(false);
      event.preventDefault();
      setOver(event.type === "dragover");
      if (event.type === "drop") void openFile(event.dataTransfer.files[0]);
    };
    for (const type of ["dragover", "dragleave", "drop"] as const) addEventListener(type, onDrag);
    route.listeners.add(() => complaint.set(undefined));
  }, []);
  return (
    <>
      {isOver && <p class="drop-hint">Drop a log to step through it</p>}
      {message && (
        <p class="notice bad complaint" role="alert">
          {message}
        </p>
      )}
    </>
  );
}
