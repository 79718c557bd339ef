// Firefox keeps storage by path, so `baccarat view` shows every log through one page, which loads the log that
// its address names. The command's side of this is in io/home-page.ts.
import { InputError, message } from "@baccarat/text";

/** Goes to the home page, if this page is still where the command put it. A copy stands alone. */
export function forwardHome(): boolean {
  const { from, to } = document.getElementById("home")?.dataset ?? {};
  if (!from || !location.pathname.endsWith(from)) return false;
  location.replace(to + location.hash);
  return true;
}

/** Puts the log that the address names into the page. A page on disk can load a script, but no other file. */
export function loadNamedLog(): Promise<unknown> | undefined {
  const id = /^\?log=([\da-f]+)$/.exec(location.search)?.[1];
  if (!id) return undefined;
  return new Promise((onload, reject) => {
    const onerror = () => reject(new InputError("file", message("open.copyGone")));
    document.head.append(
      Object.assign(document.createElement("script"), { src: `${id}.js`, onload, onerror }),
    );
  });
}
