// Storage can be switched off or full, and then it throws.
const PREFIX = "baccarat:";

/** The text kept under this key, if any. Anything may have written it, so check it before use. */
export function loadText(key: string): string | undefined {
  try {
    return localStorage.getItem(PREFIX + key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Keeps the text between visits or, given `undefined`, forgets it. If this returns false, tell the user. */
export function saveText(key: string, text: string | undefined): boolean {
  try {
    if (text === undefined) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, text);
    return true;
  } catch {
    return false;
  }
}
