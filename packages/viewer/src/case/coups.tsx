import { type Case, type CaseSource, countCoups, withoutCoups } from "@baccarat/cases";
import type { VNode } from "preact";
import { openInReplay } from "../files/file-log.js";
import type { OpenFile } from "../files/open-file.js";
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

function Source({ source, file }: { source: CaseSource; file: OpenFile | undefined }): VNode {
  const page = usePage();
  const { t } = page;
  const { name } = source;
  const remove = (coup: number) => {
    const { current } = page.state(createCase);
    current.update((whole) =>
      withoutCoups(whole, (one, number) => isSameSource(one, source) && number === coup),
    );
    document.getElementById("case-coups")?.focus({ preventScroll: true });
  };
  return (
    <div class="case-source">
      <h3>{name}</h3>
      {file?.sha256 === source.sha256 && <OtherReading source={source} file={file} />}
      <ul>
        {source.coups.map((coup) => (
          <li key={coup} class="row">
            <span>{t("case.coup", { coup })}</span>
            {file && (
              <button
                type="button"
                class="quiet"
                aria-label={t("caseView.replayOne", { coup, name })}
                onClick={() => openInReplay(page, file, { coup })}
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
  return (
    <section class="panel stack" aria-labelledby="case-coups">
      <h2 id="case-coups" tabIndex={-1}>
        {t("caseView.coups", { count: countCoups(whole) })}
      </h2>
      {whole.files.map((source) => (
        <Source
          key={source.sha256 + source.sheet}
          source={source}
          file={
            files.find(({ sha256 }) => sha256 === source.sha256) ??
            files.find(({ name }) => name === source.name)
          }
        />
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
