import { DEFAULT_SCHEME, SCHEME_NAMES } from "@baccarat/engine";
import { InputError, type Message } from "@baccarat/text";
import type { Command } from "commander";
import { t } from "../text/language.js";

/** In a bet history, each row has its own nonce. */
export function addSeedOptions(command: Command, { hasNonce = true } = {}): Command {
  command
    .optionsGroup('Online "provably fair" rounds:')
    .option("--server-seed <text>", "the server seed as it was revealed, exactly")
    .option("--client-seed <text>", "the client seed, exactly");
  if (hasNonce) command.option("--nonce <n>", "the number of the bet on those seeds, from 0");
  return command
    .option("--commitment <hex>", "the hashed server seed that was shown before play")
    .option(
      "--scheme <name>",
      `how the site derives a round: ${SCHEME_NAMES.join(", ")} (default: ${DEFAULT_SCHEME})`,
    );
}

/** A mistake in a typed field, under the name of its flag. */
export function mistakeIn(field: string, why: Message): InputError {
  const flag = field.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
  return new InputError("bad-hand", `--${flag}: ${t.say(why)}`);
}
