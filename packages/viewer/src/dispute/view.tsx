import "./dispute.css";
import { WINNERS } from "@baccarat/engine";
import {
  english,
  type HandField,
  type Mistake,
  readTypedHand,
  ruleOnHand,
  SIDE_NAMES,
  type TypedHand,
} from "@baccarat/text";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Field, type FieldProps } from "../components/field.js";
import { RulesField } from "../components/rules-field.js";
import { readRules, writeRules } from "../components/rules-text.js";
import { useStore } from "../shell/store.js";
import { BetFields } from "./bet-fields.js";
import { Finding } from "./finding.js";
import { type Form, form } from "./form.js";

const EXAMPLE: TypedHand = {
  player: "4H AS 8D",
  banker: "KC 3S 6H",
  winner: "banker",
  bets: [{ seat: 1, on: "player", stake: "50", paid: "-50" }],
};
const RESULTS = [
  ["", "Not known"],
  ...WINNERS.map((winner) => [winner, SIDE_NAMES[winner]] as const),
] as const;

const update = (part: Partial<Form>) => form.set({ ...form.get(), ...part });
const edit = (part: TypedHand) => update({ hand: { ...form.get().hand, ...part } });

export function DisputeView(): VNode {
  const { hand, rules, isJudged } = useStore(form);
  const ruleset = useMemo(() => readRules(rules), [rules]);
  const { record, mistakes } = isJudged ? readTypedHand(hand, ruleset) : { record: undefined, mistakes: [] };
  const view = useRef<HTMLDivElement>(null);
  const isAsked = useRef(false);
  useLayoutEffect(() => {
    if (!isAsked.current) return;
    isAsked.current = false;
    const target = view.current?.querySelector<HTMLElement>(record ? "#finding" : "[aria-invalid]");
    target?.closest("details")?.setAttribute("open", "");
    target?.focus();
  });
  const judge = (part: Partial<Form> = {}) => {
    isAsked.current = true;
    update({ ...part, isJudged: true });
  };

  const errors = mistakes.map((mistake) => ({ ...mistake, text: english.say(mistake.message) }));
  const errorOf = (field: Mistake["field"], bet?: number) =>
    errors.find((error) => error.field === field && error.bet === bet)?.text;
  const field = (name: HandField, label: string, example?: string, choices?: FieldProps["choices"]) => (
    <Field
      {...{ label, example, choices, value: hand[name], error: errorOf(name) }}
      onValue={(value) => edit({ [name]: value })}
    />
  );

  return (
    <div ref={view} class="stack">
      <h1>Judge a disputed hand</h1>
      <div class="dispute">
        <form
          class="stack"
          onSubmit={(event) => {
            event.preventDefault();
            judge();
          }}
        >
          <div class="panel stack">
            <h2>The hand as it lay</h2>
            <p class="muted small">
              Give each hand's cards in the order dealt; suits may be left out. Only the cards are required.
            </p>
            <div class="fields">
              {field("player", "Player's cards", "4H AS 8D")}
              {field("banker", "Banker's cards", "K 3")}
              {field("playerTotal", "Player's total, as called")}
              {field("bankerTotal", "Banker's total, as called")}
              {field("winner", "Winner, as called", "", RESULTS)}
            </div>
            <RulesField ruleset={ruleset} onRules={(chosen) => update({ rules: writeRules(chosen) })} />
          </div>
          <BetFields {...{ ruleset, errorOf }} bets={hand.bets ?? []} onBets={(bets) => edit({ bets })} />
          <details class="panel">
            <summary>Order of the cards, next cards, exposed cards, ids and time</summary>
            <div class="fields">
              {field("order", "Order out of the shoe")}
              {field("next", "The shoe's next cards")}
              {field("exposed", "Cards shown too soon")}
              {field("at", "When it was dealt", "2026-03-01 21:05")}
              {field("table", "Table id")}
              {field("dealer", "Dealer id")}
              {field("round", "Round id")}
              {field("shoe", "Shoe id")}
            </div>
          </details>
          <div class="row">
            <button type="submit" class="primary">
              Judge the hand
            </button>
            {Object.keys(hand).length === 0 ? (
              <button type="button" class="quiet" onClick={() => judge({ hand: EXAMPLE })}>
                Try an example
              </button>
            ) : (
              <button type="button" class="quiet" onClick={() => update({ hand: {}, isJudged: false })}>
                Clear the form
              </button>
            )}
          </div>
          {form.isUnsaved() && (
            <p class="notice">
              This browser's storage is full or switched off, so a reload would empty the form.
            </p>
          )}
        </form>
        {record ? (
          <Finding ruling={ruleOnHand(english, record, ruleset)} ruleset={ruleset} />
        ) : (
          <p class={isJudged ? "notice bad" : "panel muted"}>
            {isJudged
              ? `There is no finding until the marked ${mistakes.length > 1 ? "fields are" : "field is"} mended. ${errors[0]?.text}`
              : "The finding appears here: whether the hand stands and, if not, the rule, the remedy and what each seat is owed."}
          </p>
        )}
      </div>
    </div>
  );
}
