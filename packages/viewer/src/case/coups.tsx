import { type Case, type CaseSource, withoutCoups } from "@baccarat/cases";
import type { VNode } from "preact";
import { download } from "../browser/download.js";
import { openInReplay } from "../files/file-log.js";
import { logName, type OpenFile } from "../files/open-file.js";
import { createLogs } from "../shell/open-log.js";
import { usePage } from "../shell/page.js";
import { linkTo } from "../shell/route.js";
import { readingOf } from "./sources.js";
import { createCase } from "./state.js";

/** A case keeps the reading that its coups were added under, so a later answer about a column must be taken up. */
function OtherReading({ source, file }: { source: CaseSource; file: OpenFile }): VNode | null {
  const page = usePage();
  const reading = Object.entries(readingOf(file));
  const differs = ([key, value]: [string, unknown]) =>
    JSON.stringify(value) !== JSON.stringify(source[key as keyof CaseSource]);
  if (!reading.some((entry) => entry[1] !== undefined && differs(entry))) return null;
  const takeUp = () =>
    page.state(createCase).current.update((whole) => ({
      ...whole,
      files: whole.files.map((one) => (isSameSource(one, source) ? { ...one, ...readingOf(file) } : one)),
    }));
  return (
    <p class="notice row">
      {page.t("caseView.otherReading")}
      <button type="button" onClick={takeUp}>
        {page.t("caseView.takeReading")}
      </button>
    </p>
  );
}

const isSameSource = (one: CaseSource, other: CaseSource) =>
  one.sha256 === other.sha256 && one.sheet === other.sheet;

/** Its rulings are lost with this browser's storage, unless the log is saved beside the case file. */
function Unheld({ file }: { file: OpenFile }): VNode {
  const { t } = usePage();
  return (
    <p class="notice row">
      {t("rulingForm.notInCaseFile")}
      <button type="button" onClick={() => download(logName(file), file.blob)}>
        {t("rulingForm.download")}
      </button>
    </p>
  );
}

/** One file, which a case names more than once if it was amended after its coups were added. */
interface Listed {
  readonly sources: readonly CaseSource[];
  readonly file: OpenFile | undefined;
}

const coupsOf = ({ sources }: Pick<Listed, "sources">) =>
  [...new Set(sources.flatMap(({ coups }) => coups))].sort((one, other) => one - other);

function listed({ files: sources }: Case, files: readonly OpenFile[]): Map<string, Listed> {
  const byKey = new Map<string, Listed>();
  for (const source of sources) {
    const file =
      files.find(({ sha256 }) => sha256 === source.sha256) ??
      files.find(({ name, amended }) => name === source.name && (amended || !source.text));
    const key = file?.amended ? file.id : source.sha256 + source.sheet;
    byKey.set(key, { sources: [...(byKey.get(key)?.sources ?? []), source], file });
  }
  return byKey;
}

function Source({ sources, file }: Listed): VNode {
  const page = usePage();
  const { t } = page;
  const source = sources.at(-1) as CaseSource;
  const { name, text } = source;
  const replay = (coup: number) =>
    file ? openInReplay(page, file, { coup }) : text && page.state(createLogs).open({ name, text }, { coup });
  const remove = (coup: number) => {
    const { current } = page.state(createCase);
    current.update((whole) =>
      withoutCoups(whole, (one, number) => number === coup && sources.some((own) => isSameSource(one, own))),
    );
    document.getElementById("case-coups")?.focus({ preventScroll: true });
  };
  return (
    <div class="case-source">
      <h3>{name}</h3>
      {file?.sha256 === source.sha256 && <OtherReading source={source} file={file} />}
      {file?.amended && !text && <Unheld file={file} />}
      <ul>
        {coupsOf({ sources }).map((coup) => (
          <li key={coup} class="row">
            <span>{t("case.coup", { coup })}</span>
            {(file || text) && (
              <button
                type="button"
                class="quiet"
                aria-label={t("caseView.replayOne", { coup, name })}
                onClick={() => replay(coup)}
              >
                {t("caseView.replay")}
              </button>
            )}
            <button
              type="button"
              class="quiet"
              aria-label={t("caseView.removeOne", { coup, name })}
              onClick={() => remove(coup)}
            >
              {t("caseView.remove")}
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}

export function CaseCoups({ whole, files }: { whole: Case; files: readonly OpenFile[] }): VNode {
  const { t } = usePage();
  const shown = [...listed(whole, files)];
  const count = shown.reduce((sum, [, one]) => sum + coupsOf(one).length, 0);
  return (
    <section class="panel stack" aria-labelledby="case-coups">
      <h2 id="case-coups" tabIndex={-1}>
        {t("caseView.coups", { count })}
      </h2>
      {shown.map(([key, one]) => (
        <Source key={key} {...one} />
      ))}
      <p class="muted small">
        {t.rich("caseView.howToAdd", {
          files: (words) => <a href={linkTo("files")}>{words}</a>,
          search: (words) => <a href={linkTo("search")}>{words}</a>,
          hand: (words) => <a href={linkTo("dispute")}>{words}</a>,
        })}
      </p>
    </section>
  );
}
