import { InputError } from "@baccarat/text";
import { checkDestination, type Destination } from "../io/write.js";

/** Where `--junit` writes, if it was given. Call it before the work, so that a file in the way is found at once. */
export function junitDestination({
  junit,
  force,
}: {
  junit?: string;
  force?: boolean;
}): Destination | undefined {
  if (junit === undefined) return undefined;
  if (junit === "-")
    throw new InputError("bad-flags", "--junit needs a file of its own, as in --junit report.xml.");
  const destination = { output: junit, force };
  checkDestination(destination);
  return destination;
}
