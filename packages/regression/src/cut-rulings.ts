import { canonicalJson, type DebtBook, type Recorder, type RulingEvent } from "@baccarat/engine";
import { InputError, message } from "@baccarat/text";

/**
 * Makes a record's rulings again in its extract, which has closed. It refuses a range in which one would come to
 * something else, as one on a shoe's commission can.
 */
export function ruleAgain(
  recorder: Recorder,
  book: DebtBook,
  rulings: readonly RulingEvent[],
  firstCoup: number,
): void {
  for (const [place, event] of rulings.entries()) {
    if (event.type !== "ruling.made") continue;
    const { seq, type, ...made } = event;
    const order = { ...made, coup: made.coup - firstCoup + 1 };
    const account = book.accountOf(order.coup);
    const moves = account && !account.refusalOf(order) && recorder.ruling(order, account);
    const applied: (number | null)[][] = [];
    for (let at = place + 1, next = rulings[at]; next?.type === "ruling.applied"; next = rulings[++at])
      applied.push([next.before, next.net]);
    if (!moves || canonicalJson(moves.map(({ before, net }) => [before, net])) !== canonicalJson(applied))
      throw new InputError("range-too-short", message("amending.extractChanges", { coup: made.coup }));
  }
}
