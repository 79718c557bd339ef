import { POINT_VALUES } from "../coup/tableau.js";
import { SIDES, winnerOf } from "../rules/hand.js";
import type { KnownResult } from "../ways/possible.js";
import type { Finding } from "./finding.js";
import type { HandRecord } from "./record.js";

/** The result that a record's totals give or, without both, its winner. A total that cannot be is left out. */
export function knownResult(record: HandRecord, findings: Finding[] = []): KnownResult {
  const isAlone = record.playerTotal === undefined || record.bankerTotal === undefined;
  const [player, banker] = SIDES.map((hand) => {
    const called = record[`${hand}Total`];
    if (called === undefined) return undefined;
    const winnerAgainst = (other: number) =>
      hand === "player" ? winnerOf(called, other) : winnerOf(other, called);
    const canWin = !isAlone || !record.winner || POINT_VALUES.map(winnerAgainst).includes(record.winner);
    if (POINT_VALUES.includes(called) && canWin) return called;
    findings.push({ code: "wrong-total", hand, called, cards: [], cardless: true });
    return undefined;
  });
  if (player === undefined || banker === undefined)
    return { winner: record.winner ?? null, playerTotal: player, bankerTotal: banker };
  const winner = winnerOf(player, banker);
  if (record.winner && record.winner !== winner)
    findings.push({
      code: "wrong-winner",
      called: record.winner,
      laid: { winner, total: { player, banker } },
    });
  return { winner, playerTotal: player, bankerTotal: banker };
}
