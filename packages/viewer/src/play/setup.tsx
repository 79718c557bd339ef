import {
  InputError,
  LIMITS,
  openTable,
  parseAmount,
  type Ruleset,
  restoreTable,
  showAmount,
} from "@baccarat/engine";
import { playMoney } from "@baccarat/engine/play";
import { PRESETS } from "@baccarat/engine/tools";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { TwoHands } from "../components/hands.js";
import { RulesField } from "../components/rules-field.js";
import { startGame } from "./room.js";

const SHOWPIECE = { player: ["9H", "KS"], banker: ["QD", "8C"] } as const;
const LOG_BYTES = 50_000_000;

function startNew(form: FormData, rules: Ruleset): void {
  const given = (name: string) => String(form.get(name)).trim() || undefined;
  const [money, seed, cards] = [given("money"), given("seed"), given("cards")];
  const bankroll = money ? parseAmount(money, rules, LIMITS.balance) : playMoney(rules);
  if (seed && cards) throw new InputError("bad-table", "Give a seed or cards, not both.");
  startGame(openTable({ rules, seed, cards, at: new Date().toISOString() })).send({
    type: "join",
    seat: 1,
    player: given("player"),
    bankroll,
  });
}

async function playOn(file: File): Promise<void> {
  try {
    if (file.size > LOG_BYTES) throw new InputError("file", "The page plays on in logs of up to 50 MB.");
    startGame(restoreTable(await file.text()));
  } catch (error) {
    throw new InputError("file", `${file.name}: ${(error as Error).message}`);
  }
}

/** The way in to a game. `onDone` is there when there is a game to go back to. */
export function Setup({ onDone }: { onDone?: (() => void) | undefined }): VNode {
  const [ruleset, setRuleset] = useState<Ruleset>(PRESETS["punto-banco"]);
  const [fault, setFault] = useState("");
  async function attempt(start: () => void | Promise<void>) {
    try {
      await start();
      onDone?.();
    } catch (error) {
      setFault((error as Error).message);
    }
  }

  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        attempt(() => startNew(new FormData(event.currentTarget), ruleset));
      }}
    >
      <div class="felt">
        <TwoHands hands={SHOWPIECE} />
        <p class="play-call">
          Bet play money on the hand that will come closer to 9. The table does the rest.
        </p>
      </div>
      <div class="panel stack">
        <div class="explain-fields">
          <label class="field">
            <span>Your name (optional)</span>
            <input name="player" maxLength={40} />
          </label>
          <div class="wide">
            <RulesField ruleset={ruleset} onRules={setRuleset} />
          </div>
        </div>
        <details>
          <summary>More choices</summary>
          <div class="explain-fields">
            <label class="field">
              <span>Play money</span>
              <input name="money" inputMode="decimal" placeholder={showAmount(playMoney(ruleset), ruleset)} />
            </label>
            <label class="field">
              <span>Seed, to repeat a game</span>
              <input name="seed" placeholder="sealed" />
            </label>
            <label class="field wide">
              <span>Or cards to deal, in order</span>
              <input name="cards" placeholder="9H 2C KD 3S" />
            </label>
          </div>
        </details>
        {onDone && (
          <p class="notice">
            This replaces the game kept in this browser. Go back and save it if you want it.
          </p>
        )}
        {fault && (
          <p class="notice bad" role="alert">
            {fault}
          </p>
        )}
        <div class="row">
          <button type="submit" class="primary">
            Take a seat
          </button>
          <label class="button">
            Open a saved game
            <input
              class="sr-only"
              type="file"
              onChange={({ currentTarget: input }) => {
                const file = input.files?.[0];
                input.value = "";
                if (file) attempt(() => playOn(file));
              }}
            />
          </label>
          {onDone && (
            <button type="button" class="quiet" onClick={onDone}>
              Back to the game
            </button>
          )}
        </div>
      </div>
    </form>
  );
}
