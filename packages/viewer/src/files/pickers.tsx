import type { VNode } from "preact";
import { usePage } from "../shell/page.js";
import { receive } from "./receive.js";

interface PickerProps {
  readonly primary?: boolean;
  /** It picks a folder, with all that is inside it. */
  readonly isFolder?: boolean;
  readonly label?: string;
}

/** Adds to the open files, as a drop does. */
export function FilePicker({ primary, isFolder, label }: PickerProps): VNode {
  const page = usePage();
  const pick = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    const files = Array.from(input.files ?? [], (blob) => ({
      name: blob.webkitRelativePath || blob.name,
      blob,
    }));
    if (files.length) void receive(page, Promise.resolve(files));
    // Otherwise picking the same file again, after it has grown, would do nothing.
    input.value = "";
  };
  return (
    <label class={`button ${primary ? "primary" : ""}`}>
      {label ?? page.t(isFolder ? "files.pickFolder" : "files.pick")}
      <input
        type="file"
        class="sr-only"
        multiple
        {...(isFolder && { webkitdirectory: true })}
        onChange={pick}
      />
    </label>
  );
}
