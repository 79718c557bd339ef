import "./search.css";
import type { FindQuery } from "@baccarat/cases";
import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import * as z from "zod/mini";
import { asJson } from "../browser/kept.js";
import { useFiles } from "../files/open-files.js";
import { FilePicker } from "../files/pickers.js";
import { type Page, usePage, usePageState, useRoute } from "../shell/page.js";
import { linkTo, type Params, rewriteLink } from "../shell/route.js";
import { TaskStatus, useTask } from "../worker/use-task.js";
import { queryOf, SearchForm } from "./form.js";
import { Results } from "./results.js";
import type { Found, SearchInput } from "./search-task.js";

const partsSchema = z.record(z.string(), z.string());
/** What is in the form, and the search that was last made. */
const draftSchema = z.object({ typed: partsSchema, asked: z.optional(partsSchema) });

const createDraft = (page: Page) =>
  page.keepInTab<{ typed: FindQuery; asked?: FindQuery }>("search", { typed: {} }, asJson(draftSchema));

/** Coming back from a replay need not read every file again. */
const createLatest = (): { files?: SearchInput["files"]; link?: string; found?: Found } => ({});

/** A search for everything still needs an address of its own. */
const paramsOf = (query: FindQuery): Params => (Object.keys(query).length ? query : { all: 1 });
const linkOf = (query: FindQuery | undefined) => query && linkTo("search", paramsOf(query));

export function SearchView(): VNode {
  const page = usePage();
  const { t } = page;
  const { params } = useRoute();
  const { list, isLoaded } = useFiles();
  const [draft, latest] = [usePageState(createDraft), usePageState(createLatest)];
  const { typed, asked } = draft.get();
  const query = params.size ? queryOf((part) => params.get(part)) : asked;
  const [link, files] = [linkOf(query), list.value];
  useEffect(() => {
    if (!query) return;
    if (link !== linkOf(asked)) draft.set({ typed: query, asked: query });
    rewriteLink("search", paramsOf(query));
  }, [link, params]);

  const input = useMemo(() => {
    const isKnown = latest.link === link && latest.files === files;
    return query && files.length && !isKnown ? { files, query } : undefined;
  }, [link, files]);
  const run = useTask("search", input);
  const found = input ? run.output : query && files.length ? latest.found : undefined;
  useEffect(() => {
    if (!run.output) return;
    Object.assign(latest, { files, link, found: run.output });
    page.announce(run.output.headline);
  }, [run.output]);

  function search(next: FindQuery): void {
    if (linkOf(next) !== link) page.navigate("search", paramsOf(next));
    else if (!run.isRunning && !found) run.again();
  }

  return (
    <div class="stack search">
      <h1>{t("search.title")}</h1>
      <p class="row">
        {isLoaded.value && <span class="muted">{t("search.files", { count: files.length })}</span>}
        <FilePicker primary={isLoaded.value && files.length === 0} />
        <FilePicker isFolder />
      </p>
      <SearchForm
        typed={typed}
        onType={(next) => draft.update((old) => ({ ...old, typed: next }))}
        onSearch={search}
      />
      <TaskStatus run={run} label={t("search.running")} />
      {found && <Results key={link} found={found} />}
    </div>
  );
}
