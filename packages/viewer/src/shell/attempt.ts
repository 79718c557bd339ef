import { BadInput } from "@baccarat/engine";

/** The result of `read`, or the `BadInput` that it throws, for `describeError` to word. */
export function attempt<Value>(read: () => Value): Value | BadInput<{ code: string }> {
  try {
    return read();
  } catch (error) {
    if (error instanceof BadInput) return error;
    throw error;
  }
}
