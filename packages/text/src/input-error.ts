import { BadInput } from "@baccarat/engine";
import { english } from "./english.js";
import type { Message } from "./translator.js";

/** Input that cannot be used. The message says where the fault is and what to do about it. */
export class InputError extends BadInput<{ readonly code: string }> {
  override readonly name = "InputError";
  /** @internal What `describeError` words again in another language. */
  readonly wording: Message | undefined;

  constructor(code: string, message: string);
  /** @internal */
  constructor(code: string, message: string | Message);
  constructor(code: string, message: string | Message) {
    super({ code }, typeof message === "string" ? message : english.say(message));
    this.wording = typeof message === "string" ? undefined : message;
  }
}
