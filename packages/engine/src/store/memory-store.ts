import { BadInput } from "../base/bad-input.js";
import type { StoreInputFact, TableStore } from "./store.js";

/** A store that lasts as long as the process: for tests, and as the smallest example of the interface. */
export function memoryStore(): TableStore {
  const lines: string[] = [];
  let seed: string | undefined;
  let isOpen = false;
  return {
    async open() {
      if (isOpen) throw new BadInput<StoreInputFact>({ code: "store-locked" });
      isOpen = true;
      return {
        readLines: async () => lines.slice(),
        async append(added) {
          for (const line of added) lines.push(line);
        },
        readSeed: async () => seed,
        async writeSeed(secret) {
          seed = secret;
        },
        async close() {
          isOpen = false;
        },
      };
    },
  };
}
