import { type CoupEvents, calledWinner, recordOf } from "@baccarat/engine";

/** What tells a coup again in another file, such as a copy, an extract or the log of a record. */
export interface Identity {
  readonly key: string;
  /** False where two different coups could well have one key. */
  readonly isSure: boolean;
  /** The place of the coup before it. */
  readonly after?: string;
}

/** A coup apart from its money. Zones and fractions of a second are left out, since exports drop them. */
export function placeOf({ key, events }: CoupEvents): string {
  const record = recordOf(events);
  const { table, round, at, sourceCoup, coup } = key;
  const when = (round ?? at) === undefined ? (sourceCoup ?? coup) : [round, at?.slice(0, 19)];
  const play = record.cardless ? calledWinner(record) : [record.player, record.banker];
  return JSON.stringify([table?.toLowerCase(), when, play]);
}

/** Stakes count, so that two files which each hold some of a coup's bets are both counted. Nets do not: a copy may be corrected. */
export function identityOf(
  coupEvents: CoupEvents,
  bets: readonly { readonly on?: string; readonly stake?: number }[],
): Identity {
  const { key, events, ruleset } = coupEvents;
  const stakes = bets.map(({ on, stake = 0 }) => `${on} ${stake / 10 ** ruleset.minorDigits}`).sort();
  return {
    key: `${placeOf(coupEvents)}${stakes}`,
    isSure:
      events.some(({ type }) => type === "card.dealt") || (key.round !== undefined && key.at !== undefined),
  };
}
