import { ASPECTS, type Aspect, type Established, type Verdict } from "@baccarat/engine";
import type { Translator } from "../translator.js";
import { describeEstablished } from "./problems.js";
import { describeNote } from "./recorded.js";

export interface AspectFinding {
  readonly aspect: Aspect;
  readonly status: Established["status"];
  /** The aspect's name, as a heading. */
  readonly label: string;
  /** The grounds for the status. */
  readonly text: string;
}

/**
 * A verdict in words, laid out once for the terminal, the page and paper. Its problems can run to thousands,
 * so each is worded only when it is shown.
 */
export interface VerdictLayout {
  readonly aspects: readonly AspectFinding[];
  readonly notes: readonly string[];
  /** That of the last link, if the log holds. */
  readonly hash: string | null;
}

export function layOutVerdict(t: Translator, { established, notes, ok, hash }: Verdict): VerdictLayout {
  return {
    aspects: ASPECTS.map((aspect) => ({
      aspect,
      status: established[aspect].status,
      label: t(`aspectLabel.${aspect}`),
      text: describeEstablished(t, established[aspect]),
    })),
    notes: notes.map((note) => describeNote(t, note)),
    hash: ok ? hash : null,
  };
}

/** `shuffle, signature`: what a log that holds still leaves open. */
export function listUnchecked(t: Translator, { unchecked }: Pick<Verdict, "unchecked">): string {
  return t.list(unchecked.map((aspect) => t(`aspect.${aspect}`)));
}
