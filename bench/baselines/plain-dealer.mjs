// baccarat-engine builds, shuffles, burns and plays whole shoes, and names each winner.
import engine from "baccarat-engine";

const game = new engine.BaccaratGameEngine();
const outcomes = { player: 0, banker: 0, tie: 0 };
let coups = 0;
for (let shoes = Number(process.argv[2]); shoes > 0; shoes--) {
  game.shoe.cards = [];
  game.shoe.createDecks();
  game.shoe.shuffle();
  game.burnCards();
  for (; !game.isBurnNeeded; coups++) outcomes[game.resultsEngine.calculateOutcome(game.dealGame())]++;
}
console.log(JSON.stringify({ coups, outcomes }));
