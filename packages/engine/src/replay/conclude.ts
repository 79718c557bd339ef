import type { Header } from "../log/events.js";
import { rulesetDifferences } from "../rules/house-rules.js";
import { findPreset } from "../rules/presets.js";
import type { TableState } from "../table/state.js";
import type { Demands, MissingReceipt } from "./demands.js";
import { counted } from "./narrate.js";
import {
  ASPECTS,
  type Aspect,
  type Established,
  type Problem,
  type Unchecked,
  type Verdict,
} from "./verdict.js";

/** What an examination came to. */
export interface Examined {
  header: Header | undefined;
  coups: number;
  readonly problems: Problem[];
  /** The part that failed, if a fault ended the examination. */
  stoppedBy: Aspect | undefined;
  isLive: boolean;
  readonly demands: Demands;
  missingReceipt?: MissingReceipt;
  /** The number of the last event that is a link. */
  lastLink: number;
  /** The first line whose time is before that of the command before it. */
  timeRunsBackAt: number | undefined;
  corrections: number;
  hasUncheckedPayouts: boolean;
}

const verified = (message: string): Established => ({ status: "verified", message });
const unchecked = (message: string): Established => ({ status: "unchecked", message });
const failed = (message: string): Established => ({ status: "failed", message });

function shuffleOf({ shoeKind, shoe }: TableState): Established {
  if (shoeKind === "seeded") return verified("Every card follows from the seed in the log.");
  if (shoeKind === "stacked") return unchecked("The shoe was stacked, so the cards' origin is unchecked.");
  if (shoeKind === "recorded")
    return unchecked("The hands were dealt elsewhere, so the cards' origin is unchecked.");
  if (shoe.status === "ended")
    return verified("Every card follows from a key that the house committed to before any bet.");
  return unchecked(`The key of sealed shoe ${shoe.number} is not revealed yet, so its cards are unchecked.`);
}

/** Whoever holds a live log can add lines after its last link, or change them, and nothing will show it. */
function uncoveredOf({ isLive, lastLink }: Examined, { seq }: TableState): string | undefined {
  if (!isLive || seq === lastLink) return undefined;
  return `No hash or signature covers the last ${counted(seq - lastLink, "line")} yet.`;
}

function chainOf(examined: Examined, state: TableState): Established {
  const uncovered = uncoveredOf(examined, state);
  if (uncovered)
    return unchecked(`${state.head ? "The hashes match the lines, up to the last link. " : ""}${uncovered}`);
  return verified(`The hashes match the lines, through to the ${examined.isLive ? "last" : "close"}.`);
}

function signatureOf(examined: Examined, state: TableState): Established {
  const { header, demands } = examined;
  if (!header?.publicKey) return unchecked("The log is unsigned, so nothing shows who wrote it.");
  const uncovered = uncoveredOf(examined, state);
  const signed = `Every link is signed by the key that you gave, ${header.publicKey}.`;
  if (demands.publicKey)
    return uncovered ? unchecked(`${state.head ? `${signed} ` : ""}${uncovered}`) : verified(signed);
  return unchecked(
    `The log is signed by the key that it names, ${header.publicKey}. Anyone can make a key: give the table's public key to check it.`,
  );
}

function establish(examined: Examined, state: TableState): Record<Aspect, Established> {
  const { stoppedBy, problems } = examined;
  if (stoppedBy) {
    const line = problems.at(-1)?.line;
    const stopped = (aspect: Aspect) =>
      aspect === stoppedBy
        ? failed(`It fails at line ${line}.`)
        : unchecked(`Checking stopped at line ${line}.`);
    return Object.fromEntries(ASPECTS.map((aspect) => [aspect, stopped(aspect)])) as Record<
      Aspect,
      Established
    >;
  }
  const what =
    state.shoeKind === "recorded"
      ? "Every draw, and every total, winner and payout on record,"
      : "Every decision and payout";
  return {
    rules: problems.length
      ? failed(`${counted(problems.length, "fault")} found under ${state.ruleset.name}.`)
      : verified(`${what} follows the ruleset in the log, ${state.ruleset.name}.`),
    shuffle: shuffleOf(state),
    chain: examined.missingReceipt?.chain ?? chainOf(examined, state),
    signature: signatureOf(examined, state),
  };
}

function* openPoints(
  examined: Examined,
  state: TableState,
): Generator<[Unchecked | undefined, string | undefined]> {
  const { header, corrections } = examined;
  if (!header) return;
  if (state.shoeKind === "sealed" && examined.stoppedBy) yield ["shuffle", undefined];
  else if (shuffleOf(state).status === "unchecked") yield ["shuffle", undefined];
  if (header.publicKey && signatureOf(examined, state).status === "unchecked") yield ["signature", undefined];
  if (examined.isLive) yield ["ending", "The table is not closed, so more may follow."];
  if (header.opening)
    yield [
      "opening",
      "This log was cut from another. It proves the rules, not the shuffle, and its opening balances are taken as given.",
    ];
  if (corrections)
    yield [
      "corrections",
      `${counted(corrections, "void or correction changes", "voids or corrections change")} what the rules paid. The sums are checked; the grounds are not.`,
    ];
  if (examined.hasUncheckedPayouts)
    yield [
      "payouts",
      "Some payouts are not on record, or cannot be decided from the cards, and are unchecked.",
    ];
  const { receiptHeldAt, receipt } = examined.demands;
  if (receiptHeldAt)
    yield [
      undefined,
      `The log holds the receipt for coup ${receipt?.coup}: its first ${counted(receiptHeldAt, "event")} are as they were when it was given.`,
    ];
  if (examined.timeRunsBackAt)
    yield [
      undefined,
      `The time on line ${examined.timeRunsBackAt} is earlier than the one before it. Times are as the table gave them; the order of the lines is what was checked.`,
    ];
  // A forger who recomputes the chain can rewrite the pay table too, and keep its good name.
  const preset = findPreset(header.ruleset.name);
  const changed = preset ? rulesetDifferences(preset, header.ruleset) : [];
  if (changed.length)
    yield [
      undefined,
      `The log's ruleset is named ${preset?.name}, but differs from that preset in: ${changed.join(", ")}.`,
    ];
}

export function conclude(examined: Examined, state: TableState): Verdict {
  const points = [...openPoints(examined, state)];
  const problems = examined.problems.concat(examined.missingReceipt?.problem ?? []);
  return {
    ok: problems.length === 0,
    coups: examined.coups,
    unchecked: points.flatMap(([point]) => point ?? []),
    problems,
    established: establish(examined, state),
    notes: points.flatMap(([, note]) => note ?? []),
    hash: state.head?.hash ?? null,
  };
}
