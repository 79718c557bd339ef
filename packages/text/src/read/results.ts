import { type Bead, WINNERS } from "@baccarat/engine";
import { InputError } from "../input-error.js";
import { quote } from "../notation.js";
import { message } from "../translator.js";

/** Results typed as `BPT`, in any letter case, with or without separators. */
export function parseResults(text: string): Bead[] {
  return [...text.replace(/[\s,;-]/g, "")].map((letter, index) => {
    const winner = WINNERS.find((side) => side[0] === letter.toLowerCase());
    if (winner) return { coup: index + 1, winner, playerPair: false, bankerPair: false };
    throw new InputError(
      "bad-result",
      message("read.unknownResultLetter", { place: index + 1, letter: quote(letter) }),
    );
  });
}
