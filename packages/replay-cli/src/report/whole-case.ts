import { dirname, normalize, sep } from "node:path";
import { type Case, caseStem, EMPTY_CASE, examineCase, withCoups } from "@baccarat/cases";
import { nodeCryptography } from "@baccarat/node";
import { InputError } from "@baccarat/text";
import { reportOnCase } from "@baccarat/ui";
import { join as shellLine } from "shlex";
import { EXIT, exitWith } from "../exit.js";
import { statOf } from "../io/stat.js";
import { checkDestination, print, writeOutput } from "../io/write.js";
import { t } from "../text/language.js";
import { jsonLine, note, warn } from "../text/terminal.js";
import { type CaseFlags, particularsAsFlags, withParticulars } from "./case-flags.js";
import { changeCase, filesAtHand, nameFrom, openCase, withoutChoice } from "./case-store.js";
import { type Choice, type ChoosingFlags, choiceOf, chooseCoups } from "./choose-coups.js";

export type ReportFlags = CaseFlags & ChoosingFlags;

const asArgument = (path: string) => (path.startsWith("-") ? `./${path}` : path);

async function caseOf(choices: readonly Choice[], flags: ReportFlags): Promise<Case> {
  const path = flags.case;
  const folder = dirname(path ?? ".");
  // A case file that cannot be used is found before the long work.
  const opened = path !== undefined && (statOf(path) || choices.length === 0) ? openCase(path) : EMPTY_CASE;
  const described = withParticulars(opened, flags);
  const sources = await chooseCoups(choices, flags);
  if (path === undefined)
    return sources
      .map((source) => ({ ...source, name: normalize(source.name).split(sep).join("/") }))
      .reduce(withCoups, described);
  const removed = (flags.remove ?? []).map(choiceOf);
  const isAsItWas = JSON.stringify(described) === JSON.stringify(withParticulars(opened, {}));
  if (isAsItWas && sources.length + removed.length === 0) return opened;
  return changeCase(path, (whole) =>
    sources
      .map((source) => ({ ...source, name: nameFrom(folder, source.name) }))
      .reduce(
        withCoups,
        removed.reduce((rest, choice) => withoutChoice(rest, folder, choice), withParticulars(whole, flags)),
      ),
  );
}

/** `howRead` is the flags, as typed, that say how to read and check the files. */
function commandFor(whole: Case, flags: ReportFlags, howRead: readonly string[]): string {
  const given =
    flags.case === undefined
      ? [
          ...whole.files.map(({ name, coups }) => `${asArgument(name)}:${coups.join(",")}`),
          ...howRead,
          ...particularsAsFlags(whole),
        ]
      : ["--case", flags.case];
  const lookIn = (flags.lookIn ?? []).flatMap((folder) => ["--look-in", folder]);
  return shellLine(["baccarat", "report", ...given, ...lookIn]);
}

/** The report on several coups, or on any with a case's particulars. */
export async function reportOnWholeCase(
  choices: readonly Choice[],
  flags: ReportFlags,
  howRead: readonly string[],
): Promise<void> {
  const { copy, json, force } = flags;
  if (json && flags.output === "-")
    throw new InputError("bad-flags", "Standard output is taken by --json. Name a file instead of -.");
  checkDestination(flags);
  const whole = await caseOf(choices, flags);
  const atHand = filesAtHand(whole, dirname(flags.case ?? "."), flags.lookIn);
  const files = await examineCase(t, whole, atHand, { cryptography: nodeCryptography });
  const { html, summary, ok, troubles } = reportOnCase(t, whole, files, {
    copy,
    command: commandFor(whole, flags, howRead),
    isUnsaved: flags.case === undefined,
  });
  if (!ok) exitWith(EXIT.broken);
  // A page of HTML is of no use on a screen of text.
  const isOnScreen = process.stdout.isTTY && !json;
  const output = flags.output ?? (isOnScreen ? `${caseStem(whole)}-${summary.copy}.html` : undefined);
  if (output !== undefined || !json) await writeOutput({ output, force }, html);
  if (json) await print(jsonLine({ ok, ...summary }));
  if (output && output !== "-" && isOnScreen)
    note(t.paragraph(...summary.total, t("report.written", { output })));
  for (const trouble of troubles) warn(trouble);
}
