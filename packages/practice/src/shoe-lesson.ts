import { type Command, openTable, type Ruleset, shoeOfferedTo } from "@baccarat/engine";
import { describeEvent, english, parseCards } from "@baccarat/text";
import { describeHands, NO_HANDS } from "./card-questions.js";
import { choice, type Question } from "./question.js";

const SEATS = [1, 2, 5];
const CHOICES = [
  ...SEATS.map((seat) => choice(`seat-${seat}`, `Seat ${seat}`, `${seat}`)),
  choice("house", "The house", "h", "dealer", "nobody"),
];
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
    const refusals = commands.map((command) => `Seat ${"seat" in command && command.seat} refuses the shoe.`);
    const happened = isDeal ? `Seat ${holder} holds the shoe. ${describeHands(hands)}` : refusals.join(" ");
    const offered = shoeOfferedTo(table.state);
    return {
      hands: isDeal ? hands : NO_HANDS,
      showsTotals: true,
      prompt: `Seats ${SEATS.slice(0, -1).join(", ")} and ${SEATS.at(-1)} are taken. ${happened} Who gets the shoe next?`,
      choices: CHOICES,
      answer: offered ? `seat-${offered}` : "house",
      reason: moves.map((event) => describeEvent(english, event, ruleset)).join(" "),
    };
  };
  const deal = () => ask({ type: "deal" });
  const refuse = (...seats: number[]) =>
    ask(...seats.map((seat): Command => ({ type: "refuse-shoe", seat })));
  return [deal(), deal(), deal(), refuse(2), deal(), refuse(...SEATS)];
}
