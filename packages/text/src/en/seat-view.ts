export const SEAT_VIEW_MESSAGES = {
  "event.anotherHolds": "Bets are closed, and another seat holds the shoe for coup {coup}.",
  "error.shared-seat":
    "Seat {seat} holds more than one patron's bets by coup {coup}, so its view would show them to each other. Name the player instead.",
} as const;
