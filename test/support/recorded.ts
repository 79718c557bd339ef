import { startRecorder } from "../../packages/engine/src/index.js";

/** Player wins with a natural, 9 to 5. */
export const PLAYER_WINS = { player: ["9H", "KD"], banker: ["2C", "3S"] };
/** Banker wins with a natural, 9 to 5. */
export const BANKER_WINS = { player: ["2C", "3S"], banker: ["9H", "KD"] };
export const TIE = { player: ["7C", "JD"], banker: ["5S", "2H"] };
/** Banker, on 6, is wrongly given a 2 and beats Player's 7. */
export const EXTRA_CARD = { player: ["7H", "KS"], banker: ["KC", "6S", "2H"] };
export const NO_CARDS = { cardless: true, player: [], banker: [] };

export const bet = (on, stake, net, more = {}) => ({ seat: 1, on, stake, net, ...more });

/** The log of these hands, and of the unreadable rows among them. */
export function logOf(records, ruleset) {
  const lines = [];
  const recorder = startRecorder(ruleset, { name: "test" }, (line) => lines.push(line));
  for (const record of records) record.reason ? recorder.unreadable(record) : recorder.hand(record);
  recorder.close();
  return `${lines.join("\n")}\n`;
}
