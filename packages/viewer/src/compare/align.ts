import { isResult } from "@baccarat/engine";
import { diffArrays } from "diff";
import type { Compared } from "./shelf.js";
import type { Pair } from "./task.js";

export interface Row {
  /** A side is empty where only the other has an event. */
  readonly cells: Pair<Compared | undefined>;
  readonly differs: boolean;
}

/** What two events must share to go opposite each other, whether a table wrote them or they are from a record. */
function kindOf({ event }: Compared): string {
  if (isResult(event)) return "result";
  const type = event.type === "bet.paid" ? "bet.settled" : event.type;
  return "on" in event ? `${type} ${event.seat} ${event.on}` : type;
}

/** Sets two versions of a coup side by side, so that one event too many does not put all the rest out of step. */
export function align([one, other]: Pair<readonly Compared[]>): Row[] {
  const rows: Row[] = [];
  const [left, right] = [one.slice(), other.slice()];
  let [removed, added]: [Compared[], Compared[]] = [[], []];
  const pairOff = () => {
    for (const kind of diffArrays(removed.map(kindOf), added.map(kindOf)))
      for (let count = 0; count < kind.count; count++)
        rows.push({
          cells: [kind.added ? undefined : removed.shift(), kind.removed ? undefined : added.shift()],
          differs: true,
        });
    [removed, added] = [[], []];
  };
  const gists = (events: readonly Compared[]) => events.map(({ gist }) => gist);
  for (const change of diffArrays(gists(one), gists(other))) {
    if (change.removed) removed.push(...left.splice(0, change.count));
    else if (change.added) added.push(...right.splice(0, change.count));
    else {
      pairOff();
      for (let count = 0; count < change.count; count++)
        rows.push({ cells: [left.shift(), right.shift()], differs: false });
    }
  }
  pairOff();
  return rows;
}
