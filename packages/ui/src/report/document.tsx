import { safe, type Translator } from "@baccarat/text";
import type { VNode } from "preact";
import { renderToString } from "preact-render-to-string";
import { Language } from "../language.js";
import { REPORT_STYLE } from "./style.js";

interface Paper {
  readonly title: string;
  /** Rules to follow the report's own. */
  readonly style?: string;
  readonly class?: string;
}

/** One self-contained page with no scripts. The same contents give the same bytes. */
export function printablePage(t: Translator, paper: Paper, contents: VNode): string {
  const { title, style = "" } = paper;
  const html = renderToString(
    <Language.Provider value={t}>
      <html lang={t.catalogue.locale} class={paper.class}>
        <head>
          <meta charset="utf-8" />
          <meta name="viewport" content="width=device-width, initial-scale=1" />
          <meta
            http-equiv="Content-Security-Policy"
            content="default-src 'none'; style-src 'unsafe-inline'"
          />
          <title>{title}</title>
          <style dangerouslySetInnerHTML={{ __html: (REPORT_STYLE + style).replaceAll("\n", " ") }} />
        </head>
        <body>
          <main>
            <h1>{title}</h1>
            {contents}
          </main>
        </body>
      </html>
    </Language.Provider>,
  );
  // The page has no control characters of its own, so any that it holds came from users' text.
  return `<!doctype html>\n${safe(html)}\n`;
}
