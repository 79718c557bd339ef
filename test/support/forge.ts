import { createHash } from "node:crypto";

const canonical = (value) =>
  JSON.stringify(value, (_, item) =>
    item && typeof item === "object" && !Array.isArray(item)
      ? Object.fromEntries(Object.entries(item).sort(([a], [b]) => (a < b ? -1 : 1)))
      : item,
  );

export const eventsOf = (log) =>
  log
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
export const textOf = (events) => events.map((event) => `${canonical(event)}\n`).join("");

/** What a forger would do after a change: recompute the chain. Written from the docs, not with the engine. */
export function rechain(events) {
  let block = "";
  return events.map((original) => {
    const event = { ...original };
    if (event.type === "chain.linked") {
      event.hash = createHash("sha256").update(block).digest("hex");
      block = "";
    }
    block += `${canonical(event)}\n`;
    return event;
  });
}

export const renumber = (events) => events.map((event, index) => ({ ...event, seq: index + 1 }));
