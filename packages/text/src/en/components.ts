/** The pictures of the game: cards, hands, the felt, the roads and the chart of third-card rules. */
export const COMPONENT_MESSAGES = {
  "card.faceDown": "face-down card",
  "card.wronglyDealt": "{card}, wrongly dealt",
  "hands.wins": "Wins",

  "felt.label": "Table",
  "felt.phase": "Phase",
  "felt.table": "Table {table}",
  "felt.dealer": "Dealer {dealer}",
  "felt.shoe": "Shoe {shoe}{houseDeals, select, true { · the house deals} other {}}",
  "felt.seats": "Seats",
  "felt.offeredShoe": "Offered the shoe",
  "felt.holdsShoe": "Holds the shoe",
  "felt.balance": "<spoken>balance </spoken>{amount}",
  "felt.void": "void",
  "felt.push": "push",

  "board.bead":
    "Coup {coup}: {winner}{playerPair, select, true {, Player pair} other {}}{bankerPair, select, true {, Banker pair} other {}}",
  "board.colour.red": "red",
  "board.colour.blue": "blue",
  "board.ending": "It ends {marks}",
  "board.empty": "Empty",

  "chart.player": "<side>Player</side>, by total",
  "chart.banker": "<side>Banker</side>, by total (down) and Player's third card (across)",
  "chart.bankerTotal": "Banker's total",
  "chart.noThirdCard": "none",
  "chart.letter.draw": "D",
  "chart.letter.stand": "S",
  "chart.action.draw": "draws",
  "chart.action.stand": "stands",
  "chart.key": "D draws, S stands.",
  "chart.earlyTie": "Equal totals end the coup.",
  "chart.natural": "A natural 8 or 9 ends the coup.",
} as const;
