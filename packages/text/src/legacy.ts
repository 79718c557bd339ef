import type { Winner } from "@baccarat/engine";

// To be deleted once nothing uses it.
export const SIDE_NAMES: Readonly<Record<Winner, string>> = {
  player: "Player",
  banker: "Banker",
  tie: "Tie",
};

export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count.toLocaleString("en-US")} ${count === 1 ? noun : plural}`;
}
