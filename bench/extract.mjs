import { rmSync } from "node:fs";
import { join } from "node:path";
import { writeEvidence } from "./evidence.mjs";
import { baccarat, run } from "./measure.mjs";

/** The whole of a log with a time and an id on everything, which is the most for an extract to carry. */
export function benchExtract(folder, memory) {
  const [source, extract] = ["source", "extract"].map((name) => join(folder, `${name}.jsonl`));
  writeEvidence(source, 100_000);
  memory("`extract`, 100,000 coups", run(baccarat("extract", source, "--coup", "1-", "-o", extract)), 300);
  for (const file of [source, extract]) rmSync(file);
}
