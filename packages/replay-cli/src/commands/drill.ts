import { type Ruleset, randomSeed, type Verdict } from "@baccarat/engine";
import {
  type Answer,
  askableTopics,
  chanceFrom,
  checkName,
  describeProgress,
  describeScore,
  examQuestions,
  MOST_QUESTIONS,
  nextQuestion,
  paperCode,
  parseTopics,
  type Question,
  QuizMaker,
  type Result,
  recordAnswer,
  resultOf,
  type Sitting,
  scoresByTopic,
  TOPICS,
  type Topic,
  USUAL_COUNT,
  USUAL_TOPICS,
} from "@baccarat/practice";
import { counted, InputError } from "@baccarat/text";
import { type Command, Option } from "commander";
import { eachCoup } from "../io/coups.js";
import { type Destination, print } from "../io/write.js";
import { addOutputOptions } from "../options/output.js";
import { type CoupRange, parseCoupRange } from "../options/query.js";
import { loadRules, rulesOption } from "../options/rules.js";
import { wholeNumber } from "../options/values.js";
import { verifyOptionsOf } from "../options/verifying.js";
import { mapJson, mapText } from "../practice/map.js";
import {
  addProgressOptions,
  openProgress,
  type ProgressFile,
  type ProgressFlags,
  setProgressAside,
} from "../practice/progress-file.js";
import { checkResultFile, saveResult } from "../practice/result-file.js";
import { openTutor, type Tutor } from "../practice/tutor.js";
import { columns } from "../text/columns.js";
import { jsonLine, note, paint } from "../text/terminal.js";
import { flagFaults } from "../text/verdict.js";

interface Flags extends ProgressFlags, Destination {
  readonly rules?: string;
  readonly topics?: Topic[];
  readonly count: number;
  readonly seed?: string;
  readonly name?: string;
  readonly coup?: CoupRange;
  readonly map?: boolean;
  readonly reset?: boolean;
  readonly json?: boolean;
}

interface Paper {
  readonly kind: Sitting["kind"];
  readonly ruleset: Ruleset;
  /** None in practice, where each question follows from the answers so far. */
  readonly questions?: Question[];
  readonly verdict?: Verdict;
}

const AFTER_HELP = `
Practice favours Banker on 3 to 6 and brings back the cells you miss. A mistyped
answer is asked for again. Type q to stop: progress is saved after every answer.

Examples:
  baccarat drill
  baccarat drill --topics draws --count 50
  baccarat drill --topics payouts,side-bets --rules no-commission
  baccarat drill --map
  baccarat drill --seed week-3 --name "Your name" -o result.csv
  baccarat drill shoe.jsonl --coup 10-20`;

async function setPaper(log: string | undefined, flags: Flags): Promise<Paper> {
  const { seed, count, topics = USUAL_TOPICS } = flags;
  if (log === "-" || flags.rules === "-")
    throw new InputError(
      "bad-flags",
      "Answers come from standard input, so the log or rules must be a file.",
    );
  const ruleset = loadRules(flags.rules);
  if (log !== undefined) {
    const override = flags.rules === undefined ? undefined : ruleset;
    const maker = new QuizMaker({ topics, count, seed, ruleset: override });
    const ending = await eachCoup(log, flags.coup, verifyOptionsOf({ live: true }), (coup) =>
      maker.add(coup),
    );
    const { verdict } = ending;
    return {
      kind: "quiz",
      ruleset: override ?? ending.ruleset,
      questions: maker.questions(verdict),
      verdict,
    };
  }
  if (flags.coup) throw new InputError("bad-flags", "--coup chooses coups of a log, so name a log too.");
  const setting = { ruleset, topics: askableTopics(topics, ruleset), count };
  return seed === undefined
    ? { kind: "practice", ruleset }
    : { kind: "exam", ruleset, questions: examQuestions(seed, setting) };
}

async function sit(paper: Paper, flags: Flags, saved: ProgressFile, tutor: Tutor): Promise<Result> {
  const { kind, ruleset, questions = [] } = paper;
  const { name, seed, topics = USUAL_TOPICS } = flags;
  const count = paper.questions?.length ?? flags.count;
  const at = new Date().toISOString();
  const chance = chanceFrom(randomSeed());
  const title =
    kind === "practice" ? "Practice" : `${kind === "exam" ? "Exam" : "Quiz"} ${paperCode(questions)}`;
  tutor.say(`${title}: ${counted(count, "question")} under ${ruleset.name}. Type q to stop.`);

  const answers: Answer[] = [];
  for (let index = 0; index < count; index++) {
    const question = questions[index] ?? nextQuestion(saved.progress, topics, ruleset, chance);
    questions[index] = question;
    const coup = question.coup ? `, from coup ${question.coup}` : "";
    const answer = await tutor.ask(`Question ${index + 1} of ${count}${coup}`, question);
    if (!answer) break;
    answers.push(answer);
    await saved.update((progress) => recordAnswer(progress, question, answer));
    tutor.mark(question, answer);
  }
  return resultOf({ kind, name, seed, rules: ruleset.name, at, count, questions, answers });
}

async function drill(log: string | undefined, flags: Flags): Promise<void> {
  if (flags.reset) {
    const kept = setProgressAside(flags);
    return note(
      kept ? `Progress starts afresh. The old file is now ${kept}.` : "There is no progress to reset.",
    );
  }
  const saved = openProgress(flags);
  if (flags.map) return print((flags.json ? mapJson : mapText)(saved.progress));
  const isJson = flags.json || flags.output === "-";
  const destination = flags.output === "-" ? {} : flags;
  checkResultFile(destination);
  const paper = await setPaper(log, flags);

  const tutor = openTutor(isJson ? process.stderr : process.stdout);
  try {
    const result = await sit(paper, flags, saved, tutor);
    // First, since a terminal that has gone away can end the process at the next write.
    await saveResult(destination, result);
    tutor.write(`\n${paint.bold(describeScore(result))}\n${columns(scoresByTopic(result), "lr", "  ")}`);
    if (paper.kind === "practice") tutor.say(describeProgress(saved.progress));
    if (saved.isSaving) tutor.say('"baccarat drill --map" shows your accuracy and speed in each cell.');
    if (isJson) await print(jsonLine(result));
  } finally {
    tutor.close();
  }
  // Left until now, because naming the log's fault would give an answer away.
  if (log && paper.verdict) flagFaults(log, paper.verdict);
}

export function define(command: Command): void {
  const asking = ["topics", "count", "seed", "name", "coup", "output"];
  command
    .argument("[log]", "a log to turn into a quiz, under its own rules unless --rules is given")
    .option(
      "--topics <list>",
      `any of ${TOPICS.join(", ")}; the default is all but side-bets`,
      (text, earlier: Topic[] = []) => [...earlier, ...parseTopics(text)],
    )
    .option("--count <n>", "how many questions", wholeNumber(1, MOST_QUESTIONS), USUAL_COUNT)
    .addOption(rulesOption())
    .option("--seed <text>", "sit an exam: the same seed, topics, count and rules give everyone the same one")
    .option("--name <text>", "the name to put on the result", checkName)
    .option("--coup <n|from-to>", "quiz only these coups of the log", parseCoupRange);
  addOutputOptions(command, "save the result: as CSV if the name ends in .csv, else as JSON")
    .option("--json", "write the result or the map as JSON; questions go to standard error")
    .addOption(
      new Option("--map", "show your accuracy and speed in each cell of the tableau").conflicts(asking),
    )
    .addOption(
      new Option("--reset", "start progress afresh, keeping the old file beside it").conflicts([
        ...asking,
        "map",
      ]),
    );
  addProgressOptions(command).addHelpText("after", AFTER_HELP).action(drill);
}
