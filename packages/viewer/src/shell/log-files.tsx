import { BadInput } from "@baccarat/engine";
import { describeError } from "@baccarat/text";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { unpack } from "../browser/unpack.js";
import { droppedFiles } from "../files/dropped.js";
import { FilePicker } from "../files/pickers.js";
import { receive } from "../files/receive.js";
import { ActivityNotices, createActivity } from "./activity.js";
import { loadNamedLog } from "./home-page.js";
import type { LogToOpen } from "./open-log.js";
import { type Page, usePage } from "./page.js";

/** The log that `baccarat view` put in the page, if there is one. */
export async function embeddedLog(page: Page): Promise<LogToOpen | undefined> {
  try {
    await loadNamedLog();
    const json = document.getElementById("log")?.textContent;
    if (!json) return undefined;
    const { gzip, ...log } = JSON.parse(json) as Omit<LogToOpen, "text"> & { gzip: string[] };
    return { ...log, text: (await Promise.all(gzip.map(unpack))).join("\n") };
  } catch (error) {
    const why = error instanceof BadInput ? describeError(page.t, error) : page.t("open.damaged");
    page.state(createActivity).complain(page.t("open.ownRefused"), why);
    return undefined;
  }
}

export function LogPicker({ primary }: { primary?: boolean }): VNode {
  return <FilePicker primary={primary} label={usePage().t("open.pick")} />;
}

/** Takes files that are dropped anywhere on the page, and says how that goes. */
export function DropTarget(): VNode {
  const page = usePage();
  const [isOver, setOver] = useState(false);
  useLayoutEffect(() => {
    const onDrag = (event: DragEvent) => {
      const isForField = (event.target as Element).matches?.("input[type=file]");
      if (!event.dataTransfer?.types.includes("Files") || isForField) return setOver(false);
      event.preventDefault();
      setOver(event.type === "dragover");
      if (event.type === "drop") void receive(page, droppedFiles(event.dataTransfer));
    };
    for (const type of ["dragover", "dragleave", "drop"] as const) page.listen(type, onDrag);
  }, []);
  return (
    <>
      {isOver && <p class="drop-hint">{page.t("open.drop")}</p>}
      <ActivityNotices />
    </>
  );
}
