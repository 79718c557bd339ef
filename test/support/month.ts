import { openTable } from "../../packages/library/src/index.js";

/** Cards in the order dealt, for a natural win. */
export const [PLAYER_WINS, BANKER_WINS] = [
  ["9H", "2C", "KD", "3S"],
  ["2D", "8S", "3H", "QC"],
];

/** A closed table's log. Commands are a minute apart from `start`, or have no times without it. */
export function tableLog({ start, coups, ...options }, commands, { isClosed = true } = {}) {
  const table = openTable({ cards: coups.flat(), ...options });
  for (const [minute, command] of [...commands, ...(isClosed ? [{ type: "close" }] : [])].entries()) {
    const at = start && new Date(Date.parse(start) + minute * 60_000).toISOString().replace(".000", "");
    table.send({ ...(at && { at }), ...command });
  }
  return table.log();
}

export const sit = (seat, player) => ({ type: "join", seat, player });
export const bet = (seat, on, stake) => ({ type: "bet", seat, on, stake });
export const deal = (round) => ({ type: "deal", round });

/** Ann wins 9.50, has a late bet refused, moves to seat 3, withdraws a bet and loses 30.00. Cy takes her first seat. */
export const MONDAY = [
  sit(1, "Ann"),
  sit(2, "Bo"),
  bet(1, "banker", 1000),
  bet(2, "player", 500),
  { type: "close-bets" },
  bet(1, "tie", 700),
  deal("R1"),
  { type: "leave", seat: 1 },
  sit(3, "Ann"),
  sit(1, "Cy"),
  bet(1, "player", 9900),
  bet(3, "tie", 200),
  { type: "withdraw", seat: 3, on: "tie" },
  bet(3, "banker", 1000),
  bet(3, "banker", 2000),
  deal("R2"),
];
export const T1 = {
  table: "T1",
  dealer: "D1",
  start: "2026-03-02T21:00:00Z",
  coups: [BANKER_WINS, PLAYER_WINS, PLAYER_WINS],
};

/** In euros. Ann is paid 5.00 short in round 12, and line 5 cannot be read. */
export const SHEET = `time,table,round,player cards,banker cards,winner,bettor,bet,stake,net,currency
2026-03-03 20:00:00,T2,11,9H KD,2C 3S,player,Ann,player,10,10,EUR
2026-03-03 20:01:00,T2,12,8H KD,2C 4S,player,Ann,player,20,15,EUR
2026-03-03 20:02:00,T2,13,7H KD,2C 4S,player,Bo,banker,10,-10,EUR
2026-03-03 20:03:00,T2,14,7H ZZ,2C 4S,player,Ann,player,10,10,EUR
2026-03-04 00:04:00,T2,15,9S KD,2C 4D,player,Ann,banker,40,-40,EUR
2026-03-04 00:05:00,T2,16,9C KD,2H 4D,player,Bo,player,40,40,EUR
`;
