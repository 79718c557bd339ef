import type { VNode } from "preact";
import { createFiles } from "../files/open-files.js";
import type { LogToOpen } from "../shell/open-log.js";
import { usePage } from "../shell/page.js";
import { linkTo } from "../shell/route.js";

/** A verdict on a log that the page made from a record is no verdict on that record. */
export function MadeFromRecord({ file, partOf }: LogToOpen): VNode | null {
  const page = usePage();
  const { t } = page;
  const id = file ?? partOf;
  if (id === undefined || page.state(createFiles).get(id)?.kind !== "record") return null;
  return (
    <p class="notice">
      {t("verdictPanel.fromRecord")} <a href={linkTo("files", { file: id })}>{t("verdictPanel.toRecord")}</a>
    </p>
  );
}
