import { type Cryptography, inSource, portableCryptography } from "@baccarat/engine";
import { InputError, message } from "@baccarat/text";
import type { Cut, ExtractWarning } from "./cut.js";
import { dealtCutter } from "./cut-dealt.js";
import { cutRecorded } from "./cut-recorded.js";
import type { Selection } from "./select.js";

/** The chosen coups have a gap. `run` is those before it, which could be extracted. */
export class BrokenRunError extends InputError {
  readonly run: { readonly from: number; readonly to: number };

  constructor(from: number, to: number, next: number) {
    super("not-a-run", message("extract.notARun", { to, next }));
    this.run = { from, to };
  }
}

export interface ExtractedLog {
  /** Made as they are read, which cannot fail, and can be done again. */
  readonly lines: Iterable<string>;
  readonly firstCoup: number;
  readonly lastCoup: number;
  /** Where it could not follow its source exactly. */
  readonly warnings: readonly ExtractWarning[];
}

/**
 * Whether cutting from this log would hide a fault. A table's log must verify. Hands that were dealt elsewhere
 * need only a whole chain, since their findings go with them.
 */
export function canExtract({ header, verdict }: Selection): boolean {
  return verdict.ok || (header?.shuffle === "recorded" && verdict.established.chain.status === "verified");
}

function* warningsOf(
  { header, source }: Cut,
  { query, lastCoup, numbers }: Selection,
): Generator<ExtractWarning> {
  if ((query.to ?? 0) > lastCoup) yield { code: "log-ends", coup: lastCoup };
  const { firstCoup: start, lastCoup: end } = header.source ?? {};
  const cutFrom = start === undefined ? undefined : { firstCoup: start, lastCoup: end };
  const [first, last] = [source.firstCoup, source.lastCoup].map(
    (coup) => inSource({ cutFrom }, coup)?.sourceCoup,
  );
  if (first && last) yield { code: "of-extract", count: numbers.length, firstCoup: first, lastCoup: last };
}

/** A run of coups as a log of its own, with no seed or key. Its coups are numbered from 1. */
export function extractCoups(
  selection: Selection,
  name?: string,
  cryptography: Cryptography = portableCryptography,
): ExtractedLog {
  const { header, numbers, start, verdict } = selection;
  if (!header || !canExtract(selection)) throw new InputError("faulty-log", message("extract.faultyLog"));
  const [firstCoup, lastCoup] = [numbers[0], numbers.at(-1)];
  if (!start || !firstCoup || !lastCoup) throw new InputError("no-such-coup", message("extract.noCoup"));
  const gap = numbers.findIndex((coup, index) => coup !== firstCoup + index);
  if (gap > 0) throw new BrokenRunError(firstCoup, firstCoup + gap - 1, numbers[gap] as number);
  const source = { name, hash: verdict.hash ?? undefined, firstCoup, lastCoup };
  const cut: Cut = { ...selection, header, start, source, cryptography };
  const cutting = header.shuffle === "recorded" ? () => cutRecorded(cut, verdict) : dealtCutter(cut);

  // A range can be refused at its last coup. Trying it first means that no part of it is then written.
  const trial = cutting();
  let step = trial.next();
  while (!step.done) step = trial.next();
  const lines = {
    *[Symbol.iterator]() {
      for (const some of cutting()) yield* some;
    },
  };
  return { lines, firstCoup, lastCoup, warnings: [...step.value, ...warningsOf(cut, selection)] };
}
