import type { Answer, AnsweredTest, Exhibit } from "@baccarat/fairness";
import { safe } from "@baccarat/text";
import { columns } from "../text/columns.js";
import { t } from "../text/language.js";
import { paint } from "../text/terminal.js";
import { wrapped } from "../text/wrapped.js";

const WIDEST = 100;
const ITEMS_IN_ROW = 15;
const ROWS_SHOWN = 2;
const LINES_SHOWN = 12;
const BETTORS_SHOWN = 2;

function paragraph(text: string, indent = "  "): string {
  const width = process.stdout.isTTY ? Math.min(process.stdout.columns || WIDEST, WIDEST) : Infinity;
  return wrapped(safe(text), Math.max(20, width - indent.length))
    .map((line) => `${indent}${line}\n`)
    .join("");
}

const section = (title: string, body: string) => (body ? `\n${paint.bold(title)}\n${body}` : "");

function lines(texts: readonly string[]): string {
  const count = texts.length - LINES_SHOWN;
  const shown = count > 0 ? [...texts.slice(0, LINES_SHOWN), t("fairness.moreElsewhere", { count })] : texts;
  return shown.map((text) => paragraph(text)).join("");
}

/** Each stretch under its number, so that a repeat can be read down the columns. */
function exhibitsText(exhibits: readonly Exhibit[]): string {
  const mark = (place: number) => (exhibits.length > 1 ? [`[${place + 1}]`] : []);
  const places = exhibits.map(({ place }, index) => paragraph([...mark(index), place].join(" ")));
  const rowCount = Math.min(ROWS_SHOWN, Math.ceil((exhibits[0]?.items.length ?? 0) / ITEMS_IN_ROW));
  const rows = Array.from({ length: rowCount }, (_, row) =>
    exhibits.map(({ items, isCut }, index) => {
      const end = (row + 1) * ITEMS_IN_ROW;
      const goesOn = row === rowCount - 1 && (isCut || items.length > end);
      return [...mark(index), ...items.slice(end - ITEMS_IN_ROW, end), ...(goesOn ? ["…"] : [])];
    }),
  );
  return (
    places.join("") + rows.map((pair) => columns(pair, "", "    ")).join(exhibits.length > 1 ? "\n" : "")
  );
}

function flagText({ label, sightings, more, causes }: AnsweredTest): string {
  // Stretches take room, so one stands for the rest.
  const shown = sightings.slice(0, sightings[0]?.exhibits.length ? 1 : 3);
  const count = sightings.length - shown.length + more;
  return section(
    paint.red(label),
    shown.map(({ text, exhibits }) => paragraph(text) + exhibitsText(exhibits)).join("") +
      paragraph(t.paragraph(count > 0 && t("fairness.moreSightings", { count }), causes)),
  );
}

function luckText({ luck, aboutLuck }: Answer, isAsked: boolean): string {
  const shown = isAsked ? luck : luck.slice(0, BETTORS_SHOWN);
  const hint = shown.length < luck.length && t("fairness.moreBettors");
  return (
    shown
      .map(
        ({ name, result, run }) => `  ${safe(name)}\n${paragraph(result, "    ")}${paragraph(run, "    ")}`,
      )
      .join("") + paragraph(t.paragraph(...aboutLuck, hint))
  );
}

/** `isAsked`: the bettors are those whom the user named. */
export function answerText(answer: Answer, isAsked: boolean): string {
  const hidden = answer.tests.filter(({ flagged }) => !flagged).map(({ label, hidden }) => [label, hidden]);
  return [
    `${paint.bold(answer.flagged ? paint.red(answer.headline) : answer.headline)}\n`,
    paragraph(answer.meaning, ""),
    paint.red(lines(answer.faults)),
    ...answer.tests.filter(({ flagged }) => flagged).map(flagText),
    section(t("fairness.heading.luck"), luckText(answer, isAsked)),
    section(
      t("fairness.heading.hidden"),
      hidden.length ? paragraph(t("fairness.hiddenKey")) + columns(hidden, "", "  ") : "",
    ),
    section(t("fairness.heading.untested"), lines(answer.untested)),
    section(t("fairness.heading.leftOut"), lines(answer.leftOut)),
    section(t("fairness.heading.reading"), lines(answer.reading)),
  ].join("");
}
