import { spawn } from "node:child_process";
import { BIN } from "./cli.js";
import { cardsIn } from "./pupil.js";

/** Runs a lesson or a drill, and types what `reply(prompt, hands, child)` gives to each question as it is shown. */
export function converse(cwd, args, reply) {
  const child = spawn(process.execPath, [BIN, ...args], { cwd, env: { ...process.env, FORCE_COLOR: "0" } });
  let stdout = "";
  let lastHeading = -1;
  child.stdout.setEncoding("utf8").on("data", (text) => {
    stdout += text;
    if (!stdout.endsWith("> ")) return;
    const heading = Math.max(stdout.lastIndexOf("\nStep "), stdout.lastIndexOf("\nQuestion "));
    // The answer was not taken, and giving it again would never end.
    if (heading === lastHeading) return child.stdin.end();
    lastHeading = heading;
    const lines = stdout.slice(heading).split("\n");
    const [player = [], banker = []] = lines.map(cardsIn).filter((cards) => cards.length > 0);
    const prompt = lines.find((line) => line.endsWith("?"));
    const answer = reply(prompt, { player, banker }, child);
    if (answer !== undefined) child.stdin.write(`${answer}\n`);
  });
  return new Promise((resolve) => child.on("close", (status) => resolve({ status, stdout })));
}
