import {
  bankerCell,
  type Card,
  cardsReaching,
  cardValue,
  cellOf,
  DECK,
  type DrawDecision,
  type Hands,
  handTotal,
  judgeHand,
  type PlayedCoup,
  payTable,
  playCoup,
  type Ruleset,
  SIDES,
  settleBet,
  type TableauCell,
  WINNERS,
} from "@baccarat/engine";
import {
  coupQuestions,
  misdealQuestion,
  totalQuestion,
  winnerQuestion,
  withoutDrawn,
} from "../questions/card-questions.js";
import { payoutQuestion, stakeNear } from "../questions/payout-question.js";
import type { Question } from "../questions/question.js";
import { betsFor, type Topic } from "../questions/topics.js";
import { type Chance, chanceFrom, pick, pickWeighted } from "./chance.js";

/** In major units. Most leave an awkward commission. */
const STAKES = [5, 10, 15, 20, 25, 30, 35, 40, 45, 50, 55, 65, 75, 85, 100, 125, 150, 175, 250, 375];
/** Enough to meet any cell of the tableau, or line of a first-format bet. Exam papers depend on this number. */
const MOST_DEALS = 20_000;
/** A line of any other bet may be too rare to wait for, so its cards are soon built instead. */
const FEW_DEALS = 200;

interface Deal {
  /** Six cards, whether or not the coup needs them all. */
  readonly cards: Card[];
  readonly coup: PlayedCoup;
}

/** Deals until the machine plays a coup of the wanted kind, or `most` coups have not been. */
function dealUntil(
  chance: Chance,
  ruleset: Ruleset,
  isWanted: (coup: PlayedCoup) => boolean,
  most = MOST_DEALS,
): Deal {
  for (let deals = 1; ; deals++) {
    const cards: Card[] = [];
    while (cards.length < 6) {
      const card = pick(chance, DECK);
      if (cards.filter((other) => other === card).length < ruleset.decks) cards.push(card);
    }
    const coup = playCoup(cards, ruleset);
    if (deals === most || isWanted(coup)) return { cards, coup };
  }
}

function dealTo({ id }: TableauCell, chance: Chance, ruleset: Ruleset): Deal {
  return dealUntil(chance, ruleset, ({ steps }) =>
    steps.some((step) => step.type === "draw.decided" && cellOf(step) === id),
  );
}

const isOverAtOnce = ({ steps }: PlayedCoup) => steps.at(-1)?.type === "natural.checked";

/** The hands of a dealer who gets this one decision wrong, and follows the tableau from there. */
function botch({ cards, coup }: Deal, { hand, action }: DrawDecision): Hands {
  const spare = cards.slice(4);
  const playerDraws = hand === "player" ? action === "stand" : coup.player.length > 2;
  const player = [...coup.player.slice(0, 2), ...spare.splice(0, playerDraws ? 1 : 0)];
  const banker = coup.banker.slice(0, 2);
  const due = bankerCell(handTotal(banker), player[2] && cardValue(player[2])).decision.action;
  const bankerDraws = due === (hand === "banker" ? "stand" : "draw");
  return { player, banker: [...banker, ...spare.slice(0, bankerDraws ? 1 : 0)] };
}

function handsToJudge(cell: TableauCell, chance: Chance, ruleset: Ruleset): Hands {
  const isWrong = chance() < 0.65;
  if (chance() < 0.85) {
    const deal = dealTo(cell, chance, ruleset);
    return isWrong ? botch(deal, cell.decision) : deal.coup;
  }
  const { coup } = dealUntil(chance, ruleset, isOverAtOnce);
  const hand = pick(chance, SIDES);
  return isWrong ? { ...coup, [hand]: [...coup[hand], coup.unused[0]] } : coup;
}

function stagePayout(topic: Topic, chance: Chance, ruleset: Ruleset): Question {
  const bet = pickWeighted(chance, betsFor(topic, ruleset), (name) => (name === "banker" ? 5 : 1));
  const priced = payTable(ruleset, bet).map(({ line }) => line);
  // No line at all is a losing bet.
  const line = pickWeighted(chance, [...priced, undefined], (name) =>
    name === undefined || name === "tie" ? 1 : name === "win" ? 8 : 4,
  );
  const stake = stakeNear(pick(chance, STAKES), bet, ruleset);
  const isWanted = (hands: Hands) => settleBet(ruleset, bet, stake, hands).line === line;
  const { cards, coup } = dealUntil(
    chance,
    ruleset,
    isWanted,
    ruleset.bets[bet]?.lines ? FEW_DEALS : MOST_DEALS,
  );
  // With a stream of its own, so that a line that cannot happen leaves the rest of a paper as it is.
  const built = isWanted(coup) ? undefined : cardsReaching(ruleset, bet, line, chanceFrom(cards.join()));
  return payoutQuestion(built ? playCoup(built, ruleset) : coup, bet, stake, ruleset);
}

/** Deals cards for a question on this topic. `cell` is where a draw or a misdeal is set. */
export function stageQuestion(topic: Topic, cell: TableauCell, chance: Chance, ruleset: Ruleset): Question {
  switch (topic) {
    case "totals": {
      const { cards } = dealUntil(chance, ruleset, () => true);
      return totalQuestion(pick(chance, SIDES), cards.slice(0, pick(chance, [2, 3])));
    }
    case "naturals": {
      const isOver = chance() < 0.5;
      const { cards } = dealUntil(chance, ruleset, (coup) => isOverAtOnce(coup) === isOver);
      return coupQuestions(cards, ruleset)[0] as Question;
    }
    case "draws": {
      const questions = coupQuestions(dealTo(cell, chance, ruleset).cards, ruleset);
      return withoutDrawn(questions.find((question) => question.cell === cell.id) as Question);
    }
    case "winner": {
      const wanted = pickWeighted(chance, WINNERS, (winner) => (winner === "tie" ? 1 : 2));
      return winnerQuestion(dealUntil(chance, ruleset, ({ winner }) => winner === wanted).coup);
    }
    case "misdeals": {
      const { player, banker } = handsToJudge(cell, chance, ruleset);
      return misdealQuestion({ player, banker }, judgeHand({ player, banker }, ruleset));
    }
    case "payouts":
    case "side-bets":
      return stagePayout(topic, chance, ruleset);
  }
}
