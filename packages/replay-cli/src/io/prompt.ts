import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { BadInput, LIMITS } from "@baccarat/engine";
import { describeError, InputError, message, safe } from "@baccarat/text";
import { t } from "../text/language.js";
import { paint } from "../text/terminal.js";
import { STOP_SIGNALS } from "./signals.js";

export interface Prompt {
  /** Someone is typing. When false, answers come from a pipe, so do not pause for effect. */
  readonly isInteractive: boolean;
  /** No more answers will come. */
  readonly isOver: boolean;
  /** The next line, trimmed. It is `undefined` after Ctrl-C or the end of input, and stays so. */
  ask(question: string): Promise<string | undefined>;
  /** Asks until `parse` returns. An `InputError` from it is shown, and the question is put again. */
  askFor<Answer>(question: string, parse: (text: string) => Answer): Promise<Answer | undefined>;
  /** A pause for effect. There is none for a pipe, and Ctrl-C cuts it short. */
  pause(milliseconds: number): Promise<void>;
  /** Lets go of standard input, so that the process can end. Call it in a `finally`. */
  close(): void;
}

/** Questions on standard output, answers from a terminal or a pipe. Ctrl-C ends the answers, not the process. */
export function openPrompt(output: NodeJS.WriteStream = process.stdout): Prompt {
  const isInteractive = process.stdin.isTTY === true;
  const reader = createInterface({ input: process.stdin, output, terminal: isInteractive && output.isTTY });
  // Unlike question(), the iterator keeps lines that arrive while nothing is being asked.
  const lines = reader[Symbol.asyncIterator]();
  let isOpen = true;
  let isOver = false;
  const stopped = new AbortController();

  function stop() {
    isOver = true;
    stopped.abort();
    reader.close();
  }
  reader.on("SIGINT", stop).on("close", () => {
    isOpen = false;
  });
  for (const signal of STOP_SIGNALS) process.on(signal, stop);
  // Questions that nobody can see get no answers.
  output.on("error", stop);

  // readline would hold a line of any length, such as that of a binary file piped in by mistake.
  let unbroken = 0;
  process.stdin.on("data", (chunk: Buffer) => {
    unbroken = chunk.includes("\n") || chunk.includes("\r") ? 0 : unbroken + chunk.length;
    if (unbroken <= LIMITS.lineLength) return;
    const fault = message("answer.lineTooLong", { limit: LIMITS.lineLength });
    process.stdin.destroy(new InputError("over-limit", fault));
  });

  async function ask(question: string) {
    if (isOver) return undefined;
    reader.setPrompt(question);
    if (isOpen) reader.prompt();
    else output.write(question);
    const { done, value } = await lines.next();
    isOver ||= done === true;
    // Nothing echoes a piped answer, and the transcript is unreadable without it.
    if (isOver || !isInteractive) output.write(`${isOver ? "" : safe(value)}\n`);
    return isOver ? undefined : (value as string).trim();
  }

  return {
    isInteractive,
    get isOver() {
      return isOver;
    },
    ask,
    async askFor(question, parse) {
      for (let text = await ask(question); text !== undefined; text = await ask(question)) {
        try {
          return parse(text);
        } catch (error) {
          if (!(error instanceof BadInput)) throw error;
          output.write(`${paint.yellow(safe(describeError(t, error)))}\n`);
        }
      }
      return undefined;
    },
    async pause(milliseconds) {
      if (isInteractive) await sleep(milliseconds, undefined, stopped).catch(() => {});
    },
    close() {
      stop();
      for (const signal of STOP_SIGNALS) process.off(signal, stop);
      process.stdin.destroy();
    },
  };
}
