import { expect, it } from "vitest";
import { playCoup } from "../packages/engine/src/coup/play.js";
import { PRESETS } from "../packages/engine/src/rules/presets.js";
import { readAnswer } from "../packages/practice/src/questions/answer.js";
import { coupQuestions, totalQuestion } from "../packages/practice/src/questions/card-questions.js";
import { payoutQuestion } from "../packages/practice/src/questions/payout-question.js";
import { readAmount } from "../packages/records/src/cells/amounts.js";
import { readTotal, readWinner } from "../packages/records/src/cells/calls.js";
import { cardOf } from "../packages/records/src/cells/card-codes.js";
import { readWhole } from "../packages/records/src/cells/cards.js";
import { readTime } from "../packages/records/src/cells/times.js";
import { queryOf } from "../packages/replay-cli/src/options/query.js";
import { parseBet } from "../packages/replay-cli/src/options/seats.js";
import { parseTypedLine } from "../packages/replay-cli/src/play/words.js";
import { english } from "../packages/text/src/english.js";
import { parseAmount } from "../packages/text/src/read/amounts.js";
import { parseResults } from "../packages/text/src/read/calls.js";
import { parseCards } from "../packages/text/src/read/cards.js";
import { readTypedHand } from "../packages/text/src/read/typed-hand.js";
import { jsonLines, workspace } from "./support/cli.js";

const { baccarat } = workspace();
const RULES = PRESETS["punto-banco"];
const CARDS = parseCards("2S 6H KD KC 6D 3D");
const form = (fields) => readTypedHand({ player: "9 K", banker: "5 K", ...fields }, RULES).record;
const formBet = (fields) => form({ bets: [{ seat: 1, on: "tie", stake: "7", ...fields }] }).bets[0];

function everywhere(kind, places, spellings) {
  it.each(spellings)(`takes the ${kind} %s everywhere`, (text, value) => {
    for (const [place, read] of Object.entries(places)) expect(read(text), place).toEqual(value);
  });
}

everywhere(
  "amount",
  {
    flag: (text) => parseBet(`1:banker=${text}`, RULES).stake,
    stake: (stake) => formBet({ stake }).stake,
    paid: (paid) => formBet({ paid }).net,
    move: (text) => parseAmount(parseTypedLine(`banker ${text}`, RULES).amount, RULES),
    answer: (text) =>
      Number(
        readAnswer(english, payoutQuestion(playCoup(CARDS, RULES), "banker", 2500, RULES), text).replace(
          ".",
          "",
        ),
      ),
    cell: (text) => Math.round(readAmount(text, "point") * 100),
  },
  [
    ...["25", "$25", "25 €", "HK$25", "USD 25", "25元", "２５", "+25"].map((text) => [text, 2500]),
    ...["23.75", "23,75", "２３．７５", "£ 23.75"].map((text) => [text, 2375]),
    ...["1,250.50", "1.250,50", "1'250.5"].map((text) => [text, 125_050]),
    ["$1,250", 125_000],
  ],
);

everywhere(
  "loss",
  { paid: (paid) => formBet({ paid }).net, cell: (text) => readAmount(text) * 100 },
  ["-25", "−25", "-$25", "$-25", "(25.00)", "25-", "－２５"].map((text) => [text, -2500]),
);

everywhere(
  "cards",
  {
    flag: parseCards,
    form: (player) => form({ player }).player,
    cell: (text) => readWhole(text).cards.map((card) => cardOf(card, "ranks")),
  },
  [
    ...[
      "TH AS",
      "10h, as",
      "♥10 ♠️A",
      "10HAS",
      "ten of hearts and Ace of Spades",
      "红桃10 黑桃A",
      "１０Ｈ，ＡＳ",
      "10-H|A-S",
    ].map((text) => [text, ["TH", "AS"]]),
    ...["K 4 9", "K-4-9", "king/four/nine"].map((text) => [text, ["K?", "4?", "9?"]]),
  ],
);

const WINNER_PLACES = {
  form: (winner) => form({ winner }).winner,
  results: (text) => parseResults(text)[0].winner,
  answer: (text) => readAnswer(english, coupQuestions(CARDS, RULES).at(-1), text),
  cell: readWinner,
};
everywhere(
  "side",
  {
    ...WINNER_PLACES,
    flag: (text) => parseBet(`1:${text}=5`, RULES).on,
    move: (text) => parseTypedLine(`${text} 5`, RULES).on,
  },
  [
    ...["banker", "B", "Banco", "庄", "莊家", "Ｂ"].map((text) => [text, "banker"]),
    ...["p", "punto", "闲"].map((text) => [text, "player"]),
    ...["T", "Égalité", "和"].map((text) => [text, "tie"]),
  ],
);
everywhere("call", WINNER_PLACES, [
  ["BANKER_WINS!", "banker"],
  ["闲赢", "player"],
  ["draw", "tie"],
]);

everywhere(
  "total",
  {
    form: (playerTotal) => form({ playerTotal }).playerTotal,
    answer: (text) => Number(readAnswer(english, totalQuestion("player", CARDS.slice(0, 2)), text)),
    cell: readTotal,
  },
  ["7", "７", "7.0"].map((text) => [text, 7]),
);

everywhere(
  "time",
  {
    form: (at) => form({ at }).at,
    query: (at) => new Date(queryOf({ at }).at.clock).toISOString().slice(0, 19),
    cell: (text) => readTime([text]),
  },
  [
    ["2026-03-01 9:05", "2026-03-01T09:05:00"],
    ["13/03/2026 21:05", "2026-03-13T21:05:00"],
    ...[
      "2026/3/1 9:05 pm",
      "1 Mar 2026 21:05",
      "Sunday, March 1st, 2026 at 9:05 PM",
      "2026年3月1日 21:05",
      "２０２６-０３-０１ ２１：０５",
      "20260301T2105",
    ].map((text) => [text, "2026-03-01T21:05:00"]),
  ],
);

it("amends a log with the same spellings", () => {
  baccarat(["deal", "--seed", "s", "--coups", "1", "--bet", "1:庄=$25", "-o", "log.jsonl"]);
  const amend = (at) =>
    baccarat([
      "amend",
      "log.jsonl",
      "--coup",
      "1",
      "--settle",
      "1:庄=(2,50)",
      "--by",
      "a",
      "--reason",
      "b",
      "--json",
      "--at",
      at,
    ]);
  expect(amend("01/02/2099 9:05")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("name the month"),
  });
  expect(jsonLines(amend("1 Mar 2099 9:05 pm").stdout)).toMatchObject([
    { net: -250, at: "2099-03-01T21:05:00" },
    { type: "bet.adjusted", net: -250 },
  ]);
});
