import type { CoupEvents } from "@baccarat/engine";
import type { VNode } from "preact";
import { showInReplay } from "../files/file-log.js";
import { createFiles } from "../files/open-files.js";
import { createActivity, openingWords } from "../shell/activity.js";
import { usePage } from "../shell/page.js";
import { runTask } from "../worker/workers.js";

/** A ruling on one shoe of a long record would be in no log of that record, so the whole is opened first. */
export function OpenWholeRecord({ id, coup }: { id: string; coup: CoupEvents }): VNode | null {
  const page = usePage();
  const { t } = page;
  const file = page.state(createFiles).get(id);
  if (!file) return null;
  const words = { ...openingWords(t, file.name), key: "replay" };
  const open = () =>
    page.state(createActivity).run(words, async (options) => {
      const whole = await runTask(page, "readForReplay", { file }, options);
      showInReplay(page, file, whole, { coup: coup.key.sourceCoup });
    });
  return (
    <p>
      <button type="button" onClick={open}>
        {t("rulingForm.openWhole")}
      </button>
    </p>
  );
}
