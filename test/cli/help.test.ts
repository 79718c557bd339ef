import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { COMMANDS } from "../../packages/replay-cli/src/commands.js";
import { ROOT, workspace } from "../support/cli.js";

const { baccarat } = workspace();

function reference(name) {
  const { status, stdout } = baccarat([name, "--help"]);
  expect(status).toBe(0);
  const [usage, summary, ...sections] = stdout.split("\n\n");
  const rows = sections
    .filter((section) => /^(Arguments|[\w ]*[Oo]ptions):\n/.test(section))
    .flatMap((section) =>
      section
        .replace(/\n {5,}/g, " ")
        .trim()
        .split("\n")
        .slice(1),
    )
    .map((line) => /^ {2}(\S+(?: \S+)*) +(.*)$/.exec(line.replaceAll("|", "\\|")))
    .filter((match) => !match[1].includes("--help"))
    .map(([, flag, meaning]) => `| \`${flag}\` | ${meaning.replaceAll("<", "&lt;")} |\n`);
  return `\n### \`${usage.replace("Usage: baccarat ", "").replace(" [options]", "")}\`\n\n${summary.replaceAll("\n", " ")}\n\n| | |\n|---|---|\n${rows.join("")}`;
}

it("lists every command's flags in the docs (vitest -u writes them again)", async () => {
  const page = join(ROOT, "docs/commands.md");
  const [written] = readFileSync(page, "utf8").split(/(?<=-->\n)/);
  const names = Object.values(COMMANDS).flatMap((entries) => Object.keys(entries));
  await expect(written + names.map(reference).join("")).toMatchFileSnapshot(page);
});

it("answers an unknown command in one line, with exit code 2", () => {
  expect(baccarat(["verfy"])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^baccarat: .*verify.*\n$/),
  });
});
