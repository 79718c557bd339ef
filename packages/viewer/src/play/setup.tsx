import { LIMITS, openTable, type Ruleset, restoreTable, type Table } from "@baccarat/engine";
import { playMoney } from "@baccarat/practice";
import {
  describeError,
  describeRefusal,
  InputError,
  message,
  parseAmount,
  parseCards,
  showAmount,
  type Translator,
} from "@baccarat/text";
import { TwoHands, useTranslator } from "@baccarat/ui";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { useReveal } from "../browser/reveal.js";
import { RulesField } from "../components/rules-field.js";
import { readRules, writeRules } from "../components/rules-text.js";
import { FIRST_CHOICE, setTyped, type Typed, type TypedField, useChoice, useTyped } from "./drafts.js";
import { TypedInput } from "./forms.js";
import { useRoom } from "./room.js";

const SHOWPIECE = { player: ["9H", "KS"], banker: ["QD", "8C"] } as const;
const LOG_BYTES = 50_000_000;

function newTable(t: Translator, form: Typed, rules: Ruleset): Table {
  const given = (field: TypedField) => form[field]?.trim() || undefined;
  const [money, seed, cards] = [given("money"), given("seed"), given("cards")];
  const bankroll = money ? parseAmount(money, rules, LIMITS.balance) : playMoney(rules);
  if (seed && cards) throw new InputError("bad-table", message("playSetup.seedOrCards"));
  const at = new Date().toISOString();
  const table = openTable({ rules, seed, cards: cards === undefined ? cards : parseCards(cards), at });
  const reply = table.send({ type: "join", seat: 1, player: given("player"), bankroll, at });
  if (!reply.ok) throw new InputError("bad-table", describeRefusal(t, reply.refusal, table.state.ruleset));
  return table;
}

async function savedTable(t: Translator, file: File): Promise<Table> {
  try {
    if (file.size > LOG_BYTES) throw new InputError("file", message("playSetup.tooLarge"));
    return restoreTable(await file.text());
  } catch (error) {
    throw new InputError(
      "file",
      message("playSetup.inFile", { file: file.name, fault: describeError(t, error) }),
    );
  }
}

/** The way in to a game. `onDone` is there when there is a game to go back to. */
export function Setup({ onDone }: { onDone?: (() => void) | undefined }): VNode {
  const t = useTranslator();
  const [room, typed, choice] = [useRoom(), useTyped(), useChoice()];
  const form = typed.get();
  const ruleset = useMemo(() => readRules(form.rules ?? "punto-banco"), [form.rules]);
  const [fault, setFault] = useState<Error>();
  const answer = useReveal<HTMLParagraphElement>(fault);
  const [hasMore] = useState(Boolean(form.money || form.seed || form.cards));
  async function start(open: () => Table | Promise<Table>) {
    try {
      room.startGame(await open());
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
        start(() => newTable(t, form, ruleset));
      }}
    >
      <div class="felt">
        <TwoHands hands={SHOWPIECE} />
        <p class="play-call">{t("playSetup.invitation")}</p>
      </div>
      <div class="panel stack">
        <div class="explain-fields">
          <TypedInput field="player" label={t("playSetup.name")} />
          <div class="wide">
            <RulesField ruleset={ruleset} onRules={(rules) => setTyped(typed, "rules", writeRules(rules))} />
          </div>
        </div>
        <details open={hasMore}>
          <summary>{t("playSetup.more")}</summary>
          <div class="explain-fields">
            <TypedInput
              field="money"
              label={t("playSetup.money")}
              inputMode="decimal"
              placeholder={showAmount(playMoney(ruleset), ruleset)}
            />
            <TypedInput field="seed" label={t("playSetup.seed")} placeholder={t("playSetup.sealed")} />
            <div class="wide">
              <TypedInput field="cards" label={t("playSetup.cards")} placeholder="9H 2C KD 3S" />
            </div>
          </div>
        </details>
        {onDone && <p class="notice">{t("playSetup.replaces")}</p>}
        <div class="row">
          <button type="submit" class="primary">
            {t("playSetup.sit")}
          </button>
          <label class="button">
            {t("playSetup.open")}
            <input
              class="sr-only"
              type="file"
              onChange={({ currentTarget: input }) => {
                const file = input.files?.[0];
                input.value = "";
                if (file) start(() => savedTable(t, file));
              }}
            />
          </label>
          {onDone && (
            <button type="button" class="quiet" onClick={onDone}>
              {t("playSetup.back")}
            </button>
          )}
        </div>
        {fault && (
          <p ref={answer} class="notice bad" role="alert">
            {describeError(t, fault)}
          </p>
        )}
      </div>
    </form>
  );
}
