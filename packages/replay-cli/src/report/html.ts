import { escapeUTF8 } from "entities/escape";
import { safe } from "../text/terminal.js";

/** Text that is already HTML. Only `html` makes it, so everything else that reaches a page is escaped. */
export class Markup {
  constructor(readonly text: string) {}
}

/** `false` and `undefined` stand for nothing, so that a part can be left out with `&&`. */
export type Content = Markup | string | number | false | undefined | readonly Content[];

function write(content: Content): string {
  if (content instanceof Markup) return content.text;
  if (typeof content === "object") return content.map(write).join("");
  return content === false || content === undefined ? "" : escapeUTF8(safe(String(content)));
}

export function html(parts: TemplateStringsArray, ...contents: Content[]): Markup {
  return new Markup(parts.map((part, index) => part + write(contents[index])).join(""));
}

export function section(title: string, ...body: Content[]): Markup {
  return html`<section><h2>${title}</h2>${body}</section>\n`;
}

export function paragraph(...text: Content[]): Markup {
  return html`<p>${text}</p>`;
}

/** `align` has an `r` for each column of amounts. */
export function table(
  headings: readonly string[],
  rows: readonly (readonly Content[])[],
  align = "",
): Markup {
  const look = (column: number) => align[column] === "r" && html` class="amount"`;
  const head = headings.map((heading, column) => html`<th scope="col"${look(column)}>${heading}</th>`);
  const body = rows.map(
    (row) => html`<tr>${row.map((cell, column) => html`<td${look(column)}>${cell}</td>`)}</tr>\n`,
  );
  return html`<table><thead><tr>${head}</tr></thead><tbody>${body}</tbody></table>`;
}

const LONG_LIST = 6;

/** A line for each item. A long list is set in two columns, to keep a full table on one page. */
export function lines(items: readonly Content[]): Markup {
  return html`<ul class="lines${items.length > LONG_LIST && " many"}">${items.map((item) => html`<li>${item}</li>\n`)}</ul>`;
}

/** Labels beside their texts. A label that repeats is written once. */
export function labelled(points: readonly { label: string; text: Content }[]): Markup {
  const items = points.map(
    ({ label, text }, index) =>
      html`${label !== points[index - 1]?.label && html`<dt>${label}</dt>`}<dd>${text}</dd>\n`,
  );
  return html`<dl>${items}</dl>`;
}
