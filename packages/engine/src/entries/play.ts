// What explain and play share between the terminal and the page. It is not published.
export { decidingCells, type ExplainedStep, type Explanation, explainCoup } from "../practice/explain.js";
export {
  changeStake,
  chipsFor,
  isBroke,
  PACES,
  type Pace,
  playMoney,
  seatName,
  showLimits,
  showOdds,
  withdrawAll,
} from "../practice/game.js";
export { isBeat, isReason, Onlooker, type Told } from "../practice/game-onlooker.js";
export { payLines } from "../replay/ruling-money.js";
export { betOf, seatAt } from "../table/seats.js";
