import { InputError, message } from "@baccarat/text";

/** A timeline takes a few times its log's size in memory, and a browser gives a page only so much. */
export const MOST_VIEWED_BYTES = 200_000_000;

export function tooLargeToView(): InputError {
  return new InputError(
    "over-limit",
    message("error.tooLargeToView", { megabytes: MOST_VIEWED_BYTES / 1e6 }),
  );
}
