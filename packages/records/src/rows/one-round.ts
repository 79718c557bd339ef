import { areOneRound, type HandRecord } from "@baccarat/engine";
import type { Payment } from "./payment.js";
import { roundKey } from "./seed-reader.js";

interface Rows {
  readonly record: HandRecord;
  readonly payments: readonly Payment[];
}

const withBets = ({ record, payments }: Rows): HandRecord => ({
  ...record,
  bets: payments.flatMap(({ wagers }) => wagers.map(({ bet }) => bet)),
});

/** Whether rows of a bet history are different rounds, though they have one id or one nonce. */
export function areOtherRounds(one: Rows, other: Rows): boolean {
  const [seeds, others] = [one.record.seeds, other.record.seeds];
  if (!seeds || !others) return false;
  return roundKey(seeds) !== roundKey(others) || !areOneRound(withBets(one), withBets(other));
}
