import { type Bead, WINNERS, type Winner } from "@baccarat/engine";
import { InputError } from "../input-error.js";
import { quote } from "../notation.js";
import { message } from "../translator.js";
import { readWholeNumber } from "./decimals.js";
import { narrowed } from "./full-width.js";

/** The names of the two hands and of a tie, in lower case and without accents. */
export const WINNER_WORDS: Readonly<Record<Winner, string>> = {
  player:
    "player p pl plr ply punto ponte joueur jugador jogador giocatore spieler игрок 闲 閑 閒 闲家 閒家 閑家 플레이어 プレイヤー",
  banker:
    "banker b bk bnk bkr bank banco banko banca banque banquier banquero banchiere bankier house банкир банк 庄 莊 庄家 莊家 뱅커 バンカー",
  tie: "tie tied egalite empate pareggio parita unentschieden standoff ничья 和 和局 타이 タイ",
};

const NAMES = new Map<string, Winner>();
for (const winner of WINNERS) for (const word of WINNER_WORDS[winner].split(" ")) NAMES.set(word, winner);
const CALL = /^(\p{L}+?)(?:[\s_-]*(?:wins?|won|gagne|gana|gewinnt|vince|[赢贏胜勝]))?[.!]*$/u;
const TOTAL_WORDS = "zero one two three four five six seven eight nine".split(" ");

const folded = (text: string) =>
  narrowed(text)
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .normalize("NFC")
    .trim()
    .toLowerCase();

/** The hand, or the tie, that `b`, `Banco` or `庄` names, if any. */
export function readSideName(text: string): Winner | undefined {
  const name = folded(text);
  return name === "t" ? "tie" : NAMES.get(name);
}

/** The result that a name calls, or `Banker wins!`, `庄赢` or `draw`, if any. */
export function readCalledWinner(text: string): Winner | undefined {
  const call = folded(text);
  if (/^(t|draw|push|equal)$/.test(call)) return "tie";
  const name = CALL.exec(call)?.[1] ?? "";
  return name === "dealer" ? "banker" : NAMES.get(name);
}

/** The total of a hand, from 0 to 9, as a number or a word. */
export function readCalledTotal(text: string): number | undefined {
  const total = readWholeNumber(text) ?? TOTAL_WORDS.indexOf(folded(text));
  return total >= 0 && total <= 9 ? total : undefined;
}

/** Results typed as `BPT`, `庄闲和` or words, with or without separators. */
export function parseResults(text: string): Bead[] {
  return (
    narrowed(text)
      .split(/[\s,;、-]+/)
      // `BK` is more likely a slip for two results than short for Banker.
      .flatMap((word) => (!/^[a-z]{2}$/i.test(word) && readCalledWinner(word) ? [word] : [...word]))
      .map((result, index) => {
        const winner = readCalledWinner(result);
        if (winner) return { coup: index + 1, winner, playerPair: false, bankerPair: false };
        throw new InputError(
          "bad-result",
          message("read.unknownResultLetter", { place: index + 1, letter: quote(result) }),
        );
      })
  );
}
