import { type Command, openTable, type Ruleset, shoeOfferedTo } from "@baccarat/engine";
import { parseCards } from "@baccarat/text";
import { NO_HANDS, type Question } from "../questions/question.js";

const SEATS = [1, 2, 5];
/** Four naturals: a Banker win, a tie, and two Player wins. */
const CARDS = "2S 9H 4D KC  8D 5S QH 3C  4H 7C 5D JS  6C AD 2H 4S";

/** Seats a real table, plays it, and asks each time where the shoe goes. */
export function shoeQuestions(ruleset: Ruleset): Question[] {
  const table = openTable({ rules: ruleset, cards: parseCards(CARDS) });
  for (const seat of SEATS) table.send({ type: "join", seat });

  const ask = (...commands: Command[]): Question => {
    const isDeal = commands[0]?.type === "deal";
    const events = commands.flatMap((command) => table.send(command).events);
    const moves = events.filter(({ type }) => /^shoe\.(kept|passed|refused)$/.test(type));
    const { hands, holder } = table.state;
    const offered = shoeOfferedTo(table.state);
    return {
      code: "shoe",
      hands: isDeal ? hands : NO_HANDS,
      showsTotals: true,
      answer: offered ? `seat-${offered}` : "house",
      seats: SEATS,
      holder: isDeal && holder ? holder : undefined,
      refusers: commands.flatMap((command) => (command.type === "refuse-shoe" ? command.seat : [])),
      moves,
      ruleset,
    };
  };
  const deal = () => ask({ type: "deal" });
  const refuse = (...seats: number[]) =>
    ask(...seats.map((seat): Command => ({ type: "refuse-shoe", seat })));
  return [deal(), deal(), deal(), refuse(2), deal(), refuse(...SEATS)];
}
