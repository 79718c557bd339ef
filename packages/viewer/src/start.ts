import { inPage, type Translator } from "@baccarat/text";
import { forwardHome } from "./shell/home-page.js";
import { mount } from "./shell/mount.js";

/** One script is both the page and its workers. The tasks' libraries are set up only in a worker. */
export function start(t: Translator): void {
  if (typeof document === "undefined")
    addEventListener("message", async ({ data }) => (await import("./worker/serve.js")).serve(t, data));
  else if (!forwardHome()) void mount(document.getElementById("app") as HTMLElement, inPage(t));
}
