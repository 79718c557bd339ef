import { InputError } from "@baccarat/engine";

/** The result of `read`, or the `InputError` that it throws. */
export function attempt<Value>(read: () => Value): Value | InputError {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}
