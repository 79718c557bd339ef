import { type Grades, PARTS } from "@baccarat/regression";
import { columns } from "../text/columns.js";
import { paint, safe, safeLines } from "../text/terminal.js";
import { wrapped } from "../text/wrapped.js";
import type { Breakdown } from "./program.js";

export interface Result extends Grades {
  readonly ok: boolean;
  readonly rules: string;
  readonly cases: number;
  /** With the question that was waiting for its answer, if one was. */
  readonly breakdown: (Breakdown & { readonly question: object | null }) | null;
}

const TITLES = { cells: "Cells", totals: "Totals", winners: "Winners", payouts: "Pay lines" };

export function resultJson({ ok, rules, cases, answered, parts, mistakes, breakdown }: Result): object {
  const findings = mistakes.map(({ code, about, message, times, of, cards, shownBy, answer }) => {
    const { player, banker, playerTotal, bankerTotal, winner } = shownBy.played;
    const expected = { player, banker, playerTotal, bankerTotal, winner, bets: shownBy.bets };
    return { code, about, message, times, of, cards, expected, answer };
  });
  return { ok, rules, cases, answered, ...parts, findings, breakdown };
}

function mistakeText({
  code,
  about,
  message,
  times,
  of,
  cards,
  shownBy,
  answer,
}: Grades["mistakes"][number]): string {
  const hands = ({ player, banker }: typeof answer) =>
    `Player ${player.join(" ")}, Banker ${banker.join(" ")}`;
  const rows = [
    ["Cards", cards.join(" ")],
    ["Right", hands(shownBy.played)],
    ...(code === "wrong-cell" || code === "wrong-order" ? [["Answered", hands(answer)]] : []),
  ];
  const how = code === "left-out" ? "missing" : "wrong";
  return `${paint.red(about)} is ${how} in ${times} of ${of} cases. ${safe(message)}\n${columns(rows, "", "  ")}\n`;
}

function breakdownText({ message, question, stderr }: NonNullable<Result["breakdown"]>): string {
  const asked = question ? `  The question was: ${safe(JSON.stringify(question))}\n` : "";
  const said = stderr ? `  Its standard error ended:\n${safeLines(stderr).replace(/^/gm, "    ")}\n` : "";
  return `${paint.red(safe(message))}\n${asked}${said}\n`;
}

export function resultText({ ok, rules, cases, answered, parts, mistakes, breakdown }: Result): string {
  const rows = PARTS.map((part) => {
    const { right, wrong, unchecked } = parts[part];
    if (right.length + wrong.length === 0) return [TITLES[part], paint.yellow("not checked")];
    const counts = [
      `${right.length} right`,
      wrong.length && paint.red(`${wrong.length} wrong`),
      unchecked.length && paint.yellow(`${unchecked.length} not checked`),
    ];
    return [TITLES[part], counts.filter(Boolean).join(", ")];
  });
  const partly = PARTS.flatMap((part) =>
    parts[part].right.length && !breakdown ? parts[part].unchecked : [],
  );
  const isWhole = PARTS.every((part) => parts[part].unchecked.length === 0);
  const verdict = ok
    ? paint.green(isWhole ? "Conforms" : "Conforms in what was checked")
    : paint.red("FAILED");
  return [
    ...mistakes.map(mistakeText),
    breakdown ? breakdownText(breakdown) : "",
    `${verdict} under ${safe(rules)}: ${answered} of ${cases} cases answered.\n`,
    columns(rows, "", "  "),
    ...(partly.length ? wrapped(`Not checked: ${partly.join(" ")}`, 96).map((line) => `  ${line}\n`) : []),
  ].join("");
}
