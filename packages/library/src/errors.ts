import { BadInput } from "@baccarat/engine";
import { describeError, english, InputError } from "@baccarat/text";

function withMessage(error: unknown): unknown {
  if (!(error instanceof BadInput) || error instanceof InputError) return error;
  return new InputError(error.code, describeError(english, error));
}

/** The same function, except that bad input throws, or rejects with, an `InputError` in English. */
export function withMessages<Call extends (...given: never[]) => unknown>(call: Call): Call {
  const rethrow = (error: unknown): never => {
    throw withMessage(error);
  };
  return ((...given) => {
    try {
      const result = call(...given);
      return result instanceof Promise ? result.catch(rethrow) : result;
    } catch (error) {
      return rethrow(error);
    }
  }) as Call;
}
