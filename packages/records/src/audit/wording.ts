import type { Decision, FindingCode, Ruleset } from "@baccarat/engine";
import {
  describeCell,
  describeError,
  describeFinding,
  InputError,
  type Message,
  type Translator,
} from "@baccarat/text";
import { type SpellAnswer, spellAnswers } from "../layout/questions.js";
import type { Reading } from "../rows/coverage.js";
import type { AuditFinding } from "./audit.js";
import type { CellFaults, Summary } from "./summary.js";

export interface WordedAuditFinding extends Omit<AuditFinding, "fact" | "counted"> {
  readonly code: FindingCode;
  readonly message: string;
  readonly cell?: string;
}

export interface WordedSummary extends Omit<Summary, "cells"> {
  readonly cells: readonly (Omit<CellFaults, "decision"> & { readonly position: string })[];
}

/** Words an audit's facts, in the shapes that its JSON report has. */
export class AuditWording {
  readonly #t: Translator;
  readonly #spell: SpellAnswer;

  constructor(t: Translator, spell: SpellAnswer) {
    this.#t = t;
    this.#spell = spell;
  }

  say(message: Message): string {
    return this.#t.say(spellAnswers(message, this.#spell));
  }

  error(error: unknown): string {
    const wording = error instanceof InputError && error.wording;
    return wording ? this.say(wording) : describeError(this.#t, error);
  }

  /** Why a row cannot be read. A value that was cut short can end in half a character, which no log takes. */
  reason(reason: Message): string {
    return this.say(reason).replace(/\p{Surrogate}/gu, "\ufffd");
  }

  finding(finding: AuditFinding, ruleset: Ruleset): WordedAuditFinding {
    const { line, coup, fact, sheet, table, round, remedy, underpaid, overpaid, currency, currencies } =
      finding;
    const [message, cell] =
      fact.code === "unreadable-row"
        ? [this.#t("audit.unreadableRow", { reason: this.reason(fact.reason) })]
        : [describeFinding(this.#t, fact, finding.counted ?? ruleset), fact.cell];
    return {
      line,
      coup,
      code: fact.code,
      message,
      sheet,
      table,
      round,
      player: finding.player,
      cell,
      remedy,
      underpaid,
      overpaid,
      currency,
      currencies,
    };
  }

  /** A cell of the tableau. */
  position(decision: Decision): string {
    if (decision.type === "draw.decided") return describeCell(this.#t, decision);
    return this.#t(decision.rule === "early-tie" ? "audit.earlyTieCell" : "audit.naturalCell");
  }

  summary(summary: Summary): WordedSummary {
    const cells = summary.cells.map(({ cell, decision, faults, reached }) => ({
      cell,
      position: this.position(decision),
      faults,
      reached,
    }));
    return { ...summary, cells };
  }

  reading(reading: Reading): Reading<string> {
    return {
      ...reading,
      passedOver: reading.passedOver.map((passed) => ({ ...passed, reason: this.say(passed.reason) })),
      notes: reading.notes.map((note) => this.say(note)),
      unchecked: reading.unchecked.map((part) => ({ ...part, message: this.say(part.message) })),
    };
  }
}
