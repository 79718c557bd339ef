import type { Command } from "commander";

export interface CommandEntry {
  readonly name: string;
  readonly summary: string;
  /** Only the command that is run gets loaded, which keeps a short command's start-up short. */
  load(): Promise<{ define(command: Command): void }>;
}

const entry = (name: string, summary: string, load: CommandEntry["load"]): CommandEntry => ({
  name,
  summary,
  load,
});

/** By the heading that `--help` lists them under. */
export const COMMANDS: Readonly<Record<string, readonly CommandEntry[]>> = {
  "Deal and replay:": [
    entry("deal", "play a seeded or stacked shoe into a log", () => import("./commands/deal.js")),
    entry(
      "replay",
      "tell each coup of a log, with the reason for every card",
      () => import("./commands/replay.js"),
    ),
    entry(
      "verify",
      "check logs against their seed, their rules and their chain",
      () => import("./commands/verify.js"),
    ),
    entry(
      "view",
      "step through a log in the browser, or open it to learn and play",
      () => import("./commands/view.js"),
    ),
  ],
  "Settle a dispute:": [
    entry("dispute", "judge one hand as it lay, and say what is owed", () => import("./commands/dispute.js")),
    entry(
      "audit",
      "judge a file of hands from any table (CSV, JSON, xlsx)",
      () => import("./commands/audit.js"),
    ),
    entry("report", "write a printable one-page finding on a coup", () => import("./commands/report.js")),
    entry(
      "amend",
      "void a coup or correct a settlement, by a new event",
      () => import("./commands/amend.js"),
    ),
    entry("receipt", "print a player's receipt for a coup", () => import("./commands/receipt.js")),
    entry("keygen", "make a key pair for signing logs", () => import("./commands/keygen.js")),
  ],
  "Learn and practise:": [
    entry("explain", "explain one coup, step by step, from its cards", () => import("./commands/explain.js")),
    entry("tableau", "print the third-card chart", () => import("./commands/tableau.js")),
    entry(
      "learn",
      "follow guided lessons, from card values to the passing of the shoe",
      () => import("./commands/learn.js"),
    ),
    entry(
      "drill",
      "answer practice questions, sit an exam, or quiz a log",
      () => import("./commands/drill.js"),
    ),
    entry("play", "play at a table with play money", () => import("./commands/play.js")),
  ],
  "Test:": [
    entry("diff", "find the first coup where two logs part", () => import("./commands/diff.js")),
    entry(
      "what-if",
      "replay a log's cards and bets under other rules",
      () => import("./commands/what-if.js"),
    ),
    entry(
      "extract",
      "cut coups out of a log into a small one that verifies alone",
      () => import("./commands/extract.js"),
    ),
    entry(
      "conform",
      "write conformance cases, or test another engine against them",
      () => import("./commands/conform.js"),
    ),
  ],
  "Rules and mathematics:": [
    entry(
      "rules",
      "list the presets, or print a ruleset as a rule card",
      () => import("./commands/rules.js"),
    ),
    entry("odds", "count the exact odds and house edge of every bet", () => import("./commands/odds.js")),
    entry(
      "roads",
      "draw a shoe's bead plate, big road and derived roads",
      () => import("./commands/roads.js"),
    ),
    entry(
      "simulate",
      "play many shoes, and set the results beside the exact figures",
      () => import("./commands/simulate.js"),
    ),
  ],
};
