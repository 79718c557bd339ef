import { english } from "@baccarat/text";

/** What page.html says where its script has not run. The build fills these in. */
export const STATIC_WORDS: Readonly<Record<string, string>> = {
  name: english("page.name"),
  needsScript: english("page.needsScript"),
};
