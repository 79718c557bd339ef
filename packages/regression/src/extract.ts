import {
  type Cryptography,
  commandOf,
  eventsOfType,
  openCroupier,
  portableCryptography,
} from "@baccarat/engine";
import { InputError, message } from "@baccarat/text";
import { type Cut, type ExtractWarning, openingOf } from "./cut.js";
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
  readonly lines: readonly string[];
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

/** Gives a new table the commands that the old one was given. */
function cutDealt(cut: Cut): string[] {
  const { header, coups, source, cryptography } = cut;
  const events = coups.flatMap(({ coupEvents }) => coupEvents.events);
  // An extract is one shoe, and so could not collect where its source did.
  for (const { coupEvents } of coups.slice(0, -1))
    if (eventsOfType(coupEvents.events, "commission.collected").some(({ reason }) => reason === "shoe-ended"))
      throw new InputError(
        "range-too-long",
        message("extract.crossesCollection", { coup: coupEvents.key.coup }),
      );
  const end = events.at(-1)?.seq ?? 0;
  const laterCorrections = coups
    .flatMap(({ coupEvents }) => coupEvents.amendments.filter(({ seq }) => seq > end))
    .sort((one, other) => one.seq - other.seq);
  const outbox: string[] = [];
  const { croupier } = openCroupier(
    {
      rules: header.ruleset,
      cards: eventsOfType(events, "card.dealt").map(({ card }) => card),
      table: header.table,
      dealer: coups[0]?.dealer,
      source,
      opening: openingOf(cut, events),
      cryptography,
    },
    { write: (_, line) => outbox.push(line) },
  );

  let lostRefusals = 0;
  for (const event of [...events, ...laterCorrections]) {
    const given = commandOf(event);
    if (!given || event.type === "words.added") continue;
    const command = "coup" in given ? { ...given, coup: given.coup - source.firstCoup + 1 } : given;
    const refusal = event.type === "command.refused" ? event.code : undefined;
    const isEarlier = "coup" in command && command.coup < 1;
    if (!isEarlier && croupier.check(command) === refusal) croupier.obey(command);
    else if (refusal) lostRefusals++;
    else if (!isEarlier)
      throw new InputError(
        "range-too-short",
        message("extract.needsCorrection", { ...source, seq: event.seq }),
      );
  }
  if (lostRefusals) cut.warnings.push({ code: "lost-refusals", count: lostRefusals });
  croupier.obey({ type: "close" });
  return outbox;
}

/** A run of coups as a log of its own, with no seed or key. Its coups are numbered from 1. */
export function extractCoups(
  selection: Selection,
  name?: string,
  cryptography: Cryptography = portableCryptography,
): ExtractedLog {
  const { header, coups, verdict } = selection;
  if (!header || !canExtract(selection)) throw new InputError("faulty-log", message("extract.faultyLog"));
  const numbers = coups.map(({ coupEvents }) => coupEvents.key.coup);
  const [firstCoup, lastCoup] = [numbers[0], numbers.at(-1)];
  if (!firstCoup || !lastCoup) throw new InputError("no-such-coup", message("extract.noCoup"));
  const gap = numbers.findIndex((coup, index) => coup !== firstCoup + index);
  if (gap > 0) throw new BrokenRunError(firstCoup, firstCoup + gap - 1, numbers[gap] as number);
  const source = { name, hash: verdict.hash ?? undefined, firstCoup, lastCoup };
  const cut: Cut = { header, coups, source, cryptography, warnings: [] };
  const lines = header.shuffle === "recorded" ? cutRecorded(cut, verdict.problems) : cutDealt(cut);
  return { lines, firstCoup, lastCoup, warnings: cut.warnings };
}
