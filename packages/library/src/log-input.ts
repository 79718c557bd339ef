import type { LogInput } from "@baccarat/engine";
import { InputError } from "@baccarat/text";

/** It throws, so that a matcher's `.not` cannot pass on something that is no log at all. */
export function asLog(value: unknown): LogInput {
  const isList = typeof value === "object" && value !== null && Symbol.iterator in value;
  if (typeof value === "string" || (isList && !ArrayBuffer.isView(value))) return value as LogInput;
  throw new InputError(
    "not-a-log",
    'Give a log as its text, its lines or its events, as in readFileSync(path, "utf8").',
  );
}
