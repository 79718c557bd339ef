import { BadInput } from "@baccarat/engine";
import { describeError, english, InputError } from "@baccarat/text";

/** The result of `read`, or the `InputError` that it throws. */
export function attempt<Value>(read: () => Value): Value | InputError {
  try {
    return read();
  } catch (error) {
    if (error instanceof BadInput) return new InputError(error.code, describeError(english, error));
    throw error;
  }
}
