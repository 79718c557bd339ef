import "./paper.css";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";

/** While there is a report, it is what the browser prints in place of the page, however printing is asked for. */
export function usePaper(html: string | undefined): void {
  useLayoutEffect(() => {
    if (html === undefined) return undefined;
    const report = new DOMParser().parseFromString(html, "text/html");
    const style = report.querySelector("style") as HTMLStyleElement;
    const paper = Object.assign(document.createElement("div"), { className: "paper" });
    // The shadow keeps the page's styles from the report. The copy outside it sets the margins and the root's type.
    paper.attachShadow({ mode: "closed" }).append(style.cloneNode(true), ...report.body.childNodes);
    style.media = "print";
    paper.append(style);
    document.body.append(paper);
    const marks = [...report.documentElement.classList];
    document.documentElement.classList.add(...marks);
    return () => {
      paper.remove();
      document.documentElement.classList.remove(...marks);
    };
  }, [html]);
}

/** Gives a way to ask for something to be done with a report, which waits until the report is ready. */
export function useWhenReady(
  html: string | undefined,
  isComing: boolean,
): (act: (html: string) => void) => void {
  const [asked, setAsked] = useState<{ act: (html: string) => void }>();
  useEffect(() => {
    if (!asked || (html === undefined && isComing)) return;
    setAsked(undefined);
    if (html !== undefined) asked.act(html);
  }, [asked, html, isComing]);
  return (act) => setAsked({ act });
}

const TYPING_PAUSE_MS = 300;

/** A value once it has stayed the same for a moment, and nothing until then. The first comes at once. */
export function useSettled<Value>(value: Value): Value | undefined {
  const [settled, setSettled] = useState({ value });
  useEffect(() => {
    const timer = setTimeout(() => setSettled({ value }), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [value]);
  return settled.value === value ? value : undefined;
}
