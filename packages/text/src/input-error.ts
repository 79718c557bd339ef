import { BadInput } from "@baccarat/engine";
import { english } from "./english.js";
import type { Message } from "./translator.js";

/** Input that cannot be used. The message says where the fault is and what to do about it. */
export class InputError extends BadInput<{ readonly code: string; readonly wording?: Message }> {
  override readonly name = "InputError";

  /** A `Message` can be worded again in any language: see `describeError`. */
  constructor(code: string, message: string | Message) {
    if (typeof message === "string") super({ code }, message);
    else super({ code, wording: message }, english.say(message));
  }
}
