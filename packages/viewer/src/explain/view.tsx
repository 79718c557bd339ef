import "./explain.css";
import { BadInput, type Card, checkRound, inDealOrder, offeredBets, PRESETS } from "@baccarat/engine";
import { decidingCells, explainCoup, wordSteps } from "@baccarat/practice";
import {
  betName,
  describeError,
  findBet,
  layOutRound,
  parseAmount,
  parseCards,
  readTypedRound,
  showNet,
  type Translator,
} from "@baccarat/text";
import { TableauChart, TwoHands, useTranslator } from "@baccarat/ui";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { useReveal } from "../browser/reveal.js";
import { RulesField } from "../components/rules-field.js";
import { readRules, writeRules } from "../components/rules-text.js";
import { attempt } from "../shell/attempt.js";
import { usePage, usePageState, useRoute } from "../shell/page.js";
import { rewriteLink } from "../shell/route.js";
import { createExplainForm, type ExplainForm, followLink, paramsOf } from "./form.js";
import { Picker } from "./picker.js";
import { RoundFields, RoundResult } from "./round.js";

function reading<Value>(t: Translator, read: () => Value): { value?: Value; fault?: string } {
  const value = attempt(read);
  return value instanceof BadInput ? { fault: describeError(t, value) } : { value };
}

export function ExplainView(): VNode {
  const t = useTranslator();
  const { announce } = usePage();
  const keptForm = usePageState(createExplainForm);
  const change = (changes: Partial<ExplainForm>) => keptForm.update((form) => ({ ...form, ...changes }));
  const { params } = useRoute();
  const form = keptForm.get();
  useLayoutEffect(() => followLink(keptForm, params), [params]);
  useLayoutEffect(() => rewriteLink("explain", paramsOf(keptForm.get())), [form, params]);
  // The fields are answered under them, and the picker on the felt, so only an edit of a field scrolls.
  const [edited, setEdited] = useState<Partial<ExplainForm>>();
  const answer = useReveal<HTMLParagraphElement>(edited);
  function edit(changes: Partial<ExplainForm>) {
    change(changes);
    setEdited(changes);
  }

  const typed = form.cards;
  const rules = useMemo(() => reading(t, () => readRules(form.rules)), [form.rules]);
  const ruleset = rules.value ?? PRESETS["punto-banco"];
  const on = offeredBets(ruleset).find((bet) => bet === findBet(form.bet, ruleset));
  const online = readTypedRound(form.round ?? {});
  const round = online.seeds && checkRound(online.seeds, online.shown, ruleset);
  const derived = round?.coup ? inDealOrder(round.coup).map(({ card }) => card) : [];
  const read = reading(t, () => (online.isGiven ? derived : parseCards(typed)));
  // While the last card is half typed, the ones before it stay on the table.
  const cards: readonly Card[] =
    read.value ?? reading(t, () => parseCards(typed.replace(/( of? *)?[^\s,;]*$/i, ""))).value ?? [];
  const stake = reading(t, () => on && parseAmount(form.stake, ruleset));
  const explanation = explainCoup(
    cards,
    ruleset,
    rules.value && on && stake.value ? [{ seat: 1, on, stake: stake.value }] : [],
  );
  const steps = wordSteps(t, explanation, ruleset);
  const cells = decidingCells(steps);
  const chosen = Math.min(form.chosen, cards.length);
  const decision = steps.findLast(({ type }) => type === "natural.checked" || type === "draw.decided");
  const outcome = steps.find(({ type }) => type === "coup.decided" || type === "card.awaited");
  const reason = explanation.waiting ? "" : decision?.text;
  const fault = read.fault ?? stake.fault;
  const payout = steps.find((step) => step.type === "bet.settled");
  const mark = steps.find((step) => step.type === "commission.marked");

  const [mistake] = online.isGiven ? online.mistakes : [];
  const awaited = mistake && t.say(mistake.message);
  const said =
    awaited ?? fault ?? t.paragraph(reason, outcome?.text, round && layOutRound(t, round).headline);
  useEffect(() => announce(said), [said]);

  return (
    <div class="stack">
      <h1>{t("explain.title")}</h1>
      {rules.fault && (
        <p class="notice bad" role="alert">
          {t.rich("explain.rulesMissing", {
            rules: ruleset.name,
            use: (
              <button type="button" onClick={() => change({ rules: writeRules(ruleset) })}>
                {t("explain.useRules", { rules: ruleset.name })}
              </button>
            ),
          })}
        </p>
      )}
      <div class="columns">
        <div class="stack">
          <div class="felt">
            <TwoHands hands={explanation} winner={explanation.winner} />
            <p class="explain-outcome">
              <b>{awaited ?? outcome?.text}</b> <span>{reason}</span>{" "}
              {payout && (
                <b>
                  {t("explain.net", {
                    bet: betName(t, payout.on, ruleset),
                    isPush: !payout.net,
                    net: showNet(payout.net, ruleset),
                    isMarked: mark !== undefined,
                  })}
                </b>
              )}
            </p>
          </div>
          {!online.isGiven && (
            <Picker
              cards={cards}
              explanation={explanation}
              chosen={chosen}
              onChange={(picked, place) =>
                change({ cards: picked.join(" ").replaceAll("?", ""), chosen: place })
              }
            />
          )}
          <div class="panel explain-fields">
            {!online.isGiven && (
              <label class="field wide">
                <span>{t("explain.typeCards")}</span>
                <input
                  value={typed}
                  autocapitalize="characters"
                  spellcheck={false}
                  aria-invalid={read.fault !== undefined}
                  onInput={(event) => edit({ cards: event.currentTarget.value, chosen: 5 })}
                />
              </label>
            )}
            <div class="wide">
              <RulesField ruleset={ruleset} onRules={(picked) => edit({ rules: writeRules(picked) })} />
            </div>
            <label class="field">
              <span>{t("explain.bet")}</span>
              <select value={on ?? ""} onChange={(event) => edit({ bet: event.currentTarget.value })}>
                <option value="">{t("explain.noBet")}</option>
                {offeredBets(ruleset).map((bet) => (
                  <option key={bet} value={bet}>
                    {betName(t, bet, ruleset)}
                  </option>
                ))}
              </select>
            </label>
            <label class="field">
              <span>{t("explain.stake")}</span>
              <input
                value={form.stake}
                disabled={!on}
                inputMode="decimal"
                aria-invalid={stake.fault !== undefined}
                onInput={(event) => edit({ stake: event.currentTarget.value })}
              />
            </label>
            <p ref={answer} class={`explain-answer wide ${fault ? "notice bad" : ""}`}>
              {fault ?? t.paragraph(payout?.text, mark?.text)}
            </p>
          </div>
          <RoundFields form={form} read={online} onChange={change} />
          {round && <RoundResult round={round} />}
        </div>
        <div class="stack">
          <section class="panel stack">
            <h2>{t("explain.tableau")}</h2>
            <TableauChart lit={cells.at(-1)} passed={cells} />
          </section>
          <section class="panel stack">
            <h2>{t("explain.steps")}</h2>
            <ol class="explain-steps">
              {steps.map(({ type, text }, index) => (
                <li key={index} data-step={type}>
                  {text}
                </li>
              ))}
            </ol>
          </section>
        </div>
      </div>
    </div>
  );
}
