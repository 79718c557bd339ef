import type { Ruleset, Verdict } from "@baccarat/engine";
import type { Message } from "@baccarat/text";
import type { FairnessOptions, FairnessReport } from "../report.js";

/** What was taken from one file. */
export interface ReadSource {
  readonly file: string;
  readonly coups: number;
  readonly ruleset: Ruleset;
  readonly format: Message;
  /** A log's. */
  readonly verdict?: Verdict;
  /** Choices that were made in reading it. */
  readonly notes: readonly Message[];
  /** What it holds that did not reach the tests, or may not have reached them as it was dealt. */
  readonly leftOut: readonly Message[];
}

export type Source = ReadSource | { readonly file: string; readonly copyOf: string };

/** Gives a file's coups to a trial. It pauses after each, so that its caller can show progress or let a page draw. */
export type Feed = Generator<void, ReadSource>;

/** A report, with what was asked and what it rests on. */
export interface Examination {
  readonly report: FairnessReport;
  readonly options: FairnessOptions;
  readonly sources: readonly Source[];
}

export function runFeed(feed: Feed, onCoup?: () => void): ReadSource {
  for (let next = feed.next(); ; next = feed.next()) {
    if (next.done) return next.value;
    onCoup?.();
  }
}
