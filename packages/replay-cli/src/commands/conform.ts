import type { Ruleset } from "@baccarat/engine";
import {
  allCases,
  caseLineOf,
  describeAnswerFault,
  Grader,
  PARTS,
  parseAnswer,
  questionOf,
  smallestCases,
} from "@baccarat/regression";
import { InputError } from "@baccarat/text";
import { type Command, Option } from "commander";
import { runProgram } from "../conform/program.js";
import { type ConformResult, resultJson, resultText } from "../conform/report.js";
import { EXIT, exitWith } from "../exit.js";
import { claimInput } from "../io/claims.js";
import { type Destination, print, writeOutput } from "../io/write.js";
import { junitDestination } from "../options/junit.js";
import { addOutputOptions } from "../options/output.js";
import { loadRules, rulesOption } from "../options/rules.js";
import { wholeNumber } from "../options/values.js";
import { t } from "../text/language.js";
import { jsonLine } from "../text/terminal.js";

interface Flags extends Destination {
  readonly rules?: string;
  readonly cases?: "smallest" | "all";
  readonly drawsOnly?: boolean;
  readonly strict?: boolean;
  readonly timeout?: number;
  readonly junit?: string;
  readonly json?: boolean;
}

const CASES = { smallest: smallestCases, all: allCases };
const TIMEOUT_SECONDS = 10;
/** Linux passes no longer variable to a program. */
const RULES_BYTES = 131_000;

async function gradeProgram(command: string[], ruleset: Ruleset, flags: Flags): Promise<ConformResult> {
  const rules = JSON.stringify(ruleset);
  if (Buffer.byteLength(rules) > RULES_BYTES)
    throw new InputError(
      "over-limit",
      `These rules are too long for BACCARAT_RULES, which holds ${RULES_BYTES / 1_000} kB. Test their bets in several smaller files, or write the cases with -o.`,
    );
  const cases = CASES[flags.cases ?? "all"](ruleset);
  const questions = cases.map((made, index) =>
    questionOf(flags.drawsOnly ? { ...made, bets: [] } : made, index + 1, ruleset),
  );
  const grader = new Grader(cases, ruleset);
  const breakdown = await runProgram({
    command,
    env: { BACCARAT_RULES: rules },
    questions: questions.map(jsonLine),
    timeoutSeconds: flags.timeout ?? TIMEOUT_SECONDS,
    hear(line, id) {
      const answer = parseAnswer(line, id);
      if (!answer.ok) return describeAnswerFault(t, answer.fault);
      grader.grade(flags.drawsOnly ? { ...answer.value, bets: undefined } : answer.value);
      return undefined;
    },
  });
  const grades = grader.grades();
  const isWhole = PARTS.every((part) => grades.parts[part].unchecked.length === 0);
  return {
    ...grades,
    ok: !breakdown && grades.mistakes.length === 0 && (isWhole || !flags.strict),
    rules: ruleset.name,
    cases: cases.length,
    breakdown: breakdown ? { ...breakdown, question: questions[grades.answered] ?? null } : null,
  };
}

async function conform(command: string[], flags: Flags): Promise<void> {
  const ruleset = loadRules(flags.rules);
  if (command.length === 0) {
    // A script whose program went missing must not pass by writing cases.
    if (
      flags.drawsOnly ||
      flags.strict ||
      flags.timeout ||
      flags.junit !== undefined ||
      process.argv.at(-1) === "--"
    )
      throw new InputError(
        "bad-flags",
        "Give the program to test after --, as in: baccarat conform -- node adapter.js",
      );
    const cases = CASES[flags.cases ?? "smallest"](ruleset);
    await writeOutput(
      flags,
      cases.map((made, index) => jsonLine(caseLineOf(made, index + 1, ruleset))).join(""),
    );
    return;
  }
  if (flags.output !== undefined)
    throw new InputError(
      "bad-flags",
      "-o writes the cases, and cannot go with a program. To keep a report, redirect it or give --junit.",
    );
  // The program and its scripts are inputs too, which a report must not replace.
  if (flags.junit !== undefined) for (const word of command) claimInput(word);
  const junit = junitDestination(flags);
  const result = await gradeProgram(command, ruleset, flags);
  if (!result.ok) exitWith(EXIT.broken);
  await print(flags.json ? jsonLine(resultJson(result)) : resultText(result));
  if (!junit) return;
  const { junitOf } = await import("../conform/junit.js");
  await writeOutput(junit, junitOf(result, flags.strict === true));
}

const AFTER_HELP = `
Without a program, it writes cases with their answers as JSON Lines. A program reads one
question a line from standard input, deals one coup from the front of its cards, and writes
one answer a line to standard output. Amounts are in minor units:

  {"format":1,"id":1,"rules":"punto-banco","cards":["9H","2C","KD","3S","2C","3H"],"bets":[{"on":"banker","stake":2500}]}
  {"player":["9H","KD"],"banker":["2C","3S"],"playerTotal":9,"bankerTotal":5,"winner":"player","bets":[{"on":"banker","net":-2500}]}

Only "player" and "banker" are required; what is left out is reported as not checked.
The whole ruleset is in the environment variable BACCARAT_RULES, as JSON. Where it defers
commission, a Banker win nets even money, and its "commission" is what would be collected on it.
Stakes reach the limits of the rules, or 10^12 without any, to test rounding and overflow.
Exit codes: 0, it conforms; 1, it is wrong, hangs, exits or prints rubbish; 2, it cannot be started.

Examples:
  baccarat conform --rules ez -o cases.jsonl
  baccarat conform --junit report.xml -- python3 adapter.py
  baccarat conform --draws-only -- node examples/baccarat-engine-adapter.mjs`;

export function define(command: Command): void {
  command
    .usage("[options] [-- program [arguments...]]")
    .argument("[program...]", "the program to test, with its arguments")
    .addOption(rulesOption())
    .addOption(
      new Option(
        "--cases <set>",
        "which cases; the default is to write the smallest set, and to test with all",
      ).choices(Object.keys(CASES)),
    )
    .option("--draws-only", "send no bets, and check no payouts")
    .addOption(new Option("--strict", "fail a program that leaves anything unchecked").conflicts("drawsOnly"))
    .option(
      "--timeout <seconds>",
      `how long to wait for each answer; the default is ${TIMEOUT_SECONDS}`,
      wholeNumber(1, 86_400),
    )
    .option("--junit <file>", "also write the report as JUnit XML")
    .option("--json", "write the report as one JSON object");
  addOutputOptions(command, "write the cases here instead of to standard output")
    .addHelpText("after", AFTER_HELP)
    .action(conform);
}
