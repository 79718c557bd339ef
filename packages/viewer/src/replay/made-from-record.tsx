import type { VNode } from "preact";
import { createFiles } from "../files/open-files.js";
import type { LogToOpen } from "../shell/open-log.js";
import { usePage } from "../shell/page.js";
import { linkTo } from "../shell/route.js";

/** A verdict on a log that the page made from a record is no verdict on that record. */
export function MadeFromRecord({ file, partOf, isPartial }: LogToOpen): VNode | null {
  const page = usePage();
  const { t } = page;
  const id = file ?? partOf;
  const isRecord = id !== undefined && page.state(createFiles).get(id)?.kind === "record";
  if (!isRecord && !isPartial) return null;
  return (
    <p class="notice">
      {t.paragraph(t("verdictPanel.fromRecord"), isPartial && t("verdictPanel.partial"))}{" "}
      <a href={linkTo("files", { file: isRecord ? id : undefined })}>{t("verdictPanel.toRecord")}</a>
    </p>
  );
}
