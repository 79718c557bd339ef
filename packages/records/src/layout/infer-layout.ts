import type { Ruleset } from "@baccarat/engine";
import type { Message } from "@baccarat/text";
import { BetNames } from "../cells/bet-names.js";
import { readTotal } from "../cells/calls.js";
import { findDateOrder } from "../cells/times.js";
import type { Entry } from "./entry.js";
import { findBetTimes, findRowTimeAsBets } from "./find-bet-times.js";
import { findBets } from "./find-bets.js";
import { askAboutWinner, findBetResults } from "./find-calls.js";
import { findCodedCalls } from "./find-coded-calls.js";
import { findCoups, leftOutOfCoups } from "./find-coups.js";
import { findBettors, findLabels } from "./find-labels.js";
import { findLeftOut, findUnreadMoney, type LeftOut, type UnreadMoney } from "./find-left-out.js";
import { findModifiers } from "./find-modifiers.js";
import { findSeeds, leftOutOfSeeds, releaseBareId, type Seeding } from "./find-seeds.js";
import { findSums, findSumsFirst } from "./find-sums.js";
import type { CoupMapping } from "./hand-reader.js";
import { type Mapping, tagsOf } from "./mapping.js";
import { areDebits, findExtraPlaces, findMoneySettings } from "./money-settings.js";
import { Sample } from "./sample.js";

/** A mapping with its gaps filled from a sample of the file. */
export interface Layout {
  readonly mapping: CoupMapping;
  readonly unused: readonly string[];
  readonly leftOut: readonly LeftOut[];
  readonly unreadMoney: UnreadMoney;
  /** The decimal places that its stakes need beyond the ruleset's. */
  readonly extraPlaces: number;
  readonly areStakesDebits: boolean;
  readonly notes: readonly Message[];
  /** For a bet history of online rounds. */
  readonly seeding?: Seeding;
}

/** Works out which column is what, from names and values. It throws where two readings are both likely. */
export function inferLayout(entries: readonly Entry[], given: Mapping, ruleset: Ruleset): Layout {
  const sample = new Sample(entries, given.columns);
  const { words = {} } = given;
  const names = new BetNames(ruleset, words);
  const seeding = findSeeds(sample, given.seeds);
  findBetTimes(sample);
  findSumsFirst(sample, entries, names);
  const cards = findCoups(sample, given, ruleset);
  findBets(sample, names);
  findSums(sample, names);
  findLabels(sample);
  if (seeding) releaseBareId(sample, given.columns.round);
  if (tagsOf(sample.fields, "stake").length > 0) findBettors(sample);
  const winners = findCodedCalls(sample, { ...given, ...cards }, ruleset);
  findBetResults(sample);
  askAboutWinner(sample, words);
  findModifiers(sample);
  findRowTimeAsBets(sample);

  const money = findMoneySettings(sample, given);
  const valuesOf = (field: string) => sample.columnsOf(field).flatMap(({ values }) => values);
  return {
    mapping: {
      ...given,
      ...cards,
      winners,
      columns: sample.fields,
      decks: given.decks ?? readTotal(valuesOf("decks")[0]),
      ...money,
      dates: given.dates ?? findDateOrder(["time", "bets-closed"].flatMap(valuesOf)),
    },
    unused: sample.free
      .filter(({ id, values }) => values.length > 0 && !sample.fields["bet-result"]?.includes(id))
      .map(({ id }) => id),
    leftOut: [
      ...findLeftOut(sample, names),
      ...leftOutOfCoups(sample.fields, cards),
      ...leftOutOfSeeds(sample),
    ],
    unreadMoney: findUnreadMoney(sample, names),
    extraPlaces: findExtraPlaces(sample, money, ruleset),
    areStakesDebits: areDebits(sample),
    notes: sample.notes,
    seeding,
  };
}
