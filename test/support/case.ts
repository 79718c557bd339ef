import { openTable } from "../../packages/library/src/index.js";

export const PATRON = "P-1001";
/** Everything in these files that is another patron's, or the shoe's. */
export const PLANTED = /Rival|Stranger|731|8686|4545|694|913|182|the secret seed/i;

const at = (second) => `2026-03-01T21:00:${second}Z`;

/** Coup 1: Banker wins 9 to 8. Coup 2: Player wins 9 to 5, and is voided. */
export function nightLog(options = { cards: "2S 6H KD KC 6H 3D 9H 2C KD 3S" }) {
  const table = openTable({ table: "T7", ...options });
  for (const command of [
    { type: "join", seat: 1, player: PATRON },
    { type: "join", seat: 2, player: "Rival", bankroll: 868_686 },
    { type: "join", seat: 3, player: "Stranger" },
    { type: "leave", seat: 3 },
    { type: "bet", seat: 1, on: "banker", stake: 2500, at: at(10) },
    { type: "bet", seat: 2, on: "banker", stake: 73_100, at: at(11) },
    { type: "close-bets", at: at(14) },
    { type: "bet", seat: 2, on: "tie", stake: 454_500, at: at(15) },
    { type: "deal", round: "R-1", at: at(16) },
    { type: "bet", seat: 1, on: "banker", stake: 1000, at: at(40) },
    { type: "bet", seat: 2, on: "player", stake: 73_100, at: at(41) },
    { type: "deal", round: "R-2", at: at(50) },
    { type: "void-coup", coup: 2, by: "pit boss", reason: "Stranger moved the 731.00 of seat 2", at: at(59) },
    { type: "close" },
  ])
    table.send(command);
  return table.log();
}

/**
 * Coup 1 stands for the patron, and Rival is paid 913.00 on 731.00: 182.00 over. In coup 2 the patron's 100.00 on
 * Banker wins 95.00, and is paid 80.00. In coup 3 their 20.00 on Tie wins 160.00, and is taken. Rival's last row
 * cannot be read.
 */
export const HANDS = `round,player_cards,banker_cards,winner,bettor,bet,stake,net
H-1,9H KD,2C 3S,player,${PATRON},player,50,50
H-1,9H KD,2C 3S,player,Rival,player,731,913
H-2,7C KS,9H KD,banker,${PATRON},banker,100,80
H-2,7C KS,9H KD,banker,Stranger,player,4545,-4545
H-3,7C KS,7H KD,tie,${PATRON},tie,20,-20
H-4,Rival 731,7H KD,tie,Rival,tie,731,-731
`;

export const wordsOf = (html) =>
  html
    .slice(html.indexOf("<body>"))
    .replace(/<[^>]+>/g, " ")
    .replaceAll("&apos;", "'")
    .replaceAll("&quot;", '"')
    .replace(/\s+/g, " ");
