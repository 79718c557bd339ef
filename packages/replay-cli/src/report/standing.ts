import {
  ASPECTS,
  type CoupEvents,
  isDamaged,
  type Problem,
  type Ruleset,
  type Verdict,
  versionsOf,
} from "@baccarat/engine";
import { counted, describeEstablished, describeEvent, describeProblem, english } from "@baccarat/text";
import { type Content, html, labelled, type Markup, paragraph, section, table } from "./html.js";

/**
 * How far a report can vouch for its coup. `faults`: a record from elsewhere that is whole, and breaks the
 * rules somewhere. `unfinished`: a live log that stops inside the coup. `broken`: anything else that fails.
 */
export type Standing = "verified" | "faults" | "unfinished" | "broken";

const PROBLEMS_SHOWN = 3;

export function standingOf(verdict: Verdict, coupEvents: CoupEvents | undefined): Standing {
  if (isDamaged(verdict)) return "broken";
  if (coupEvents?.events.at(-1)?.type !== "chain.linked") return "unfinished";
  return verdict.ok ? "verified" : "faults";
}

function problemMarkup(problem: Problem, ruleset: Ruleset): Markup {
  const versions = versionsOf(problem);
  const text = describeProblem(english, problem);
  if (!versions) return paragraph(text);
  const sides = versions.map((event) => describeEvent(english, event, ruleset));
  const rest = text.replace(` Expected: ${sides[0]} Recorded: ${sides[1]}`, "");
  return html`${paragraph(rest)}${table(["Expected", "Recorded"], [sides])}`;
}

function banner(isSound: boolean, title: string, text: string, ...more: Content[]): Markup {
  const lead = html`<strong class="${isSound ? "verified" : "failed"}">${title}</strong> ${text}`;
  return html`<div class="standing${!isSound && " broken"}">${paragraph(lead)}${more}</div>\n`;
}

/** The box at the top of the page, which says whether anything under it can be relied on. */
export function standingBanner(
  verdict: Verdict,
  coupEvents: CoupEvents | undefined,
  ruleset: Ruleset,
): Markup {
  const { problems, established } = verdict;
  switch (standingOf(verdict, coupEvents)) {
    case "verified": {
      const open = ASPECTS.filter(
        (aspect) => established[aspect].status !== "verified" && aspect !== "chain",
      );
      const rest = open.length ? `, but its ${open.join(" and ")} could not be established` : "";
      return banner(
        true,
        "This log verifies",
        `on its rules and its chain of hashes${rest}. See "What was established".`,
      );
    }
    case "faults": {
      const here = problems.filter(({ coup }) => coup === coupEvents?.key.coup).length;
      const where = here === problems.length ? (here > 1 ? "all" : "which is") : `${here || "none"} of them`;
      return banner(
        false,
        "This log does not verify.",
        `It is a record of hands dealt elsewhere. Its hashes hold, but it shows ${counted(problems.length, "fault")}, ${where} in this coup.`,
      );
    }
    case "unfinished":
      return banner(
        false,
        verdict.ok ? "This coup is not verified." : "This log does not verify, and nor does this coup.",
        "The log stops before the coup is complete.",
      );
    case "broken": {
      // In a record from elsewhere, faults of play come before the one that stopped the checking.
      const shown = problems.slice(-PROBLEMS_SHOWN).map((problem) => problemMarkup(problem, ruleset));
      const hint =
        problems.at(-1)?.code === "unfinished" && paragraph("If the table is still live, add --live.");
      return banner(
        false,
        "This log does not verify.",
        "What follows is only what the log says.",
        shown,
        hint,
      );
    }
  }
}

export function establishedSection({ established, notes }: Verdict): Markup {
  const aspects = ASPECTS.map((aspect) => {
    const [{ status }, message] = [established[aspect], describeEstablished(english, established[aspect])];
    return {
      label: `${aspect.charAt(0).toUpperCase()}${aspect.slice(1)}`,
      text: html`<strong class="${status}">${status === "unchecked" ? "not checked" : status}.</strong> ${message}`,
    };
  });
  const rewritable =
    established.chain.status === "verified" && established.signature.status !== "verified"
      ? [
          "Whoever holds a log can rewrite it, hashes and all. A signature, a receipt or a hash noted earlier would show that.",
        ]
      : [];
  return section(
    "What was established",
    labelled([
      ...aspects,
      ...[...notes.map((note) => english.fact("note", note)), ...rewritable].map((text) => ({
        label: "Note",
        text,
      })),
    ]),
  );
}
