import type { Mapping } from "@baccarat/records";
import { usePageState } from "../shell/page.js";
import { NO_MAPPING } from "./change-mapping.js";
import type { FileSettings, OpenFile } from "./open-file.js";
import { createFiles } from "./open-files.js";

interface Changes {
  set(settings: FileSettings): void;
  map(change: (mapping: Mapping) => Mapping): void;
}

/** Ways to change how a file is read. Each has it checked again. */
export function useSettings({ id }: OpenFile): Changes {
  const { setSettings } = usePageState(createFiles);
  return {
    set: (changes) => void setSettings([id], (settings) => ({ ...settings, ...changes })),
    map: (change) =>
      void setSettings([id], (settings) => ({
        ...settings,
        mapping: change(settings.mapping ?? NO_MAPPING),
      })),
  };
}
