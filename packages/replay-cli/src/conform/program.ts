import { spawn } from "node:child_process";
import { once } from "node:events";
import { InputError, quote } from "@baccarat/text";

/** Why a program could not be heard to the end. */
export interface Breakdown {
  readonly code: "timeout" | "exited" | "flood" | "bad-answer";
  readonly message: string;
  /** The end of what it wrote to standard error. */
  readonly stderr: string;
}

export interface Examination {
  readonly command: readonly string[];
  readonly env: Readonly<Record<string, string>>;
  readonly questions: readonly string[];
  readonly timeoutSeconds: number;
  /** Takes the answer to question `id`, counting from 1. Returns why it cannot be read, if it cannot. */
  readonly hear: (line: string, id: number) => string | undefined;
}

const LONGEST_LINE = 65_536;
const STDERR_KEPT = 2_000;
/** How long a program that has answered everything is given to exit. */
const GRACE_MS = 1_000;
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const HAS_GROUPS = process.platform !== "win32";

function cannotStart(program: string, { code, message }: NodeJS.ErrnoException): InputError {
  const cause =
    code === "ENOENT" ? "there is no such program" : code === "EACCES" ? "it is not executable" : message;
  return new InputError(
    "no-program",
    `${quote(program)} cannot be started: ${cause}. Give the program and its arguments as separate words, as in: baccarat conform -- node adapter.js`,
  );
}

/**
 * Sends a program every question and then the end of its input, so that it need not flush its output. However
 * that goes, the program and all that it started are gone when this returns.
 */
export async function examineProgram(examination: Examination): Promise<Breakdown | undefined> {
  const { command, env, questions, timeoutSeconds, hear } = examination;
  const [program = "", ...args] = command;
  if (program === "") throw new InputError("no-program", "The program's name is empty. Give it after --.");
  const kill = () => {
    try {
      if (child.pid) process.kill(HAS_GROUPS ? -child.pid : child.pid, "SIGKILL");
    } catch {
      // It has gone already.
    }
  };
  const die = (signal: NodeJS.Signals) => {
    kill();
    process.kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.once(signal, die);
  process.once("exit", kill);
  // Started only now, so that no signal can fall between the start and the handlers.
  const child = spawn(program, args, { env: { ...process.env, ...env }, detached: HAS_GROUPS });
  if (child.pid === undefined) throw cannotStart(program, (await once(child, "error"))[0]);
  const exited = new Promise((resolve) => child.once("exit", resolve));

  let stderr = "";
  let timer: NodeJS.Timeout | undefined;
  const fault = await new Promise<Omit<Breakdown, "stderr"> | undefined>((resolve) => {
    let answered = 0;
    let rest = "";
    let isOver = false;
    const end = (code?: Breakdown["code"], message = "") => {
      isOver = true;
      resolve(code && { code, message });
    };
    const wait = (milliseconds: number, then: () => void) => {
      clearTimeout(timer);
      if (!isOver) timer = setTimeout(then, milliseconds);
    };
    const progress = () => `after ${answered} of ${questions.length} answers`;

    function conclude(): void {
      take(rest);
      const { exitCode, signalCode } = child;
      if (answered === questions.length && !exitCode && !signalCode) end();
      else if (signalCode) end("exited", `The program was ended by ${signalCode} ${progress()}.`);
      else if (exitCode !== null) end("exited", `The program exited with code ${exitCode} ${progress()}.`);
      else
        end(
          "timeout",
          `The program gave no answer for ${timeoutSeconds} s, ${progress()}. If it is only slow, raise --timeout.`,
        );
    }
    function take(line: string): void {
      if (isOver || line.trim() === "") return;
      if (answered === questions.length) {
        end(
          "flood",
          `The program went on after its last answer, with ${quote(line)}. Write one line for each question.`,
        );
        return;
      }
      const reason = hear(line, answered + 1);
      if (reason)
        end(
          "bad-answer",
          `Answer ${answered + 1} cannot be read: ${reason}. The line was ${quote(line)}. Write only answers to standard output, and anything else to standard error.`,
        );
      else wait(++answered === questions.length ? GRACE_MS : timeoutSeconds * 1_000, conclude);
    }

    child.stdout.setEncoding("utf8").on("data", (text: string) => {
      if (isOver) return;
      const lines = (rest + text).split("\n");
      rest = lines.pop() as string;
      lines.forEach(take);
      if (rest.length > LONGEST_LINE)
        end(
          "flood",
          `The program wrote a line of over ${LONGEST_LINE} characters ${progress()}. End each answer with a line feed.`,
        );
    });
    child.stderr.setEncoding("utf8").on("data", (text: string) => {
      stderr = (stderr + text).slice(-STDERR_KEPT);
    });
    child.once("close", conclude);
    // A program that stops reading is reported by what it then does, or fails to do.
    child.stdin.on("error", () => {}).end(questions.join(""));
    wait(timeoutSeconds * 1_000, conclude);
  });

  clearTimeout(timer);
  kill();
  await exited;
  for (const stream of [child.stdin, child.stdout, child.stderr]) stream.destroy();
  for (const signal of SIGNALS) process.off(signal, die);
  process.off("exit", kill);
  return fault && { ...fault, stderr: stderr.trim() };
}
