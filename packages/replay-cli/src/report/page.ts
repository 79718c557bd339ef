import {
  type BetName,
  type CoupEvents,
  eventsOfType,
  LIMITS,
  limitsOf,
  type Ruleset,
  shoeNameOf,
  type Verdict,
} from "@baccarat/engine";
import {
  betName,
  counted,
  describePays,
  describeResult,
  describeRounding,
  english,
  type Ruling,
  rulingOf,
  showAmount,
} from "@baccarat/text";
import { type Content, html, labelled, lines, type Markup, paragraph, section } from "./html.js";
import { claimsSection, correctionsSection, settlementSection } from "./money.js";
import { betsSection, cardsSection, timeMarkup } from "./play.js";
import { establishedSection, type Standing, standingBanner, standingOf } from "./standing.js";
import { STYLE } from "./style.js";

export interface Report {
  /** None when the log breaks off before the coup. */
  readonly coupEvents: CoupEvents | undefined;
  readonly verdict: Verdict;
  readonly ruleset: Ruleset;
  readonly logName: string;
  /** The SHA-256 of the file's bytes, which can be checked without this program. */
  readonly fileHash: string | undefined;
  readonly command: string;
}

/** Past this many lines about bets, smaller print keeps a full table on one page. */
const CROWD = 16;

function particulars(coupEvents: CoupEvents): Markup {
  const { key, names } = coupEvents;
  const shoe = shoeNameOf(coupEvents);
  const ids = (["table", "round", "dealer"] as const).flatMap((id) => (key[id] ? `, ${id} ${key[id]}` : []));
  const seated = [...names].map(([seat, player]) => ` Seat ${seat} is ${player}.`);
  return paragraph(`Shoe ${shoe}${ids.join("")}`, key.at && html`, dealt ${timeMarkup(key.at)}`, ".", seated);
}

const headline = (text: string) => html`<p class="headline">${text}</p>`;

function ownFinding({ events, amendments }: CoupEvents, standing: Standing): Content {
  const [decided] = eventsOfType(events, "coup.decided");
  if (!decided) return headline("The log gives no result for this coup.");
  const result = describeResult(english, decided);
  const change = amendments.some(({ type }) => type === "coup.voided") ? "voided" : "corrected";
  const later = amendments.length ? ` It was later ${change}: see "Corrections".` : "";
  if (standing !== "verified") return headline(`Not verified. The log says: ${result}${later}`);
  const asDealt = decided.winner ? `The hand stands. ${result}` : result;
  return [
    headline(amendments.length ? `The coup was ${change} after it was dealt.` : asDealt),
    paragraph(
      amendments.length > 0 && `As dealt: ${result} `,
      `Each card was drawn, and each bet was ${amendments.length ? "first " : ""}settled, as the ruleset requires.`,
    ),
  ];
}

function recordedFinding(ruling: Ruling, standing: Standing): Content {
  const { stands } = ruling.judgement;
  const own = stands && standing !== "verified" ? "No fault was found in this coup." : ruling.headline;
  // The decisions that make a hand stand are listed with its cards.
  const points = ruling.points.filter(({ label }) => label !== "Why");
  return [
    headline(
      standing === "verified" || standing === "faults" ? own : `Not verified. On the log's word: ${own}`,
    ),
    labelled([...points, ...ruling.unchecked.map(({ text }) => ({ label: "Not checked", text }))]),
  ];
}

function describeBet(on: BetName, ruleset: Ruleset): string {
  const { min, max } = limitsOf(ruleset, on);
  const limits = [
    ...(min > 1 ? [`at least ${showAmount(min, ruleset)}`] : []),
    ...(max < LIMITS.stake ? [`at most ${showAmount(max, ruleset)}`] : []),
  ];
  if (!ruleset.bets[on]) return `${betName(english, on)} is not offered.`;
  return `${describePays(english, on, ruleset)}${limits.length ? ` Its stake is ${limits.join(" and ")}.` : ""}`;
}

function rulesSection({ events, ruleset }: CoupEvents): Markup {
  const bets = events.flatMap((event) => {
    const about = event.type === "command.refused" ? event.command : event;
    return "on" in about && "stake" in about && event.type !== "bet.adjusted" ? about.on : [];
  });
  const sentences = [
    `${counted(ruleset.decks, "deck")}.`,
    english("rule.wrong-total"),
    english("rule.wrong-winner"),
    ...(ruleset.earlyTie ? ["Equal two-card totals end the coup as a tie."] : []),
    ...(ruleset.replayTies ? ["After a tie, Player and Banker stakes stay for the next coup."] : []),
    describeRounding(english, ruleset),
  ];
  return section(
    `Ruleset: ${ruleset.name}`,
    paragraph(sentences.join(" ")),
    lines([...new Set(bets)].map((on) => describeBet(on, ruleset))),
  );
}

function coupSections(coupEvents: CoupEvents, verdict: Verdict): Content {
  const standing = standingOf(verdict, coupEvents);
  const ruling = rulingOf(english, coupEvents, verdict.problems);
  return [
    ruling ? recordedFinding(ruling, standing) : ownFinding(coupEvents, standing),
    betsSection(coupEvents),
    cardsSection(coupEvents, ruling),
    ruling ? claimsSection(ruling) : settlementSection(coupEvents),
    correctionsSection(coupEvents),
    rulesSection(coupEvents),
  ];
}

function sourceSection({ verdict, logName, fileHash, command }: Report): Markup {
  const isWhole = verdict.established.chain.status === "verified";
  const coded = (label: string, value: string | null | undefined) =>
    value ? [{ label, text: html`<code>${value}</code>` }] : [];
  return section(
    "Source",
    labelled([
      { label: "Log", text: logName },
      ...coded(isWhole ? "Log's hash" : "Last good hash", verdict.hash),
      ...coded("File's SHA-256", fileHash),
      ...coded("To reproduce", command),
    ]),
    html`<p class="aside">This finding applies the ruleset in the log. It is not a regulator's decision.</p>`,
  );
}

/** One self-contained page with no scripts. The same log and command give the same bytes. */
export function reportPage(report: Report): string {
  const { coupEvents, verdict, ruleset } = report;
  const title = coupEvents ? `Baccarat finding: coup ${coupEvents.key.coup}` : "Baccarat finding";
  const isCrowded =
    coupEvents !== undefined &&
    [...coupEvents.events, ...coupEvents.amendments].filter((event) => "stake" in event).length > CROWD;
  return html`<!doctype html>
<html lang="en"${isCrowded && html` class="crowded"`}>
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${title}</title>
${STYLE}
</head>
<body><main>
<h1>${title}</h1>
${coupEvents && particulars(coupEvents)}
${standingBanner(verdict, coupEvents, ruleset)}
${coupEvents ? coupSections(coupEvents, verdict) : headline("The coup that was asked for cannot be read from this log.")}
${establishedSection(verdict)}
${sourceSection(report)}
</main></body>
</html>
`.text;
}
