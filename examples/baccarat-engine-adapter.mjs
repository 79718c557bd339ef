// Puts the npm package baccarat-engine behind the line protocol of docs/conform.md:
//   baccarat conform -- node examples/baccarat-engine-adapter.mjs
import { createInterface } from "node:readline";
import { BaccaratGameEngine, Card, GameResult } from "baccarat-engine";

const SUITS = { S: "spade", H: "heart", D: "diamond", C: "club" };
const engine = new BaccaratGameEngine();

for await (const line of createInterface({ input: process.stdin })) {
  const { id, cards, bets } = JSON.parse(line);
  const names = new Map(cards.map((name) => [new Card(SUITS[name[1]], name[0].replace("T", "10")), name]));
  // Its shoe deals from the end.
  engine.shoe.cards = [...names.keys()].reverse();
  const hand = engine.dealGame();
  const { outcome, pair } = engine.resultsEngine.calculateGameResult(hand);

  // It pays no bets, but it does call pairs, so the two pair bets are settled on its call.
  const isPair = {
    "player-pair": pair === GameResult.PlayerPair || pair === GameResult.BothPair,
    "banker-pair": pair === GameResult.BankerPair || pair === GameResult.BothPair,
  };
  const answer = {
    id,
    player: hand.playerCards.map((card) => names.get(card)),
    banker: hand.bankerCards.map((card) => names.get(card)),
    playerTotal: engine.resultsEngine.calculateHandValue(hand.playerCards),
    bankerTotal: engine.resultsEngine.calculateHandValue(hand.bankerCards),
    winner: outcome,
    bets: bets
      .filter(({ on }) => on in isPair)
      .map(({ on, stake }) => ({ on, net: isPair[on] ? 11 * stake : -stake })),
  };
  console.log(JSON.stringify(answer));
}
