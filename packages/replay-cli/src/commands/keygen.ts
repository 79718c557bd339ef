import { createSigner, PRIVATE_KEY_MARK, randomSeed } from "@baccarat/engine";
import { safe } from "@baccarat/text";
import type { Command } from "commander";
import { checkDestination, print, writeOutput } from "../io/write.js";
import { t } from "../text/language.js";
import { jsonLine } from "../text/terminal.js";

async function keygen({
  output,
  force,
  json,
}: {
  output: string;
  force?: boolean;
  json?: boolean;
}): Promise<void> {
  const publicFile = { output: `${output}.pub`, force };
  checkDestination({ output, force }, publicFile);
  const privateKey = randomSeed();
  const { publicKey } = createSigner(privateKey);
  await writeOutput({ output, force }, `${PRIVATE_KEY_MARK}${privateKey}\n`, 0o600);
  await writeOutput(publicFile, `${publicKey}\n`);
  const text = [
    t("terminal.keygen.private", { file: output }),
    t("terminal.keygen.public", { file: publicFile.output, publicKey }),
  ]
    .map((line) => `${safe(line)}\n`)
    .join("");
  await print(json ? jsonLine({ publicKey, privateFile: output, publicFile: publicFile.output }) : text);
}

export function define(command: Command): void {
  command
    .requiredOption(
      "-o, --output <file>",
      "write the private Ed25519 key here, and the public one to <file>.pub",
      (path) => (path === "-" ? "./-" : path),
    )
    .option("--force", "replace the files if they exist")
    .option("--json", "write the public key and the files' names as JSON")
    .addHelpText(
      "after",
      "\nExample:\n  baccarat keygen -o table.key\n  baccarat deal --sealed --sign table.key -o shoe.jsonl\n  baccarat verify shoe.jsonl --public-key table.key.pub",
    )
    .action(keygen);
}
