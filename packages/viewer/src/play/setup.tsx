import { LIMITS, openTable, type Ruleset, restoreTable } from "@baccarat/engine";
import { playMoney } from "@baccarat/practice";
import {
  describeError,
  describeRefusal,
  english,
  InputError,
  parseAmount,
  parseCards,
  showAmount,
} from "@baccarat/text";
import { TwoHands } from "@baccarat/ui";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { useReveal } from "../browser/reveal.js";
import { RulesField } from "../components/rules-field.js";
import { readRules, writeRules } from "../components/rules-text.js";
import { useStore } from "../shell/store.js";
import { choice, FIRST_CHOICE, setTyped, type Typed, type TypedField, typed } from "./drafts.js";
import { TypedInput } from "./entry.js";
import { startGame } from "./room.js";

const SHOWPIECE = { player: ["9H", "KS"], banker: ["QD", "8C"] } as const;
const LOG_BYTES = 50_000_000;

function startNew(form: Typed, rules: Ruleset): void {
  const given = (field: TypedField) => form[field]?.trim() || undefined;
  const [money, seed, cards] = [given("money"), given("seed"), given("cards")];
  const bankroll = money ? parseAmount(money, rules, LIMITS.balance) : playMoney(rules);
  if (seed && cards) throw new InputError("bad-table", "Give a seed or cards, not both.");
  const at = new Date().toISOString();
  const table = openTable({ rules, seed, cards: cards === undefined ? cards : parseCards(cards), at });
  const reply = table.send({ type: "join", seat: 1, player: given("player"), bankroll, at });
  if (!reply.ok)
    throw new InputError("bad-table", describeRefusal(english, reply.refusal, table.state.ruleset));
  startGame(table);
}

async function playOn(file: File): Promise<void> {
  try {
    if (file.size > LOG_BYTES) throw new InputError("file", "The page plays on in logs of up to 50 MB.");
    startGame(restoreTable(await file.text()));
  } catch (error) {
    throw new InputError("file", `${file.name}: ${describeError(english, error)}`);
  }
}

/** The way in to a game. `onDone` is there when there is a game to go back to. */
export function Setup({ onDone }: { onDone?: (() => void) | undefined }): VNode {
  const form = useStore(typed);
  const ruleset = useMemo(() => readRules(form.rules ?? "punto-banco"), [form.rules]);
  const [fault, setFault] = useState<Error>();
  const answer = useReveal<HTMLParagraphElement>(fault);
  const [hasMore] = useState(Boolean(form.money || form.seed || form.cards));
  async function attempt(start: () => void | Promise<void>) {
    try {
      await start();
      typed.set({});
      choice.set(FIRST_CHOICE);
      onDone?.();
    } catch (error) {
      setFault(error as Error);
    }
  }

  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        attempt(() => startNew(form, ruleset));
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
          <TypedInput field="player" label="Your name (optional)" />
          <div class="wide">
            <RulesField ruleset={ruleset} onRules={(rules) => setTyped("rules", writeRules(rules))} />
          </div>
        </div>
        <details open={hasMore}>
          <summary>More choices</summary>
          <div class="explain-fields">
            <TypedInput
              field="money"
              label="Play money"
              inputMode="decimal"
              placeholder={showAmount(playMoney(ruleset), ruleset)}
            />
            <TypedInput field="seed" label="Seed, to repeat a game" placeholder="sealed" />
            <div class="wide">
              <TypedInput field="cards" label="Or cards to deal, in order" placeholder="9H 2C KD 3S" />
            </div>
          </div>
        </details>
        {onDone && (
          <p class="notice">
            This replaces the game kept in this browser. Go back and save it if you want it.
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
        {fault && (
          <p ref={answer} class="notice bad" role="alert">
            {fault.message}
          </p>
        )}
      </div>
    </form>
  );
}
