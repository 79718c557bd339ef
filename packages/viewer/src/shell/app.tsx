import "./app.css";
import { SuitIcon, useTranslator } from "@baccarat/ui";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { LiveRegion } from "../components/announcer.js";
import { DropTarget } from "./log-files.js";
import { useRoute } from "./page.js";
import { linkTo } from "./route.js";
import { VIEWS } from "./views.js";

export function App(): VNode {
  const t = useTranslator();
  const route = useRoute();
  const view = VIEWS.find(({ name }) => name === route.view) ?? (VIEWS[0] as (typeof VIEWS)[number]);
  const main = useRef<HTMLElement>(null);
  const shown = useRef(view);

  useLayoutEffect(() => {
    document.title = t("page.title", { view: t(`view.${view.name}`) });
    if (shown.current === view) return;
    shown.current = view;
    // As after loading a page, keyboard and screen reader start at the new content, unless it took the focus.
    if (!main.current?.contains(document.activeElement)) main.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [view]);

  return (
    <>
      <header class="masthead">
        <p class="brand">
          <SuitIcon suit="D" /> {t("page.name")}
        </p>
        <nav aria-label={t("page.views")}>
          {VIEWS.map(({ name }) => (
            <a key={name} href={linkTo(name)} aria-current={name === view.name ? "page" : undefined}>
              {t(`view.${name}`)}
            </a>
          ))}
        </nav>
      </header>
      <main ref={main} tabIndex={-1}>
        <DropTarget />
        <view.Component />
        <LiveRegion />
      </main>
    </>
  );
}
