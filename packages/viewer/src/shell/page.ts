// The page has no module-level state: `mount` makes one `Page`, and all that lasts belongs to it. For state that
// outlives a view, write a factory at module level, and ask for it wherever it is needed:
//
//   const createForm = (page: Page) => page.keepDraft("form", EMPTY, asJson(formSchema));
//   const createCount = () => signal(0);
//
//   const form = usePageState(createForm); // in a component; elsewhere, page.state(createForm)
//
// A factory runs once for each page, when first asked for. A component that reads `signal.value` or `kept.get()`
// is drawn again when that changes. With signals, Preact may skip a component whose props are the same objects as
// before, so an object that changes in place must be read through a signal by every component that shows it.
import type { Translator } from "@baccarat/text";
import { type ReadonlySignal, signal, untracked } from "@preact/signals";
import { type Context, createContext } from "preact";
import { useContext } from "preact/hooks";
import { createKeeper, type Keeper } from "../browser/kept.js";
import { type Listen, listenUntil } from "../browser/listen.js";
import { createRouter, type Route, type Router } from "./route.js";

export interface Page extends Router, Keeper {
  readonly t: Translator;
  /** Aborts when the page is unmounted. */
  readonly lifetime: AbortSignal;
  /** Listens to the window until the page is unmounted. */
  readonly listen: Listen;
  /** What was last announced, and how many announcements there have been. */
  readonly announcement: ReadonlySignal<{ readonly text: string; readonly count: number }>;
  /** Has a screen reader say this, without moving the focus. */
  announce(text: string): void;
  /** What this factory made for this page. */
  state<State>(create: (page: Page) => State): State;
}

export function createPage(t: Translator, lifetime: AbortSignal): Page {
  const listen = listenUntil(lifetime);
  const announcement = signal({ text: "", count: 0 });
  const states = new Map<unknown, unknown>();
  const page: Page = {
    ...createRouter(listen),
    ...createKeeper(t, listen),
    t,
    lifetime,
    listen,
    announcement,
    announce(text) {
      announcement.value = { text, count: announcement.peek().count + 1 };
    },
    state<State>(create: (page: Page) => State) {
      // The component that asks first must not come to depend on what the factory reads.
      if (!states.has(create))
        states.set(
          create,
          untracked(() => create(page)),
        );
      return states.get(create) as State;
    },
  };
  return page;
}

export const PageContext: Context<Page | undefined> = createContext<Page | undefined>(undefined);

export function usePage(): Page {
  const page = useContext(PageContext);
  if (!page) throw new Error("A view was rendered outside `mount`.");
  return page;
}

export function usePageState<State>(create: (page: Page) => State): State {
  return usePage().state(create);
}

export function useRoute(): Route {
  return usePage().route.value;
}
