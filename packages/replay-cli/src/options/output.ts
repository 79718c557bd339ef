import type { Command } from "commander";

/** Adds `-o` and `--force`, which parse into a `Destination`. */
export function addOutputOptions(command: Command, description: string): Command {
  return command
    .option("-o, --output <file>", description)
    .option("--force", "replace the file if it exists");
}
