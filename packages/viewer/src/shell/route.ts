import { type ReadonlySignal, signal } from "@preact/signals";
import type { Listen } from "../browser/listen.js";

export type ViewName =
  "files" | "search" | "case" | "compare" | "replay" | "learn" | "drill" | "explain" | "play" | "dispute";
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

export function linkTo(view: ViewName, params: Params = {}): string {
  const given = Object.entries(params).flatMap(([name, value]) =>
    value === undefined ? [] : [[name, String(value)]],
  );
  return `#${view}${given.length ? `?${new URLSearchParams(given)}` : ""}`;
}

export interface Router {
  readonly route: ReadonlySignal<Route>;
  /** Goes to a view, as a click on a link would. */
  navigate(view: ViewName, params?: Params): void;
}

export function createRouter(listen: Listen): Router {
  const route = signal(readRoute());
  const follow = () => {
    route.value = readRoute();
  };
  listen("hashchange", follow);
  return {
    route,
    navigate(view, params) {
      history.pushState(null, "", linkTo(view, params));
      follow();
    },
  };
}

/** Keeps the address in step with a view's state. It adds nothing to the history and renders nothing. */
export function rewriteLink(view: ViewName, params: Params): void {
  history.replaceState(null, "", linkTo(view, params));
}
