import "./dispute.css";
import { WINNERS } from "@baccarat/engine";
import {
  type HandField,
  type Mistake,
  readTypedHand,
  ruleOnHand,
  sideName,
  type TypedHand,
} from "@baccarat/text";
import { useTranslator } from "@baccarat/ui";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Field, type FieldProps } from "../components/field.js";
import { RulesField } from "../components/rules-field.js";
import { readRules, writeRules } from "../components/rules-text.js";
import { SeedFields } from "../components/seed-fields.js";
import { usePageState } from "../shell/page.js";
import { BetFields } from "./bet-fields.js";
import { DisputeRuling } from "./finding.js";
import { createDisputeForm, type DisputeForm } from "./form.js";

const EXAMPLE: TypedHand = {
  player: "4H AS 8D",
  banker: "KC 3S 6H",
  winner: "banker",
  bets: [{ seat: 1, on: "player", stake: "50", paid: "-50" }],
};

export function DisputeView(): VNode {
  const t = useTranslator();
  const form = usePageState(createDisputeForm);
  const update = (part: Partial<DisputeForm>) => form.update((before) => ({ ...before, ...part }));
  const edit = (part: TypedHand) => update({ hand: { ...form.get().hand, ...part } });
  const results = [
    ["", t("dispute.notKnown")],
    ...WINNERS.map((winner) => [winner, sideName(t, winner)] as const),
  ] as const;
  const { hand, rules, isJudged } = form.get();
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
  const judge = (part: Partial<DisputeForm> = {}) => {
    isAsked.current = true;
    update({ ...part, isJudged: true });
  };

  const errors = mistakes.map((mistake) => ({ ...mistake, text: t.say(mistake.message) }));
  const errorOf = (field: Mistake["field"], bet?: number) =>
    errors.find((error) => error.field === field && error.bet === bet)?.text;
  const field = (name: HandField, example?: string, choices?: FieldProps["choices"]) => (
    <Field
      label={t(`disputeField.${name}`)}
      {...{ example, choices, value: hand[name], error: errorOf(name) }}
      onValue={(value) => edit({ [name]: value })}
    />
  );

  return (
    <div ref={view} class="stack">
      <h1>{t("dispute.title")}</h1>
      <div class="dispute">
        <form
          class="stack"
          onSubmit={(event) => {
            event.preventDefault();
            judge();
          }}
        >
          <div class="panel stack">
            <h2>{t("dispute.hand")}</h2>
            <p class="muted small">{t("dispute.handHint")}</p>
            <div class="fields">
              {field("player", "4H AS 8D")}
              {field("banker", "K 3")}
              {field("playerTotal")}
              {field("bankerTotal")}
              {field("winner", "", results)}
            </div>
            <RulesField ruleset={ruleset} onRules={(chosen) => update({ rules: writeRules(chosen) })} />
          </div>
          <SeedFields seeds={hand} onSeeds={edit} errorOf={errorOf} />
          <BetFields {...{ ruleset, errorOf }} bets={hand.bets ?? []} onBets={(bets) => edit({ bets })}>
            {hand.bets?.length || hand.closedAt ? field("closedAt", "2026-03-01 21:04:40") : null}
          </BetFields>
          <details class="panel">
            <summary>{t("dispute.more")}</summary>
            <div class="fields">
              {field("order")}
              {field("next")}
              {field("exposed")}
              {field("at", "2026-03-01 21:05")}
              {field("table")}
              {field("dealer")}
              {field("round")}
              {field("shoe")}
            </div>
          </details>
          <div class="row">
            <button type="submit" class="primary">
              {t("dispute.judge")}
            </button>
            {Object.keys(hand).length === 0 ? (
              <button type="button" class="quiet" onClick={() => judge({ hand: EXAMPLE })}>
                {t("dispute.example")}
              </button>
            ) : (
              <button type="button" class="quiet" onClick={() => update({ hand: {}, isJudged: false })}>
                {t("dispute.clear")}
              </button>
            )}
          </div>
          {form.isUnsaved() && <p class="notice">{t("dispute.unsaved")}</p>}
        </form>
        {record ? (
          <DisputeRuling ruling={ruleOnHand(t, record, ruleset)} ruleset={ruleset} />
        ) : (
          <p class={isJudged ? "notice bad" : "panel muted"}>
            {isJudged
              ? t.paragraph(t("dispute.mend", { count: mistakes.length }), errors[0]?.text)
              : t("dispute.awaited")}
          </p>
        )}
      </div>
    </div>
  );
}
