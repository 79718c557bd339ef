import {
  differingFields,
  type Established,
  type LogEvent,
  type Problem,
  type ProblemPlace,
  type Ruleset,
  versionsOf,
} from "@baccarat/engine";
import { quote, showAmount } from "../notation.js";
import type { Translator } from "../translator.js";
import { describeEvent } from "./events.js";
import { describeFinding } from "./findings.js";
import { describeShapeFault } from "./shapes.js";

const AMOUNTS = [
  "stake",
  "staked",
  "net",
  "before",
  "balance",
  "returned",
  "bankroll",
  "wins",
  "due",
  "amount",
];

/** One field of an event. An amount is in major units, as in the sentences beside it. */
function showField(event: LogEvent, key: string, ruleset: Ruleset): string {
  const value = (event as Record<string, unknown>)[key] ?? null;
  const isAmount = AMOUNTS.includes(key) || (event.type === "bet.placed" && key === "total");
  return isAmount && typeof value === "number" ? showAmount(value, ruleset) : quote(value);
}

/** Two versions of one event: in words where those differ, then field by field. */
function contrast(
  t: Translator,
  [expected, recorded]: [LogEvent, LogEvent],
  ruleset: Ruleset,
  omitVersions: boolean,
): string[] {
  const fields = (expected.type === recorded.type ? differingFields(expected, recorded) : []).map(
    (field, place) =>
      t(place ? "evidence.nextField" : "evidence.firstField", {
        field,
        expected: showField(expected, field, ruleset),
        recorded: showField(recorded, field, ruleset),
      }),
  );
  const [should, does] = [describeEvent(t, expected, ruleset), describeEvent(t, recorded, ruleset)];
  const isAlike = should === does || (expected.type === "chain.linked" && fields.length > 0);
  return [
    ...(isAlike || omitVersions
      ? []
      : [t("evidence.expected", { sentence: should }), t("evidence.recorded", { sentence: does })]),
    ...(fields.length ? [t.paragraph(...fields)] : []),
  ];
}

/** What is wrong, and then each piece of evidence for it. `omitVersions` is for a layout that sets the two side by side. */
export function problemParts(
  t: Translator,
  problem: Problem,
  { omitVersions = false } = {},
): [headline: string, ...evidence: string[]] {
  const { expected, ruleset } = problem;
  const said = (event: LogEvent) => ({ sentence: describeEvent(t, event, ruleset) });
  switch (problem.reason) {
    case "differs": {
      const headline = t.paragraph(
        problem.doubtsWords && t("evidence.doubtsWords"),
        t(`difference.${problem.difference}`),
      );
      return [headline, ...contrast(t, versionsOf(problem) as [LogEvent, LogEvent], ruleset, omitVersions)];
    }
    case "missing-line":
    case "repeated-line":
      return [t.fact("problem", problem), ...(expected ? [t("evidence.shouldSay", said(expected))] : [])];
    case "unexpected-event":
    case "card-called-for":
    case "unproven":
      return [t(`problem.${problem.reason}`), t("evidence.recorded", said(problem.recorded))];
    case "impossible-ruling":
      return [t("problem.impossible-ruling", { refusal: t(`rulingRefused.${problem.refusal}`) })];
    case "impossible-opening":
      return [t("problem.impossible-opening", { fault: t.fact("header", problem.header) })];
    case "unreadable-line":
    case "torn-line":
    case "unshown": {
      const { reason, fault } = problem;
      return [
        fault ? t(`problem.${reason}`, { fault: describeShapeFault(t, fault) }) : t("problem.endless-coup"),
      ];
    }
    case "finding":
      return [describeFinding(t, problem.finding, ruleset)];
    case "unreadable-row":
      return [describeEvent(t, problem.row, ruleset)];
    default:
      return [t.fact("problem", problem)];
  }
}

/** A problem without its place. */
export function problemMessage(t: Translator, problem: Problem): string {
  return t.paragraph(...problemParts(t, problem));
}

/** `Line 40, coup 3: ...` */
export function withPlace(
  t: Translator,
  { line, coup, sourceCoup }: Pick<ProblemPlace, "line" | "coup" | "sourceCoup">,
  text: string,
): string {
  if (coup === null) return t("evidence.atLine", { line, text });
  return sourceCoup
    ? t("evidence.atSourceCoup", { line, coup, sourceCoup, text })
    : t("evidence.atCoup", { line, coup, text });
}

export function describeProblem(t: Translator, problem: Problem): string {
  return withPlace(t, problem, problemMessage(t, problem));
}

export function describeEstablished(t: Translator, { grounds }: Established): string {
  return t.paragraph(...grounds.map((ground) => t.fact("ground", ground)));
}
