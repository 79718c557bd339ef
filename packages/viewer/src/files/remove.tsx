import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { download } from "../browser/download.js";
import { usePage } from "../shell/page.js";
import { logName, type OpenFile } from "./open-file.js";

/** Says that removing these files would lose rulings, and offers each one's log. */
export function RulingsAtRisk({ files }: { files: readonly OpenFile[] }): VNode {
  const { t } = usePage();
  return (
    <>
      {files
        .filter(({ amended }) => amended)
        .map((file) => (
          <p key={file.id} class="notice row" role="alert">
            {t("files.holdsRulings", { name: file.name })}
            <button type="button" onClick={() => download(logName(file), file.blob)}>
              {t("files.saveLog")}
            </button>
          </p>
        ))}
    </>
  );
}

/** Any other file is a copy of one on the user's disk, so only an amended log asks first. */
export function RemoveFile({ file, onRemove }: { file: OpenFile; onRemove(): void }): VNode {
  const { t } = usePage();
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <button
        type="button"
        class="quiet"
        aria-label={isAsking ? undefined : t("files.removeOne", { name: file.name })}
        onClick={() => (file.amended ? setAsking(!isAsking) : onRemove())}
      >
        {t(isAsking ? "files.keep" : "files.remove")}
      </button>
      {isAsking && (
        <div class="stack file-asking">
          <RulingsAtRisk files={[file]} />
          <p>
            <button type="button" class="bad" onClick={onRemove}>
              {t("files.reallyRemove", { count: 1 })}
            </button>
          </p>
        </div>
      )}
    </>
  );
}
