import type { VNode } from "preact";
import { Field } from "../components/field.js";
import { useFiles } from "../files/open-files.js";
import { createActivity } from "../shell/activity.js";
import { usePage } from "../shell/page.js";
import { letterOf, type Side } from "./sides.js";

interface ChooserProps {
  readonly side: Side;
  readonly id: string | undefined;
  readonly onChoose: (id: string | undefined) => void;
}

/** One side's file: from those that are open, or from the disk. */
export function Chooser({ side, id, onChoose }: ChooserProps): VNode {
  const page = usePage();
  const { t } = page;
  const files = useFiles();
  const letter = letterOf(t, side);
  const isMissing = id !== undefined && files.isLoaded.value && !files.get(id);

  function pick({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    const blob = input.files?.[0];
    // Otherwise picking the same file again, after it has grown, would do nothing.
    input.value = "";
    if (!blob) return;
    const { run, complain } = page.state(createActivity);
    void run({ label: t("files.taking"), failure: t("files.notTaken") }, async (options) => {
      complain();
      const [file] = (await files.add([{ name: blob.name, blob }], options)).files;
      if (file) onChoose(file.id);
      else complain(t("files.leftOut.unreadable", { names: blob.name }));
    });
  }

  return (
    <div class="compare-chooser">
      <Field
        label={t("compare.file", { letter })}
        value={files.get(id)?.id}
        onValue={(chosen) => onChoose(chosen || undefined)}
        error={isMissing ? t("compare.notOpen", { letter }) : undefined}
        choices={[
          ["", t("compare.unchosen")],
          ...files.list.value.map((file) => [file.id, file.name] as const),
        ]}
      />
      <label class="button">
        {t("compare.pick", { letter })}
        <input type="file" class="sr-only" onChange={pick} />
      </label>
    </div>
  );
}
