import type { FindingCode, Ruleset } from "@baccarat/engine";
import { moneyIn, type Translator } from "@baccarat/text";
import { leavesAny, type Reading } from "../rows/coverage.js";
import { listLines } from "../rows/seen.js";
import type { AuditFinding } from "./audit.js";
import { countFindings, type Summary } from "./summary.js";
import type { AuditWording } from "./wording.js";

/** Columns that a file need not have. Their lack leaves nothing that it does have unchecked. */
const USUAL_GAPS = ["record.unchecked.noShoes", "record.unchecked.noWinners"];

export interface FindingLayout {
  readonly place: string;
  readonly code: FindingCode;
  readonly text: string;
}

type Checked = Pick<Reading, "unchecked" | "left">;
export type AuditTone = "good" | "warn" | "bad";

/** No findings are good news only if nothing was left unjudged. */
export function auditTone(summary: Summary, reading: Checked): AuditTone {
  if (countFindings(summary)) return "bad";
  return leavesAny(reading) ? "warn" : "good";
}

/** An audit in sentences, laid out once for the terminal and the page. Its tables are in `tables.ts`. */
export class AuditLayout {
  readonly #t: Translator;
  readonly #wording: AuditWording;

  constructor(t: Translator, wording: AuditWording) {
    this.#t = t;
    this.#wording = wording;
  }

  /** How a file was read, beyond which column is what. */
  remarks(reading: Reading, ruleset: Ruleset): string[] {
    const t = this.#t;
    const { mapping, passedOver, notes } = this.#wording.reading(reading);
    return [
      t("audit.rules", { name: ruleset.name, decks: ruleset.decks }),
      (mapping.numbers === "points" || mapping.numbers === "tens") && t(`audit.numbers.${mapping.numbers}`),
      mapping.payout && t(`audit.payout.${mapping.payout}`),
      mapping.columns.commission?.length && t(ruleset.commission ? "audit.collections" : "audit.commission"),
      mapping.amounts === "minor" && t("audit.minorUnits"),
      mapping.decimal === "comma" && t("audit.decimalComma"),
      ...notes,
      ...passedOver.map((passed) => t("audit.passedOver", { ...passed, lines: t.say(listLines(passed)) })),
      passedOver.length === 0 && t("audit.nonePassedOver"),
    ].filter((remark) => typeof remark === "string");
  }

  finding(finding: AuditFinding, ruleset: Ruleset): FindingLayout {
    const t = this.#t;
    const worded = this.#wording.finding(finding, ruleset);
    const { line, coup, code, message, sheet = "", round = "", remedy } = worded;
    const place = t("audit.place", {
      line,
      sheet,
      round,
      coup: coup ?? 0,
      hasSheet: sheet !== "",
      hasCoup: coup !== null,
      hasRound: round !== "" && round !== String(coup),
    });
    const isShoe = code === "wrong-commission";
    const owed = (finding.currencies ?? [finding]).flatMap(({ underpaid, overpaid, currency }) => {
      const { amount } = moneyIn(t, { currency }, ruleset);
      return [
        underpaid !== undefined && t("audit.underpaidOnCoup", { amount: amount(underpaid), isShoe }),
        overpaid !== undefined && t("audit.overpaidOnCoup", { amount: amount(overpaid), isShoe }),
      ];
    });
    return { place, code, text: t.paragraph(message, remedy === "void" && t("audit.voidCoup"), ...owed) };
  }

  /** The whole audit in a line. `stress` marks its main words. */
  verdict(summary: Summary, reading: Checked, stress: (words: string) => string = String): string {
    const t = this.#t;
    const { unchecked, left } = reading;
    const { coups, faultyCoups, voidCoups, outcomes } = summary;
    const findings = countFindings(summary);
    const collections = faultyCoups ? 0 : (summary.counts["wrong-commission"] ?? 0);
    const faulty = collections
      ? t("audit.faultyCommission", { findings, collections, coups })
      : t("audit.faulty", { findings, faultyCoups, coups, voidCoups });
    const verdict = stress(findings ? faulty : t("audit.sound", { coups }));
    const isPartly = unchecked.some(({ message }) => !USUAL_GAPS.includes(message.messageKey));
    const rest =
      left.rows + left.amounts > 0
        ? t("audit.left", { ...left, hasBoth: left.rows > 0 && left.amounts > 0 })
        : isPartly && t("audit.partly");
    return t.paragraph(t("audit.verdict", { verdict, ...outcomes }), rest);
  }
}
