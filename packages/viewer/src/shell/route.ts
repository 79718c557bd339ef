import { createStore, type Store, useStore } from "./store.js";

export type ViewName = "replay" | "learn" | "drill" | "explain" | "play" | "dispute";
export type Params = Readonly<Record<string, string | number | undefined>>;

/** What the address says: `#replay?line=40`. */
export interface Route {
  readonly view: string;
  readonly params: URLSearchParams;
}

function readRoute(): Route {
  const [view = "", ...query] = location.hash.replace(/^#\/?/, "").split("?");
  return { view, params: new URLSearchParams(query.join("?")) };
}

export const route: Store<Route> = createStore(readRoute());
addEventListener("hashchange", () => route.set(readRoute()));

export function useRoute(): Route {
  return useStore(route);
}

export function linkTo(view: ViewName, params: Params = {}): string {
  const given = Object.entries(params).flatMap(([name, value]) =>
    value === undefined ? [] : [[name, String(value)]],
  );
  return `#${view}${given.length ? `?${new URLSearchParams(given)}` : ""}`;
}

/** Goes to a view, as a click on a link would. */
export function navigate(view: ViewName, params: Params = {}): void {
  history.pushState(null, "", linkTo(view, params));
  route.set(readRoute());
}

/** Keeps the address in step with a view's state. It adds nothing to the history and renders nothing. */
export function rewriteLink(view: ViewName, params: Params): void {
  history.replaceState(null, "", linkTo(view, params));
}
