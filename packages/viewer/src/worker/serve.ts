import { BadInput } from "@baccarat/engine";
import { describeError, inPage, type Translator } from "@baccarat/text";
import type { Reply, TaskContext } from "./task.js";
import { TASKS, type TaskName } from "./tasks.js";

const PROGRESS_MS = 200;

/** The worker's side: it does each task that the page asks for, one at a time. */
export async function serve(paper: Translator, asked: { name: TaskName; input: never }): Promise<void> {
  const t = inPage(paper);
  const reply = (message: Reply) => postMessage(message);
  let toldAt = performance.now();
  const context: TaskContext = {
    t,
    paper,
    tick(describe) {
      if (performance.now() < toldAt + PROGRESS_MS) return;
      toldAt = performance.now();
      reply({ progress: describe() });
    },
  };
  const task: (input: never, context: TaskContext) => unknown = TASKS[asked.name];
  try {
    reply({ output: await task(asked.input, context) });
  } catch (error) {
    reply({
      failure: { code: error instanceof BadInput ? error.code : undefined, text: describeError(t, error) },
    });
  }
}
