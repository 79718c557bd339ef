import { InputError } from "@baccarat/engine";
import type { Command } from "commander";

export function define(command: Command): void {
  command.action(() => {
    throw new InputError("not-built", "This command is not built yet.");
  });
}
