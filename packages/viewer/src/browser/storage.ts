// Storage can be switched off or full, and then it throws.
const PREFIX = "baccarat:";

/** All the browser's tabs share `localStorage`. Each has a `sessionStorage` of its own, which outlasts a reload. */
export type Area = "localStorage" | "sessionStorage";

/** The text kept under this key, if any. Anything may have written it, so check it before use. */
export function loadText(key: string, area: Area = "localStorage"): string | undefined {
  try {
    return window[area].getItem(PREFIX + key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Keeps the text between visits or, given `undefined`, forgets it. If this returns false, tell the user. */
export function saveText(key: string, text: string | undefined, area: Area = "localStorage"): boolean {
  try {
    if (text === undefined) window[area].removeItem(PREFIX + key);
    else window[area].setItem(PREFIX + key, text);
    return true;
  } catch {
    return false;
  }
}
