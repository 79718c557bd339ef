import { spawn } from "node:child_process";
import { once } from "node:events";
import { describeError, InputError, type Message, message, quote } from "@baccarat/text";
import { tidyOnExit } from "../io/signals.js";
import { t } from "../text/language.js";

/** Why a program could not be heard to the end. */
export interface Breakdown {
  readonly code: "timeout" | "exited" | "flood" | "bad-answer";
  readonly message: Message;
  /** The end of what it wrote to standard error. */
  readonly stderr: string;
}

export interface ProgramRun {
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
const HAS_GROUPS = process.platform !== "win32";

function cannotStart(program: string, error: NodeJS.ErrnoException): InputError {
  const { code } = error;
  const cause =
    code === "ENOENT"
      ? "there is no such program"
      : code === "EACCES"
        ? "it is not executable"
        : describeError(t, error);
  return new InputError(
    "no-program",
    `${quote(program)} cannot be started: ${cause}. Give the program and its arguments as separate words, as in: baccarat conform -- node adapter.js`,
  );
}

/**
 * Sends a program every question and then the end of its input, so that it need not flush its output. However
 * that goes, the program and all that it started are gone when this returns.
 */
export async function runProgram(run: ProgramRun): Promise<Breakdown | undefined> {
  const { command, env, questions, timeoutSeconds, hear } = run;
  const [program = "", ...args] = command;
  if (program === "") throw new InputError("no-program", "The program's name is empty. Give it after --.");
  const kill = () => {
    try {
      if (child.pid) process.kill(HAS_GROUPS ? -child.pid : child.pid, "SIGKILL");
    } catch {
      // It has gone already.
    }
  };
  const callOff = tidyOnExit(kill);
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
    const end = (fault?: Omit<Breakdown, "stderr">) => {
      isOver = true;
      resolve(fault);
    };
    const breakDown = (code: Breakdown["code"], why: Message) => end({ code, message: why });
    const wait = (milliseconds: number, then: () => void) => {
      clearTimeout(timer);
      if (!isOver) timer = setTimeout(then, milliseconds);
    };
    const progress = () => ({ answered, asked: questions.length });

    function conclude(): void {
      take(rest);
      const { exitCode, signalCode } = child;
      if (answered === questions.length && !exitCode && !signalCode) end();
      else if (signalCode)
        breakDown("exited", message("conform.killed", { ...progress(), signal: signalCode }));
      else if (exitCode !== null) breakDown("exited", message("conform.exited", { ...progress(), exitCode }));
      else breakDown("timeout", message("conform.silent", { ...progress(), seconds: timeoutSeconds }));
    }
    function take(line: string): void {
      if (isOver || line.trim() === "") return;
      if (answered === questions.length) {
        breakDown("flood", message("conform.wentOn", { line: quote(line) }));
        return;
      }
      const reason = hear(line, answered + 1);
      if (reason)
        breakDown(
          "bad-answer",
          message("conform.badAnswer", { id: answered + 1, fault: reason, line: quote(line) }),
        );
      else wait(++answered === questions.length ? GRACE_MS : timeoutSeconds * 1_000, conclude);
    }

    child.stdout.setEncoding("utf8").on("data", (text: string) => {
      if (isOver) return;
      const lines = (rest + text).split("\n");
      rest = lines.pop() as string;
      lines.forEach(take);
      if (rest.length > LONGEST_LINE)
        breakDown("flood", message("conform.longLine", { ...progress(), limit: LONGEST_LINE }));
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
  callOff();
  return fault && { ...fault, stderr: stderr.trim() };
}
